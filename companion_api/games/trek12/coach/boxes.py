"""The operations' boxes, and the average over the next roll. Operations are counted from 0."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from math import fsum
from operator import mul

from companion_api.games.trek12.coach.layout import TOO_HIGH
from companion_api.games.trek12.dice import BOXES, RED, YELLOW, results

Ticks = tuple[int, ...]  # by operation


def results_of(dice: tuple[int, int]) -> tuple[int, ...]:
    return tuple(min(result, TOO_HIGH) for result in results(*dice).values())


_WAYS = Counter(map(results_of, product(YELLOW, RED)))
_BY_ROLL = tuple(zip(*_WAYS, strict=True))
GIVES = tuple(sorted(set(column)) for column in _BY_ROLL)  # the results that each operation can give


@cache
def spendings(ticks: Ticks) -> dict[int, Ticks]:
    """For each operation that has a box left, the ticks once it is used."""
    return {
        operation: (*ticks[:operation], used + 1, *ticks[operation + 1 :])
        for operation, used in enumerate(ticks)
        if used < BOXES
    }


def over_rolls(worth: Mapping[int, Mapping[int, float] | Sequence[float]]) -> float:
    """The mean worth of each roll's best operation, given the worth of each operation's results."""
    columns = [
        [by_result[result] for result in _BY_ROLL[operation]] for operation, by_result in worth.items()
    ]
    # Not `sum`, whose rounding differs between versions of Python.
    return fsum(map(mul, map(max, zip(*columns, strict=True)), _WAYS.values())) / _WAYS.total()
