"""Who ends the game with the First Hiker Marker: one answer for the whole table."""

from companion_api.games.parks import events
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.state import State
from companion_api.message import Message


def holder(state: State) -> int | None:
    """What a tally says overrules what was tracked."""
    for player in state.players:
        if player.tally and player.tally.first_hiker:
            return player.seat
    untallied = [player.seat for player in state.players if not player.tally]
    known = state.tracks_hikers or state.marker_awarded
    return state.marker if known and state.marker in untallied else None


def answered(state: State) -> bool:
    """It is also answered, with "nobody", once every player has said that they do not have it."""
    if state.tracks_hikers or state.marker_awarded or holder(state):
        return True
    return not any(player.marker_unsaid if player.tally else not state.stopped for player in state.players)


def award(draft: Draft, seat: int | None) -> None:
    if seat is None:
        draft.say(Message("parks-marker-with-nobody"))
    else:
        draft.say(Message("parks-marker-ends-with", name=draft.state.player(seat).name))
    draft.emit(events.MarkerAwarded(seat))
