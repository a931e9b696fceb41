"""What one more number would add to a sheet's running total, without scoring the whole sheet again."""

from collections.abc import Iterable
from typing import NamedTuple

from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.score import bonus
from companion_api.games.trek12.sheet import FROWN, Written


class _Group(NamedTuple):
    """A Fixed Line, a Zone, or a number on its own, which is worth nothing yet."""

    first: int  # a circle, which tells it from a group of the same worth
    size: int
    highest: int
    points: int


class _Groups:
    """All of a sheet's lines, or all of its zones."""

    def __init__(self, climb: Climb, circles: list[list[int]], points: list[int], earned: int) -> None:
        self._bonus = earned
        self._of = {
            circle: _Group(circle, 1, number, 0)
            for circle, number in climb.numbers.items()
            if number != FROWN
        }
        for members, worth in zip(circles, points, strict=True):
            group = _Group(members[0], len(members), worth - len(members) + 1, worth)
            self._of.update(dict.fromkeys(members, group))

    def gain(self, number: int, joined: Iterable[int]) -> int:
        """When a new `number` joins these circles, and so their groups, into one."""
        size, highest, before = 1, number, 0
        for group in {self._of[circle] for circle in joined}:
            size, highest, before = size + group.size, max(highest, group.highest), before + group.points
        return highest + size - 1 - before + max(0, bonus(size) - self._bonus)


class Gains:
    """Not for the last circle, which also makes the orphans count."""

    def __init__(self, climb: Climb) -> None:
        score = climb.score
        self._climb = climb
        self._lines = _Groups(climb, score["line_circles"], score["lines"], score["line_bonus"])
        self._zones = _Groups(climb, score["zone_circles"], score["zones"], score["zone_bonus"])

    def of(self, circle: int, written: Written, links: tuple[int, ...]) -> int:
        climb = self._climb
        if written == FROWN:
            return climb.frown_points
        equals = [other for other in climb.sheet.touches[circle] if climb.numbers.get(other) == written]
        line = self._lines.gain(written, links) if links else 0
        return line + (self._zones.gain(written, equals) if equals else 0)
