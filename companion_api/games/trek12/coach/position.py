"""The rules on bit masks, quick enough to try thousands of moves. Tests hold them to the game's own.

Circles are counted from 0, and a set of circles is a mask.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from companion_api.games.trek12.coach.layout import DANGER_LIMIT, NUMBERS, TOO_HIGH
from companion_api.games.trek12.dice import MOST_CIRCLES
from companion_api.games.trek12.score import FROWN_POINTS, bonus

BONUS = tuple(bonus(circles) for circles in range(MOST_CIRCLES + 1))


@lru_cache(maxsize=4096)
def members(mask: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(mask.bit_length()) if mask >> bit & 1)


@dataclass(frozen=True, slots=True)
class Mountain:
    touches: tuple[int, ...]
    safe: int  # the circles that are not dangerous
    box: int | None  # which sheet of the box it is

    @property
    def circles(self) -> int:
        return (1 << len(self.touches)) - 1

    def around(self, circles: int) -> int:
        near = 0
        for circle in members(circles):
            near |= self.touches[circle]
        return near

    def written(self, circle: int, result: int) -> int:
        limit = NUMBERS - 1 if self.safe >> circle & 1 else DANGER_LIMIT
        return result if result <= limit else TOO_HIGH


@dataclass(slots=True, eq=False)
class Position:
    """A sheet without its ticks. Only `after` changes one, and only the copy that it has just made."""

    mountain: Mountain
    one_link: bool
    empty: int
    holding: list[int]  # the circles, by number; the spare two stand for 13 and −1
    number: list[int]  # by circle, as are the next two
    far: list[int]  # for an end of a line, its other end
    zone: list[int]
    numbered: int = 0
    linked_up: int = 0
    linked_down: int = 0
    orphans: int = 0
    longest: int = 0
    largest: int = 0
    points: int = 0  # with every orphan counted at once, so that it is the total once the sheet is full

    @classmethod
    def blank(cls, mountain: Mountain, one_link: bool) -> "Position":
        circles = range(len(mountain.touches))
        numbers, zones = [TOO_HIGH] * len(circles), [1 << circle for circle in circles]
        return cls(mountain, one_link, mountain.circles, [0] * (NUMBERS + 2), numbers, list(circles), zones)

    @property
    def left(self) -> int:
        return self.empty.bit_count()

    def length(self, end: int) -> int:
        return abs(self.number[end] - self.number[self.far[end]]) + 1

    def open_circles(self) -> list[int]:
        filled, touches = self.mountain.circles & ~self.empty, self.mountain.touches
        return [circle for circle in members(self.empty) if not filled or touches[circle] & filled]

    def joining(self, circle: int) -> int:
        """The numbers that would join a line or a zone in an empty circle, as a mask."""
        numbers = 0
        for other in members(self.mountain.touches[circle] & self.numbered):
            down, up = ~self.linked_down >> other & 1, ~self.linked_up >> other & 1
            numbers |= (down | 2 | up << 2) << self.number[other] >> 1
        return numbers & (2 << (NUMBERS - 1 if self.mountain.safe >> circle & 1 else DANGER_LIMIT)) - 1

    def link_choices(self, circle: int, number: int, *, distinct: bool = False) -> list[int]:
        """With `distinct`, choices that are bound to lead to the same totals are given once."""
        if number == TOO_HIGH:
            return [0]
        near = self.mountain.touches[circle]
        below = near & self.holding[number - 1] & ~self.linked_up
        above = near & self.holding[number + 1] & ~self.linked_down
        if distinct:
            below, above = self._unlike(below), self._unlike(above)
        lows, highs = [1 << end for end in members(below)], [1 << end for end in members(above)]
        if self.one_link or not (lows and highs):
            return lows + highs or [0]
        return [low | high for low in lows for high in highs]

    def _unlike(self, ends: int) -> int:
        if ends.bit_count() < 2:
            return ends
        touches, empty = self.mountain.touches, self.empty
        kinds = {
            (
                self.length(end),
                self.orphans >> end & 1,
                touches[end] & empty,
                touches[self.far[end]] & empty,
            ): end
            for end in members(ends)
        }
        return sum(1 << end for end in kinds.values())

    def followers(self, circle: int, number: int) -> Iterator["Position"]:
        for links in self.link_choices(circle, number, distinct=True):
            yield self.after(circle, number, links)

    def after(self, circle: int, number: int, links: int) -> "Position":
        bit = 1 << circle
        new = Position(
            self.mountain,
            self.one_link,
            self.empty & ~bit,
            self.holding[:],
            self.number[:],
            self.far,
            self.zone,
            self.numbered,
            self.linked_up,
            self.linked_down,
            self.orphans,
            self.longest,
            self.largest,
            self.points + FROWN_POINTS,
        )
        if number == TOO_HIGH:
            return new
        new.number[circle] = number
        new.holding[number] |= bit
        new.numbered |= bit
        new.orphans |= bit
        equals = self.mountain.touches[circle] & self.holding[number]
        if links:
            new._join_line(circle, links)
        if equals:
            new._join_zone(circle, equals)
        if links or equals:
            rescued = new.orphans & (bit | links | equals)
            new.orphans ^= rescued
            new.points -= FROWN_POINTS * rescued.bit_count()
        return new

    def _join_line(self, circle: int, links: int) -> None:
        number, far = self.number, self.far[:]
        low = high = circle
        for end in members(links):
            if far[end] != end:
                self.points -= max(number[end], number[far[end]]) + self.length(end) - 1
            if number[end] < number[circle]:
                low, lower, upper = far[end], end, circle
            else:
                high, lower, upper = far[end], circle, end
            self.linked_up |= 1 << lower
            self.linked_down |= 1 << upper
        far[low], far[high] = high, low
        length = number[high] - number[low] + 1
        longest = max(self.longest, length)
        self.points += number[high] + length - 1 + BONUS[longest] - BONUS[self.longest]
        self.far, self.longest = far, longest

    def _join_zone(self, circle: int, equals: int) -> None:
        number, zone = self.number[circle], 1 << circle
        for part in {self.zone[other] for other in members(equals)}:
            if part.bit_count() > 1:
                self.points -= number + part.bit_count() - 1
            zone |= part
        largest = max(self.largest, zone.bit_count())
        self.points += number + zone.bit_count() - 1 + BONUS[largest] - BONUS[self.largest]
        self.zone, self.largest = self.zone[:], largest
        for member in members(zone):
            self.zone[member] = zone
