"""The final score: one sum for tallies, for fully tracked games and for the calculator."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from companion_api.games.contract import Json
from companion_api.games.parks.cards.decks import Park, Year
from companion_api.games.parks.cards.years import Visit, year_bonus, year_count
from companion_api.games.parks.scoring.ratings import rating
from companion_api.games.parks.tokens import Tokens
from companion_api.games.ranking import ranks
from companion_api.games.shapes import written
from companion_api.games.wording import counted, listed

BREAKDOWN = ("parks", "photos", "year", "first_hiker", "extra")


@dataclass(frozen=True, slots=True)
class TalliedPark:
    """A Park entered by its points alone has no id, and perhaps no cost."""

    points: int
    cost: Tokens | None = None
    id: str | None = None

    @classmethod
    def of(cls, park: Park) -> "TalliedPark":
        return cls(park.points, park.cost, park.id)


@dataclass(frozen=True, slots=True)
class Tally:
    parks: tuple[TalliedPark, ...]
    photos: int
    first_hiker: bool
    year: Year | None = None
    year_points: int | None = None
    year_count: int | None = None
    gear_cost: int | None = None
    extra: int = 0

    @classmethod
    def read(cls, values: Json) -> "Tally":
        parks = tuple(
            TalliedPark(park["points"], None if park["cost"] is None else Tokens.of(park["cost"]), park["id"])
            for park in values["parks"]
        )
        return cls(**{**values, "parks": parks, "year": values["year"] and Year(**values["year"])})

    def written(self) -> Json:
        parks = [
            {"id": park.id, "points": park.points, "cost": park.cost and park.cost.present()}
            for park in self.parks
        ]
        return {**asdict(self), "parks": parks}

    @property
    def visits(self) -> list[Visit]:
        return [(park.points, park.cost) for park in self.parks]

    def year_bonus(self) -> tuple[int, str | None]:
        if self.year is None:
            return self.year_points or 0, None
        count = year_count(self.year, self.visits, self.gear_cost)
        return year_bonus(self.year, count or self.year_count or 0, self.photos)


def breakdown(tally: Tally) -> Json:
    year, why = tally.year_bonus()
    points = {
        "parks": sum(park.points for park in tally.parks),
        "photos": tally.photos,
        "year": year,
        "first_hiker": int(tally.first_hiker),
        "extra": tally.extra,
    }
    return {
        "total": sum(points.values()),
        **points,
        "park_count": len(tally.parks),
        "year_card": tally.year and tally.year.id,
        "year_reason": why,
    }


def _tie_break(result: Json, others: Sequence[Json]) -> str | None:
    count = result["park_count"]
    level = [other for other in others if other["total"] == result["total"]]
    if not level:
        return None
    if shared := [other["name"] for other in level if other["park_count"] == count]:
        return f"Level with {listed(shared)} on points and on visited Parks, so the place is shared."
    theirs = listed(other["park_count"] for other in level)
    names = listed(other["name"] for other in level)
    return f"Level with {names} on points; visited Parks decide: {counted(count, 'Park')} to {theirs}."


def _clash(result: Json, others: Sequence[Json]) -> str | None:
    card = result["year_card"]
    names = [other["name"] for other in others if card and other["year_card"] == card]
    everyone = listed([result["name"], *names])
    return f"{everyone} named the same Year card, and the box has only one." if names else None


def scores(players: Sequence[tuple[int, str, Tally | None]], *, solo: bool) -> list[Json]:
    """A result for each (seat, name, tally), in the order given. Without a tally, a player is unranked."""
    blank = dict.fromkeys(("total", *BREAKDOWN, "park_count", "year_card", "year_reason"))
    results: list[Json] = [
        {"seat": seat, "name": name, **(breakdown(tally) if tally else blank)}
        for seat, name, tally in players
    ]
    merits = [
        None if result["total"] is None else (result["total"], result["park_count"]) for result in results
    ]
    for result, rank in zip(results, ranks(merits), strict=True):
        others = [other for other in results if other is not result and rank]
        result["rank"] = rank
        result["tie_break"] = _tie_break(result, others)
        result["year_clash"] = _clash(result, others)
        result["rating"] = written(rating(result["total"])) if solo and rank else None
    return results
