"""Reading what players enter at the end, so that nothing missing is ever counted as 0."""

from collections.abc import Sequence

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards.decks import Cards, named
from companion_api.games.parks.cards.park_names import find_park
from companion_api.games.parks.cards.years import counted_thing, lacking_input, year_count
from companion_api.games.parks.scoring.score import TalliedPark, Tally, scores
from companion_api.games.parks.tokens import Tokens
from companion_api.games.wording import listed


def _park(cards: Cards, entered: str | Json) -> TalliedPark:
    if isinstance(entered, str):
        return TalliedPark.of(find_park(cards, entered))
    cost = entered.get("cost")
    return TalliedPark(entered["points"], Tokens.of(cost) if cost and any(cost.values()) else None)


def _check_year(cards: Cards, tally: Tally) -> None:
    year, given = tally.year, tally.year_count
    if year is None:
        bonuses = sorted({0, *(tier["points"] for card in cards.years.values() for tier in card.tiers)})
        if tally.year_points is None:
            raise Refusal("year-missing", "Give the Year card (`year`) or its bonus (`year_points`).")
        if tally.year_points not in bonuses:
            raise Refusal("year-points", f"A Year card's bonus (`year_points`) is {listed(bonuses, 'or')}.")
        if given is not None:
            raise Refusal("year-missing", "`year_count` needs the Year card (`year`) that it is for.")
        return
    if tally.year_points is not None:
        raise Refusal("year-twice", "Give the Year card (`year`) or its bonus (`year_points`), not both.")
    count, thing = year_count(year, tally.visits, tally.gear_cost), counted_thing(year)
    if count is None and given is None:
        other = "" if "gear_cost" in year.counts else ", or give every Park by name or with its `cost`"
        raise Refusal(
            "year-count-missing",
            f"{year.name} needs the number of {thing}: give `{lacking_input(year)}`{other}.",
        )
    if given is not None and count not in (None, given):
        raise Refusal("year-count", f"`year_count` is {given}, but the rest shows {count} {thing}.")
    if given is not None and "parks_showing" in year.counts and given > len(tally.parks):
        raise Refusal(
            "year-count", f"`year_count` is {given}, but only {len(tally.parks)} Parks were visited."
        )


def read_tally(cards: Cards, name: str, entered: Json) -> Tally:
    try:
        year = entered.get("year")
        tally = Tally(
            parks=tuple(_park(cards, park) for park in entered["parks"]),
            photos=entered["photos"],
            first_hiker=bool(entered.get("first_hiker")),
            year=None if year is None else named(cards.years, year, "Year card"),
            year_points=entered.get("year_points"),
            year_count=entered.get("year_count"),
            gear_cost=entered.get("gear_cost"),
            extra=entered.get("extra") or 0,
        )
        _check_year(cards, tally)
    except Refusal as refusal:
        raise Refusal(refusal.rule, f"{name}: {refusal.detail}") from None
    return tally


def check_together(cards: Cards, tallies: Sequence[tuple[str, Tally]]) -> None:
    """The box has one marker and one of each Park."""
    holders = [name for name, tally in tallies if tally.first_hiker]
    if len(holders) > 1:
        raise Refusal("two-markers", f"Only one player has the First Hiker Marker, not {listed(holders)}.")
    visitors: dict[str, str] = {}
    for name, tally in tallies:
        for park in (park.id for park in tally.parks if park.id):
            if park in visitors:
                who = listed(dict.fromkeys([visitors[park], name]))
                raise Refusal("park-twice", f"{cards.parks[park].name} is entered twice, by {who}.")
            visitors[park] = name


def calculate(cards: Cards, players: Sequence[Json]) -> list[Json]:
    """The score calculator: results in the order given."""
    names = [player.get("name") or f"Player {seat}" for seat, player in enumerate(players, 1)]
    tallies = [(name, read_tally(cards, name, player)) for name, player in zip(names, players, strict=True)]
    check_together(cards, tallies)
    return scores([(seat, *tally) for seat, tally in enumerate(tallies, 1)], solo=len(players) == 1)
