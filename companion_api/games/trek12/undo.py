"""What can be taken back. A sheet is its owner's alone, so nobody else's move is ever in the way."""

from companion_api.games.contract import Actor
from companion_api.games.trek12.events import AscentClosed, Rolled
from companion_api.games.trek12.state import Trek


def undos(trek: Trek, actor: Actor) -> list[tuple[int, ...]]:
    climbs = trek.ascent.climbs
    # What the host has ended stays ended until the host reopens it. Paper results come after the end.
    ended = trek.stopped or trek.ascent.closed
    steps = [
        climbs[seat].history[-1]
        for seat in actor.seats
        if seat in climbs and climbs[seat].history and (not ended or trek.on_paper(seat))
    ]
    if entry := shared_step(trek, actor):
        steps.append((entry,))
    return sorted(steps, reverse=True)


def shared_step(trek: Trek, actor: Actor) -> int | None:
    ascent = trek.ascent
    if trek.stopped:
        return trek.stopped if actor.host else None
    if not ascent.history:
        return None
    event, entry = ascent.history[-1]
    if isinstance(event, Rolled) and (actor.host or ascent.rolls[-1].by in actor.seats):
        rolled = len(ascent.rolls)
        answered = any(
            len(climb.turns) == rolled or (ascent.rolled_out and (climb.final or climb.paper))
            for climb in ascent.climbs.values()
        )
        return None if answered else entry
    return entry if actor.host and (isinstance(event, AscentClosed) or trek.changed == entry) else None
