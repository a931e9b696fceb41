"""The Rangers' reply in short lines, one for each thing to do to the cardboard.

The lines follow from a stored move and the state just after it, so a move of any format has them.
"""

from companion_api.games.parks.reports import RangerMove
from companion_api.games.parks.state import State
from companion_api.games.parks.tokens import token_name
from companion_api.games.parks.trail.sites import site_name
from companion_api.message import Message

SLOTS = {1: "left", 2: "middle", 3: "right"}  # the face-up Park that each cost discards


def slot_park(slot: int) -> Message:
    return Message(f"parks-slot-park-{SLOTS[slot]}")


def which_ranger(origin: int, other: int, end: int) -> str:
    """How a player tells the Ranger at `origin` from the other."""
    if other == end:
        return "last"
    return "either" if origin == other else "front" if origin > other else "back"


def of_move(state: State, move: RangerMove) -> tuple[Message, ...]:
    other = sum(state.rangers.positions) - move.to
    who = Message(f"parks-brief-ranger-{which_ranger(move.from_, other, state.end)}")
    if move.to >= state.end:
        return (Message("parks-brief-to-end", ranger=who), *_arrival(state, move.cost), *homecoming(state))
    goes = Message("parks-brief-to-site", ranger=who, site=site_name(state.trail[move.to - 1].site))
    if move.event:
        kind = token_name(move.event)
        return (goes, Message("parks-brief-third", kind=kind), Message("parks-brief-read-event", kind=kind))
    if move.weather:
        return (goes, Message("parks-brief-weather", kind=token_name(move.weather)))
    return (goes,)


def _arrival(state: State, cost: int) -> tuple[Message, ...]:
    if state.rangers.arrival is None:
        return (Message("parks-brief-nothing"),)
    discard = Message("parks-brief-discard", park=slot_park(cost))
    if state.rangers.arrival == "discarded":
        return (discard,)
    effect = "reserving" if state.rangers.arrival == "closed" else ("marker", "camera", "pile")[cost - 1]
    return (discard, Message(f"parks-brief-effect-{effect}"))


def homecoming(state: State) -> tuple[Message, ...]:
    """Who follows whom, once one side is home."""
    if state.rangers_home:
        return (Message("parks-brief-rangers-home"), Message("parks-brief-hikers-follow"))
    if not state.hikers_out():
        return (Message("parks-brief-hikers-home"), Message("parks-brief-rangers-follow"))
    return ()


def outstanding(state: State) -> tuple[Message, ...]:
    """What the player's last answer has left them to do for the Rangers."""
    rangers = state.rangers
    if rangers.news == "move" and rangers.last_reply:
        return rangers.last_reply.brief
    return (Message("parks-brief-next-event"),) if rangers.news == "event" else ()
