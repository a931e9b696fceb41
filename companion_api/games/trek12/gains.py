"""What one more number would add to a sheet's running total, without scoring the whole sheet again."""

from collections.abc import Sequence

from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.score import bonus
from companion_api.games.trek12.sheet import FROWN, Written


def gain(climb: Climb, circle: int, written: Written, links: tuple[int, ...]) -> int:
    """Not for the last circle, which also makes the orphans count."""
    if written == FROWN:
        return climb.frown_points
    score, numbers, points = climb.score, climb.numbers, 0
    if links:
        # Alone, a linked neighbour is one above or below. In a line, the line's own worth tells its highest.
        highest = written + any(numbers[other] == written + 1 for other in links)
        points += _joining(links, highest, score["line_circles"], score["lines"], score["line_bonus"])
    if equals := [other for other in climb.sheet.touches[circle] if numbers.get(other) == written]:
        points += _joining(equals, written, score["zone_circles"], score["zones"], score["zone_bonus"])
    return points


def zone_joins(climb: Climb, result: int) -> list[tuple[int, int]]:
    """Each empty circle where the result would be in a zone, with a touching circle that already holds it."""
    sheet, numbers = climb.sheet, climb.numbers
    return [
        (circle, filled)
        for filled, number in numbers.items()
        if number == result
        for circle in sheet.touches[filled]
        if circle not in numbers and sheet.written(circle, result) != FROWN
    ]


def _joining(
    joined: Sequence[int], highest: int, groups: list[list[int]], worths: list[int], earned: int
) -> int:
    """When a new circle makes one line, or one zone, of the `joined` circles and the `groups` they are in."""
    circles, before = set(joined), 0
    for group, worth in zip(groups, worths, strict=True):
        if not circles.isdisjoint(group):
            circles.update(group)
            highest, before = max(highest, worth - len(group) + 1), before + worth
    return highest + len(circles) - before + max(0, bonus(len(circles) + 1) - earned)
