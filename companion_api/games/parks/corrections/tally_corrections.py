"""Corrections to the score pad."""

from dataclasses import fields, replace
from typing import Any

from companion_api.games.contract import Actor, NotNow
from companion_api.games.parks import events
from companion_api.games.parks.corrections import kinds
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.scoring import ending, marker
from companion_api.games.parks.scoring.tally import as_entered
from companion_api.games.parks.state import Player
from companion_api.games.parks.values import Tally
from companion_api.games.shapes import read
from companion_api.message import Message
from companion_api.problem import Problem


def _no_tally() -> NotNow:
    return NotNow(Problem.NO_TALLY, Message("parks-no-tally"))


def _amended(before: Tally, part: kinds.TallyPart) -> Tally:
    """New Parks, or a new Year, also replace what was said only about the old."""
    cleared: dict[str, Any] = {"first_hiker": None}
    if part.parks is not None or part.park_points is not None:
        cleared |= {"parks": (), "park_points": None, "park_count": None}
        if all(isinstance(park, str) for park in part.parks or ()):
            cleared["year_count"] = None
    if part.year is not None or part.year_points is not None:
        cleared |= {"year": None, "year_points": None, "year_count": None}
    given = {it.name: value for it in fields(Tally) if (value := getattr(part, it.name)) is not None}
    return replace(before, **cleared | given)


def tally(draft: Draft, actor: Actor, player: Player, correction: kinds.Tally | kinds.TallyPart) -> None:
    state = draft.state
    if state.full or not state.counting:
        raise _no_tally()
    entered: Tally
    if isinstance(correction, kinds.TallyPart):
        # Changing a part would tell of the rest, so it takes a phone that may see the whole.
        seen = ending.finished(state) or (player.seat in actor.seats and not player.tally_hidden)
        if player.tally is None or not seen:
            raise _no_tally()
        entered = _amended(read(Tally, as_entered(player.tally)), correction)
    else:
        entered = correction
    draft.emit(events.Acted("answer", player.seat))
    if entered.first_hiker and marker.holder(state) not in (None, player.seat):
        marker.award(draft, player.seat)
    ending.enter_tally(draft, player, entered)


def first_hiker(draft: Draft, actor: Actor, correction: kinds.FirstHiker) -> None:
    """The marker lies in plain sight, so any player may answer for the table."""
    author = next(iter(actor.seats), None)
    if author is None:
        actor.require_host(Message("parks-host-corrects"))
    if not draft.state.counting:
        raise NotNow(Problem.NO_TALLY, Message("parks-marker-at-the-end"))
    draft.emit(events.Acted("correction", author))
    marker.award(draft, correction.seat)
