"""The exact value of a position with few circles left, by trying every roll and every answer."""

from functools import cached_property, lru_cache

from companion_api.games.trek12.coach.boxes import GIVES, Ticks, over_rolls, spendings
from companion_api.games.trek12.coach.layout import TOO_HIGH
from companion_api.games.trek12.coach.pausing import pause
from companion_api.games.trek12.coach.position import Position, members
from companion_api.games.trek12.score import FROWN_POINTS

EXACT_CIRCLES = 3  # play is exact from the turn that finds this many empty
RESULTS = range(TOO_HIGH + 1)


class Ending:
    """A position and all that can follow it, worked out once for whichever ticks come with it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._values: dict[Ticks, float] = {}

    def value(self, ticks: Ticks) -> float:
        if ticks not in self._values:
            self._values[ticks] = self._solve(ticks)
        return self._values[ticks]

    def _solve(self, ticks: Ticks) -> float:
        if not self.position.empty:
            return self.position.points
        if self.position.left == 1:
            return self.position.points + _last_turn(self._last_gains, tuple(spendings(ticks)))
        pause()
        return over_rolls(
            {
                operation: {
                    it: max(end.value(spent) for end in self._followers[it]) for it in GIVES[operation]
                }
                for operation, spent in spendings(ticks).items()
            }
        )

    @cached_property
    def _followers(self) -> list[list["Ending"]]:
        """By result."""
        position = self.position
        followers: list[list[Ending]] = [[] for _ in RESULTS]
        for circle in position.open_circles():
            numbers = [position.mountain.written(circle, result) for result in RESULTS]
            endings = {
                number: list(map(Ending, position.followers(circle, number))) for number in set(numbers)
            }
            for result, number in enumerate(numbers):
                followers[result] += endings[number]
        return followers

    @cached_property
    def _last_gains(self) -> tuple[int, ...]:
        """By result. A number that joins nothing in the last circle costs what a frown does."""
        position, gains = self.position, [FROWN_POINTS] * len(RESULTS)
        [circle] = members(position.empty)
        for number in members(position.joining(circle)):
            gains[number] = max(it.points for it in position.followers(circle, number)) - position.points
        return tuple(gains)


@lru_cache(maxsize=1024)
def _last_turn(gains: tuple[int, ...], operations: tuple[int, ...]) -> float:
    return over_rolls(dict.fromkeys(operations, gains))
