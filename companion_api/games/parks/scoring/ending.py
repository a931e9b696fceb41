"""The last step of a table: tallies, or in a fully tracked game the Year cards."""

from dataclasses import replace
from functools import partial

from companion_api.games.contract import Json
from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.cards.decks import Year
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.scoring import marker
from companion_api.games.parks.scoring.score import CheckedTally, TalliedPark, scores
from companion_api.games.parks.scoring.tally import check_together, read_tally
from companion_api.games.parks.state import Player, State
from companion_api.games.parks.values import Tally
from companion_api.games.ranking import best_first
from companion_api.message import Message


def awaited(state: State) -> list[int]:
    """The seats whose result is not in."""
    return [player.seat for player in state.players if not (player.year if state.full else player.tally)]


def finished(state: State) -> bool:
    return state.stopped or (state.phase == "scoring" and not awaited(state))


def name_year(draft: Draft, player: Player, year: Year) -> None:
    if finished(draft.state):
        draft.say(Message("parks-corrected-year", name=player.name, year=card_name(year)))
    else:
        draft.say(Message("parks-year-renamed" if player.year else "parks-year-named", name=player.name))
    draft.emit(events.YearNamed(seat=player.seat, year=year))


def ask_year(state: State, seat: int) -> Question:
    """All twelve are offered, since leaving one out would give away another player's."""
    name = partial(name_year, player=state.player(seat))
    options = [
        Option(card_name(year), moves.Year(year.id), partial(name, year=year))
        for year in state.cards.years.values()
    ]
    return Question("year", Message("parks-ask-year"), options)


def enter_tally(draft: Draft, player: Player, entered: Tally) -> None:
    state = draft.state
    others = [
        (other.name, other.tally) for other in state.players if other.tally and other.seat != player.seat
    ]
    unsaid = entered.first_hiker is None
    if unsaid:
        entered = replace(entered, first_hiker=marker.holder(state) == player.seat)
    if state.knows_gear and entered.gear_cost is None and entered.year_count is None:
        entered = replace(entered, gear_cost=player.gear_cost)
    tally = read_tally(state.cards, player.name, entered)
    check_together(state.cards, [*others, (player.name, tally)])
    draft.say(Message("parks-tally-corrected" if player.tally else "parks-tally-in", name=player.name))
    draft.emit(events.Tallied(player.seat, tally, unsaid))


def tracked_tally(state: State, player: Player, year: Year | None) -> CheckedTally:
    parks = tuple(map(TalliedPark.of, player.parks))
    return CheckedTally(
        parks,
        player.photos,
        state.marker == player.seat,
        year,
        year_points=None,
        year_count=None,
        gear_cost=player.gear_cost,
        extra=0,
    )


def final_tally(state: State, player: Player) -> CheckedTally | None:
    if not state.full:
        return player.tally
    return tracked_tally(state, player, player.year) if state.phase == "scoring" and player.year else None


def results(state: State) -> list[Json]:
    players = [(player.seat, player.name, final_tally(state, player)) for player in state.players]
    return best_first(scores(players, solo=state.solo))
