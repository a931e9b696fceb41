"""The colour of each player's Hikers, and of the Rangers."""

from companion_api.games.contract import Refusal
from companion_api.games.parks import events
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.values import Colour
from companion_api.message import Message
from companion_api.problem import Problem


def pick(draft: Draft, seat: int | None, colour: Colour) -> None:
    """For a seat, or with None for the Rangers. Whoever had the colour without picking it gets another."""
    state, named = draft.state, Message(f"parks-colour-{colour}")
    if seat is None and not state.solo:
        raise Refusal(Problem.UNKNOWN_SEAT, Message("parks-no-rangers"))
    holder = next((it for it in state.players if it.colour == colour and it.seat != seat), None)
    if holder and (holder.colour_picked or seat is None):
        raise Refusal(Problem.COLOUR_TAKEN, Message("parks-colour-taken", name=holder.name))
    if seat is None:
        draft.say(Message("parks-colour-of-rangers", colour=named))
    else:
        draft.say(Message("parks-colour-of-player", name=state.player(seat).name, colour=named))
    draft.emit(events.ColourPicked(seat, colour))
