"""The last step of a table: tallies, or in a fully tracked game the Year cards."""

from dataclasses import asdict
from functools import partial

from companion_api.games.contract import Json
from companion_api.games.parks.cards.decks import Year
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.scoring.score import TalliedPark, Tally, scores
from companion_api.games.parks.scoring.tally import check_together, read_tally
from companion_api.games.parks.state import Player, State
from companion_api.games.ranking import best_first


def awaited(state: State) -> list[int]:
    """The seats whose result is not in."""
    return [player.seat for player in state.players if not (player.year if state.full else player.tally)]


def finished(state: State) -> bool:
    return state.stopped or (state.phase == "scoring" and not awaited(state))


def name_year(draft: Draft, player: Player, year: Year) -> None:
    if finished(draft.state):
        draft.say(f"Corrected: {player.name}'s Year card is {year.name}.")
    else:
        draft.say(f"{player.name} named {'another' if player.year else 'a'} Year card.")
    draft.emit("year_named", seat=player.seat, year=asdict(year))


def ask_year(state: State, seat: int) -> Question:
    """All twelve are offered, since leaving one out would give away another player's."""
    name = partial(name_year, player=state.player(seat))
    options = [
        Option(year.name, {"type": "year", "year": year.id}, partial(name, year=year))
        for year in state.cards.years.values()
    ]
    return Question("year", "Which Year card is yours?", options)


def enter_tally(draft: Draft, player: Player, entered: Json) -> None:
    state = draft.state
    others = [
        (other.name, other.tally) for other in state.players if other.tally and other.seat != player.seat
    ]
    claimed = any(tally.first_hiker for _, tally in others)
    values = {"first_hiker": state.tracks_hikers and state.marker == player.seat and not claimed}
    tracked: Json = (
        {"gear_cost": player.gear_cost} if state.knows_gear and "year_count" not in entered else {}
    )
    given = {key: value for key, value in entered.items() if value is not None}
    tally = read_tally(state.cards, player.name, {**values, **tracked, **given})
    check_together(state.cards, [*others, (player.name, tally)])
    draft.say(f"{player.name}'s tally is {'corrected' if player.tally else 'in'}.")
    draft.emit("tallied", seat=player.seat, tally=tally.written())


def tracked_tally(state: State, player: Player, year: Year | None) -> Tally:
    parks = tuple(map(TalliedPark.of, player.parks))
    return Tally(parks, player.photos, state.marker == player.seat, year, gear_cost=player.gear_cost)


def final_tally(state: State, player: Player) -> Tally | None:
    if not state.full:
        return player.tally
    return tracked_tally(state, player, player.year) if state.phase == "scoring" and player.year else None


def results(state: State) -> list[Json]:
    players = [(player.seat, player.name, final_tally(state, player)) for player in state.players]
    return best_first(scores(players, solo=state.solo))
