"""Reading what players enter at the end, so that nothing missing is ever counted as 0."""

from collections.abc import Sequence

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.cards.decks import Cards, Year, named
from companion_api.games.parks.cards.park_names import find_park
from companion_api.games.parks.cards.years import counted_thing, lacking_input, number_counted, year_count
from companion_api.games.parks.scoring.score import CheckedTally, TalliedPark, scores
from companion_api.games.parks.tokens import Tokens
from companion_api.games.parks.values import ParkByPoints, Tally
from companion_api.games.shapes import read, written
from companion_api.message import Message, Text
from companion_api.problem import Problem


def _park(cards: Cards, entered: str | ParkByPoints) -> TalliedPark:
    if isinstance(entered, str):
        return TalliedPark.of(find_park(cards, entered))
    return TalliedPark(entered["points"], Tokens.of(entered.get("cost", {})).present() or None, None)


def _check_subtotal(cards: Cards, tally: CheckedTally) -> None:
    points, count = tally.park_points, tally.park_count
    if points is None:
        if count is not None:
            raise Refusal(Problem.PARK_POINTS, Message("parks-count-without-subtotal"), field="park_count")
        return
    if tally.parks:
        raise Refusal(Problem.PARK_POINTS, Message("parks-subtotal-twice"), field="park_points")
    if tally.year:
        raise Refusal(Problem.PARK_POINTS, Message("parks-subtotal-with-year"), field="year")
    worth = [park.points for park in cards.parks.values()]
    if count is not None and not count * min(worth) <= points <= count * max(worth):
        detail = Message("parks-count-off-subtotal", count=count, points=points)
        raise Refusal(Problem.PARK_POINTS, detail, field="park_count")


def _check_bonus(cards: Cards, tally: CheckedTally) -> None:
    bonuses = sorted({0, *(tier["points"] for card in cards.years.values() for tier in card.tiers)})
    if tally.year_points is None:
        raise Refusal(Problem.YEAR_MISSING, Message("parks-year-missing"), field="year_points")
    if tally.year_points not in bonuses:
        raise Refusal(Problem.YEAR_POINTS, Message("parks-year-points", bonuses=bonuses), field="year_points")
    if tally.year_count is not None:
        raise Refusal(Problem.YEAR_MISSING, Message("parks-count-without-year"), field="year")


def _count_fault(cards: Cards, tally: CheckedTally, year: Year, given: int) -> Message | None:
    """Why the Parks, or the Gear, cannot give the count that was entered for the Year card."""
    if (count := year_count(year, tally.visits, tally.gear_cost)) is not None:
        found = number_counted(year, count)
        return None if count == given else Message("parks-year-count-differs", given=given, found=found)
    if "gear_cost" in year.counts:
        return None
    if "parks_showing" in year.counts and given > len(tally.parks):
        return Message("parks-year-count-too-high", given=given, parks=len(tally.parks))
    known = [visit for visit in tally.visits if visit[1] is not None]
    least = year_count(year, known, None) or 0
    richest = max(year_count(year, [(park.points, park.cost)], None) or 0 for park in cards.parks.values())
    most = least + richest * (len(tally.parks) - len(known))
    if least <= given <= most:
        return None
    return Message("parks-year-count-beyond", given=given, least=least, most=most)


def _check_year(cards: Cards, tally: CheckedTally, year: Year) -> None:
    if tally.year_points is not None:
        raise Refusal(Problem.YEAR_TWICE, Message("parks-year-twice"), field="year_points")
    if tally.year_count is not None:
        if fault := _count_fault(cards, tally, year, tally.year_count):
            raise Refusal(Problem.YEAR_COUNT, fault, field="year_count")
    elif year_count(year, tally.visits, tally.gear_cost) is None:
        lacking = "parks-gear-cost-missing" if "gear_cost" in year.counts else "parks-year-count-missing"
        detail = Message(lacking, year=card_name(year), counted=counted_thing(year))
        raise Refusal(Problem.YEAR_COUNT_MISSING, detail, field=lacking_input(year))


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
            park_points=entered.park_points,
            park_count=entered.park_count,
        )
        _check_subtotal(cards, tally)
        if tally.year:
            _check_year(cards, tally, tally.year)
        else:
            _check_bonus(cards, tally)
    except Refusal as refusal:
        raise Refusal(
            refusal.problem, Message("parks-tally-refused", name=name, cause=refusal.detail), **refusal.facts
        ) from None
    return tally


def as_entered(tally: CheckedTally) -> Json:
    """A tally as it would be posted again."""
    parks = [
        park.id or {"points": park.points, **({"cost": park.cost} if park.cost else {})}
        for park in tally.parks
    ]
    values = {**written(tally), "parks": parks, "year": tally.year and tally.year.id}
    return {key: value for key, value in values.items() if value is not None}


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
                    Problem.PARK_TWICE,
                    Message("parks-park-twice", park=cards.parks[park].name, names=who),
                    park=park,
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
