"""Reading what players enter at the end, so that nothing missing is ever counted as 0."""

from collections.abc import Sequence

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.cards.decks import Cards, named
from companion_api.games.parks.cards.park_names import find_park
from companion_api.games.parks.cards.years import counted_thing, number_counted, year_count
from companion_api.games.parks.scoring.score import CheckedTally, TalliedPark, scores
from companion_api.games.parks.tokens import Tokens
from companion_api.games.parks.values import ParkByPoints, Tally
from companion_api.games.shapes import read
from companion_api.message import Message, Text
from companion_api.problem import Problem


def _park(cards: Cards, entered: str | ParkByPoints) -> TalliedPark:
    if isinstance(entered, str):
        return TalliedPark.of(find_park(cards, entered))
    return TalliedPark(entered["points"], Tokens.of(entered.get("cost", {})).present() or None, None)


def _check_year(cards: Cards, tally: CheckedTally) -> None:
    year, given = tally.year, tally.year_count
    if year is None:
        bonuses = sorted({0, *(tier["points"] for card in cards.years.values() for tier in card.tiers)})
        if tally.year_points is None:
            raise Refusal(Problem.YEAR_MISSING, Message("parks-year-missing"))
        if tally.year_points not in bonuses:
            raise Refusal(Problem.YEAR_POINTS, Message("parks-year-points", bonuses=bonuses))
        if given is not None:
            raise Refusal(Problem.YEAR_MISSING, Message("parks-count-without-year"))
        return
    if tally.year_points is not None:
        raise Refusal(Problem.YEAR_TWICE, Message("parks-year-twice"))
    count = year_count(year, tally.visits, tally.gear_cost)
    if given is None:
        if count is None:
            lacking = "parks-gear-cost-missing" if "gear_cost" in year.counts else "parks-year-count-missing"
            raise Refusal(
                Problem.YEAR_COUNT_MISSING,
                Message(lacking, year=card_name(year), counted=counted_thing(year)),
            )
    elif count is not None and count != given:
        raise Refusal(
            Problem.YEAR_COUNT,
            Message("parks-year-count-differs", given=given, found=number_counted(year, count)),
        )
    elif "parks_showing" in year.counts and given > len(tally.parks):
        raise Refusal(
            Problem.YEAR_COUNT, Message("parks-year-count-too-high", given=given, parks=len(tally.parks))
        )


def read_tally(cards: Cards, name: Text, entered: Tally) -> CheckedTally:
    try:
        tally = CheckedTally(
            parks=tuple(_park(cards, park) for park in entered.parks),
            photos=entered.photos,
            first_hiker=bool(entered.first_hiker),
            year=None if entered.year is None else named(cards.years, entered.year, "year"),
            year_points=entered.year_points,
            year_count=entered.year_count,
            gear_cost=entered.gear_cost,
            extra=entered.extra or 0,
        )
        _check_year(cards, tally)
    except Refusal as refusal:
        raise Refusal(
            refusal.problem, Message("parks-tally-refused", name=name, cause=refusal.detail)
        ) from None
    return tally


def check_together(cards: Cards, tallies: Sequence[tuple[Text, CheckedTally]]) -> None:
    """The box has one marker and one of each Park."""
    holders = [name for name, tally in tallies if tally.first_hiker]
    if len(holders) > 1:
        raise Refusal(Problem.TWO_MARKERS, Message("parks-two-markers", names=holders))
    visitors: dict[str, Text] = {}
    for name, tally in tallies:
        for park in (park.id for park in tally.parks if park.id):
            if park in visitors:
                who = list(dict.fromkeys([visitors[park], name]))
                raise Refusal(
                    Problem.PARK_TWICE, Message("parks-park-twice", park=cards.parks[park].name, names=who)
                )
            visitors[park] = name


def calculate(cards: Cards, players: Sequence[Json]) -> list[Json]:
    """The score calculator: results in the order given."""
    names = [
        player.get("name") or Message("parks-unnamed-player", number=seat)
        for seat, player in enumerate(players, 1)
    ]
    tallies = [
        (name, read_tally(cards, name, read(Tally, player)))
        for name, player in zip(names, players, strict=True)
    ]
    check_together(cards, tallies)
    return scores([(seat, *tally) for seat, tally in enumerate(tallies, 1)], solo=len(players) == 1)
