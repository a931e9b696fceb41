"""What the network expects of a position: at a glance, or by looking one roll ahead."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from companion_api.games.trek12.coach import features
from companion_api.games.trek12.coach.boxes import GIVES, Ticks, over_rolls, spendings
from companion_api.games.trek12.coach.layout import CIRCLE_POINTS, TOO_HIGH
from companion_api.games.trek12.coach.network import shipped
from companion_api.games.trek12.coach.pausing import pause
from companion_api.games.trek12.coach.position import Position

PLACES = 2  # a result's best places by one operation are the only ones tried with the others


class Glance(NamedTuple):
    """A position as the network sees it, but for the ticks."""

    banked: int
    left: int
    summed: int

    def value(self, ticks: Ticks) -> float:
        return self.banked + shipped().points(self.summed + _ticks_summed(ticks, self.left))


@lru_cache(maxsize=256)
def _ticks_summed(ticks: Ticks, left: int) -> int:
    return shipped().summed(features.tick_rows(ticks, left))


class Spot:
    """An open circle, with the work that every number written in it can share."""

    def __init__(self, position: Position, circle: int) -> None:
        frowned = position.after(circle, TOO_HIGH, 0)
        self._circle, self._left = circle, frowned.left
        self._room = features.Room(position.mountain, frowned.empty)
        # A frown, or a number that joins nothing, changes only the rows of these circles.
        self._near = 1 << circle | position.mountain.touches[circle] & frowned.empty
        rows, self._wanted = features.circle_rows(frowned, self._room, ~self._near)
        self._shared = shipped().summed(rows + features.standing_rows(frowned))

    def glance(self, follower: Position) -> Glance:
        if (follower.numbered & ~follower.orphans) >> self._circle & 1:
            summed = shipped().summed(features.sheet_rows(follower, self._room))
        else:
            rows, wanted = features.circle_rows(follower, self._room, self._near)
            summed = self._shared + shipped().summed(rows + features.wanted_rows(wanted | self._wanted))
        return Glance(follower.points + CIRCLE_POINTS * self._left, self._left, summed)


def _glances(position: Position, results: Iterable[int]) -> Iterator[tuple[int, Glance]]:
    for circle in position.open_circles():
        pause()
        spot, numbers = Spot(position, circle), {it: position.mountain.written(circle, it) for it in results}
        seen = {it: list(map(spot.glance, position.followers(circle, it))) for it in set(numbers.values())}
        yield from ((result, glance) for result, number in numbers.items() for glance in seen[number])


def looking_ahead(position: Position, ticks: Ticks) -> float:
    """The best answer's value, averaged over the next roll. At least two circles must be empty."""
    spent = spendings(ticks)
    places: dict[int, list[Glance]] = {result: [] for operation in spent for result in GIVES[operation]}
    for result, glance in _glances(position, places):
        places[result].append(glance)
    worth: dict[int, dict[int, float]] = {operation: {} for operation in spent}
    for operation, by_result in worth.items():
        pause()
        for result in GIVES[operation]:
            best = sorted(((it.value(spent[operation]), it) for it in places[result]), reverse=True)[:PLACES]
            by_result[result], places[result] = best[0][0], [glance for _, glance in best]
    return over_rolls(worth)
