"""The score of a sheet, finished or not: Fixed Lines, Zones, their bonuses and the frowns."""

from collections.abc import Iterable
from typing import Annotated, TypedDict

from companion_api.games.shapes import About, Between
from companion_api.games.trek12.sheet import FROWN, Circle, Link, Numbers, Sheet

FROWN_POINTS = -3
MAX_ORPHAN_POINTS = 3
Points = Annotated[int, Between(-10_000, 10_000)]


class ScoreParts(TypedDict):
    total: Points
    lines: Annotated[list[Points], About("Points, highest first.")]
    line_bonus: Points
    zones: Annotated[list[Points], About("Points, highest first.")]
    zone_bonus: Points
    frowns: Annotated[
        int, Between(0, 1_000_000), About("How many; orphans are included once the sheet is full.")
    ]
    frown_points: Annotated[Points, About("−3 each, or +3 each for Max.")]


class TrekScore(ScoreParts):
    line_circles: Annotated[list[list[Circle]], About("In the order of `lines`.")]
    zone_circles: Annotated[list[list[Circle]], About("In the order of `zones`.")]
    orphans: list[Circle]


def bonus(circles: int) -> int:
    """For the longest line, and again for the largest zone."""
    return 5 * (circles - 4) if circles >= 6 else {3: 1, 4: 3, 5: 6}.get(circles, 0)


def added_up(
    lines: list[int], longest: int, zones: list[int], largest: int, frowns: int, each: int = FROWN_POINTS
) -> ScoreParts:
    """`longest` and `largest` are counts of circles, and `each` is what a frown is worth."""
    return {
        "total": sum(lines) + bonus(longest) + sum(zones) + bonus(largest) + frowns * each,
        "lines": lines,
        "line_bonus": bonus(longest),
        "zones": zones,
        "zone_bonus": bonus(largest),
        "frowns": frowns,
        "frown_points": frowns * each,
    }


def groups(pairs: Iterable[Link]) -> list[list[int]]:
    """The sets of circles that the pairs join, each sorted."""
    group_of: dict[int, set[int]] = {}
    for one, other in pairs:
        joined = group_of.get(one, {one}) | group_of.get(other, {other})
        group_of.update(dict.fromkeys(joined, joined))
    return sorted(sorted(group) for circle, group in group_of.items() if circle == min(group))


def zones(sheet: Sheet, numbers: Numbers) -> list[list[int]]:
    return groups(
        (circle, other)
        for circle, number in numbers.items()
        if number != FROWN
        for other in sheet.touches[circle]
        if other > circle and numbers.get(other) == number
    )


def score(
    sheet: Sheet, numbers: Numbers, links: Iterable[Link], frown_points: int = FROWN_POINTS
) -> TrekScore:
    """A result's breakdown, with the circles behind each part. Links must join numbers, not frowns.

    A lone number is listed in `orphans` at once, but costs nothing until the sheet is full.
    """
    values = {circle: number for circle, number in numbers.items() if number != FROWN}

    def points(group: list[int]) -> int:
        return max(values[circle] for circle in group) + len(group) - 1

    line_circles = sorted(groups(links), key=points, reverse=True)
    zone_circles = sorted(zones(sheet, numbers), key=points, reverse=True)
    orphans = sorted(values.keys() - {circle for group in line_circles + zone_circles for circle in group})
    frowns = len(numbers) - len(values) + (len(orphans) if len(numbers) == sheet.size else 0)
    line_points = [points(group) for group in line_circles]
    zone_points = [points(group) for group in zone_circles]
    longest, largest = max(map(len, line_circles), default=0), max(map(len, zone_circles), default=0)
    return {
        **added_up(line_points, longest, zone_points, largest, frowns, frown_points),
        "line_circles": line_circles,
        "zone_circles": zone_circles,
        "orphans": orphans,
    }
