"""Who sits at the table, and the start."""

from dataclasses import replace

from companion_api.games.contract import Join, Json, NotNow, Refusal
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.scoring import ending
from companion_api.games.parks.trail import seasons
from companion_api.games.parks.trail.sites import MOST_PLAYERS
from companion_api.games.wording import listed


def join(draft: Draft, command: Join) -> None:
    if draft.state.phase != "lobby":
        raise NotNow("already-started", "This game of PARKS has started, so nobody more can join.")
    if command.paper:
        raise Refusal("no-paper-seats", "PARKS has no paper seats. Join without `paper`.")
    if len(draft.state.players) == MOST_PLAYERS:
        raise NotNow("table-full", f"PARKS seats {MOST_PLAYERS} players at most.")
    draft.emit("joined", seat=command.seat, name=command.name)


def leave(draft: Draft, seat: int) -> None:
    state = draft.state
    heir = state.after(state.player(seat).seat)
    if ending.finished(state):
        raise NotNow("finished", "The game is over, so its seats stay as they are.")
    if state.phase != "lobby" and heir == seat:
        raise NotNow("last-seat", "The last player cannot leave. Finish the game instead.")
    draft.emit("left", seat=seat)
    if state.marker == seat:
        draft.emit("marker_set", seat=heir)
        if state.tracks_hikers:
            draft.say(f"The First Hiker Marker passes to {state.player(heir).name}.")
    if state.camera == seat:
        draft.emit("camera_set", seat=None)
    steps = [step for step in state.agenda if step.seat != seat or step.kind == "next_turn"]
    draft.plan([replace(step, seat=heir) if step.seat == seat else step for step in steps])


def order(draft: Draft, correction: Json) -> None:
    state = draft.state
    if state.phase != "lobby":
        raise NotNow("already-started", "The order is set in the lobby. Correct whose turn it is instead.")
    seats = correction.get("seats", state.seats)
    if not seats or sorted(seats) != sorted(state.seats):
        raise Refusal("wrong-seats", "List every seat once, in clockwise order.")
    first = state.player(correction.get("first", seats[0]))
    draft.say(f"Clockwise: {listed(state.player(seat).name for seat in seats)}. {first.name} starts.")
    draft.emit("ordered", seats=list(seats), first=first.seat)


def start(draft: Draft) -> None:
    state, seats = draft.state, draft.state.seats
    if not seats:
        raise NotNow("no-players", "At least one player must join first.")
    tracking = state.tracking or ("trail" if len(seats) == 1 else "setup")
    first = state.first or seats[0]
    draft.emit("started", tracking=tracking, first=first, camera=seats[seats.index(first) - 1])
    if tracking == "score":
        draft.emit("scoring_began")
    else:
        seasons.open_season(draft)
