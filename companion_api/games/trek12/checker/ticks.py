"""Sets of ways that the boxes may be ticked, so that the search follows all of them at once.

A set is an integer with one bit for each way. The bit's place, in base 5, spells the ticks of the first
four operations; the fifth has had the rest of the turns. Ticking a box in every way of a set is a shift.
"""

from collections.abc import Iterable

from companion_api.games.trek12.dice import BOXES, OPERATIONS

UNTICKED = 1
_BASE = BOXES + 1
_SPELT = len(OPERATIONS) - 1

Tick = tuple[int, int]  # the ways that have a box left for an operation, and the shift that ticks it


_COUNTS = [[way // _BASE**place % _BASE for place in range(_SPELT)] for way in range(_BASE**_SPELT)]


def _ticks() -> dict[str, list[Tick]]:
    turns = range(len(OPERATIONS) * BOXES)
    ticks: dict[str, list[Tick]] = {}
    for place, operation in enumerate(OPERATIONS[:_SPELT]):
        room = sum(1 << way for way, counts in enumerate(_COUNTS) if counts[place] < BOXES)
        ticks[operation] = [(room, _BASE**place) for _ in turns]
    ticks[OPERATIONS[_SPELT]] = [
        (sum(1 << way for way, counts in enumerate(_COUNTS) if turn - sum(counts) < BOXES), 0)
        for turn in turns
    ]
    return ticks


TICKS = _ticks()  # by operation, then by the number of turns already played


def after(ways: int, ticks: Iterable[Tick]) -> int:
    """The ways that follow from these by any one of the ticks."""
    following = 0
    for room, shift in ticks:
        following |= (ways & room) << shift
    return following


def before(ways: int, ticks: Iterable[Tick]) -> int:
    """The ways that lead to one of these by any one of the ticks."""
    leading = 0
    for room, shift in ticks:
        leading |= ways >> shift & room
    return leading
