"""The final score: one sum for tallies, for fully tracked games and for the calculator."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion_api.games.contract import Json
from companion_api.games.parks.cards.decks import Park, Year
from companion_api.games.parks.cards.years import Visit, year_bonus, year_count
from companion_api.games.parks.scoring.ratings import rating
from companion_api.games.parks.tokens import SomeTokens, Tokens
from companion_api.games.ranking import ranks
from companion_api.games.shapes import written
from companion_api.message import Message, Text

BREAKDOWN = ("parks", "photos", "year", "first_hiker", "extra")


@dataclass(frozen=True, slots=True)
class TalliedPark:
    """A Park entered by its points alone has no id, and perhaps no cost."""

    points: int
    cost: SomeTokens | None
    id: str | None

    @classmethod
    def of(cls, park: Park) -> "TalliedPark":
        return cls(park.points, park.cost.present(), park.id)


@dataclass(frozen=True, slots=True)
class CheckedTally:
    parks: tuple[TalliedPark, ...]
    photos: int
    first_hiker: bool
    year: Year | None
    year_points: int | None
    year_count: int | None
    gear_cost: int | None
    extra: int
    park_points: int | None = None  # a subtotal, in place of `parks`
    park_count: int | None = None

    @property
    def parks_visited(self) -> int | None:
        """None for a subtotal that came without its number of Parks."""
        return self.park_count if self.park_points else len(self.parks)

    @property
    def visits(self) -> list[Visit]:
        return [(park.points, Tokens.of(park.cost) if park.cost else None) for park in self.parks]

    def year_bonus(self) -> tuple[int, Message | None]:
        if self.year is None:
            return self.year_points or 0, None
        count = year_count(self.year, self.visits, self.gear_cost)
        return year_bonus(self.year, count or self.year_count or 0, self.photos)


def breakdown(tally: CheckedTally) -> Json:
    year, why = tally.year_bonus()
    points = {
        "parks": tally.park_points or sum(park.points for park in tally.parks),
        "photos": tally.photos,
        "year": year,
        "first_hiker": int(tally.first_hiker),
        "extra": tally.extra,
    }
    return {
        "total": sum(points.values()),
        **points,
        "park_count": tally.parks_visited,
        "year_card": tally.year and tally.year.id,
        "year_reason": why,
    }


def _tie_break(result: Json, others: Sequence[Json]) -> Message | None:
    count = result["park_count"]
    level = [other for other in others if other["total"] == result["total"]]
    if not level:
        return None
    if uncounted := [it["name"] for it in (result, *level) if it["park_count"] is None]:
        return Message("parks-tie-open", names=[other["name"] for other in level], uncounted=uncounted)
    if shared := [other["name"] for other in level if other["park_count"] == count]:
        return Message("parks-tie-shared", names=shared)
    names, theirs = ([other[key] for other in level] for key in ("name", "park_count"))
    return Message("parks-tie-broken", names=names, count=count, theirs=theirs)


def _clash(result: Json, others: Sequence[Json]) -> Message | None:
    card = result["year_card"]
    names = [other["name"] for other in others if card and other["year_card"] == card]
    return Message("parks-year-clash", names=[result["name"], *names]) if names else None


def scores(players: Sequence[tuple[int, Text, CheckedTally | None]], *, solo: bool) -> list[Json]:
    """A result for each (seat, name, tally), in the order given. Without a tally, a player is unranked."""
    blank = dict.fromkeys(("total", *BREAKDOWN, "park_count", "year_card", "year_reason"))
    results: list[Json] = [
        {"seat": seat, "name": name, **(breakdown(tally) if tally else blank)}
        for seat, name, tally in players
    ]
    totals = Counter(result["total"] for result in results if result["total"] is not None)
    for result in results:
        result["needs_park_count"] = totals[result["total"]] > 1 and result["park_count"] is None
    # Such a tie stays level until all its players' Parks are counted.
    open_ties = {result["total"] for result in results if result["needs_park_count"]}
    merits = [
        None
        if it["total"] is None
        else (it["total"], 0 if it["total"] in open_ties else it["park_count"] or 0)
        for it in results
    ]
    for result, rank in zip(results, ranks(merits), strict=True):
        others = [other for other in results if other is not result and rank]
        result["rank"] = rank
        result["provisional"] = max(totals, default=None) in open_ties
        result["tie_break"] = _tie_break(result, others)
        result["year_clash"] = _clash(result, others)
        result["rating"] = written(rating(result["total"])) if solo and rank else None
    return results
