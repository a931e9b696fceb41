"""The rules on bit masks, as coach/position.py has them, in records that numba compiles.

Circles are counted from 0, and a set of circles is a mask.
"""

from typing import Any

import numpy as np

from companion_api.games.trek12.coach.layout import NUMBERS, TOO_HIGH
from companion_api.games.trek12.dice import MOST_CIRCLES
from training.machine import count, first, kernel

Record = Any  # one element of a numpy record array
EACH_CIRCLE = (np.int32, (MOST_CIRCLES,))

MOUNTAIN = np.dtype([("circles", np.int32), ("safe", np.int32), ("box", np.int32), ("touches", *EACH_CIRCLE)])
POSITION = np.dtype(
    [
        *((name, np.int32) for name in ("empty", "numbered", "linked_up", "linked_down", "zoned")),
        *((name, np.int32) for name in ("longest", "largest", "points", "one_link")),
        ("holding", np.int32, (NUMBERS + 2,)),  # by number; the spare two stand for 13 and −1
        ("number", *EACH_CIRCLE),
        ("far", *EACH_CIRCLE),  # for an end of a line, its other end
        ("zone", *EACH_CIRCLE),
    ]
)


@kernel
def bonus(circles: int) -> int:
    return 5 * (circles - 4) if circles >= 6 else max(circles - 1, 0) * max(circles - 2, 0) // 2


@kernel
def begin(mountain: Record, position: Record, one_link: int) -> None:
    position.empty, position.one_link = mountain.circles, one_link
    position.numbered = position.linked_up = position.linked_down = position.zoned = 0
    position.longest = position.largest = position.points = 0
    for number in range(NUMBERS + 2):
        position.holding[number] = 0


@kernel
def orphans(position: Record) -> int:
    return int(position.numbered & ~(position.linked_up | position.linked_down | position.zoned))


@kernel
def length(position: Record, end: int) -> int:
    return int(abs(position.number[end] - position.number[position.far[end]]) + 1)


@kernel
def is_open(mountain: Record, position: Record, circle: int) -> bool:
    filled = mountain.circles & ~position.empty
    return bool(position.empty >> circle & 1 and (filled == 0 or mountain.touches[circle] & filled))


@kernel
def linkable(mountain: Record, position: Record, circle: int, number: int) -> tuple[int, int]:
    """The neighbours that are free to link to the number, from below and from above."""
    near = mountain.touches[circle]
    below = near & position.holding[number - 1] & ~position.linked_up
    return below, near & position.holding[number + 1] & ~position.linked_down


@kernel
def link_count(position: Record, below: int, above: int) -> int:
    if position.one_link:
        return max(count(below | above), 1)
    return max(count(below), 1) * max(count(above), 1)


@kernel
def _nth(mask: int, index: int) -> int:
    for _ in range(index):
        mask &= mask - 1
    return mask & -mask


@kernel
def link_choice(position: Record, below: int, above: int, index: int) -> int:
    if position.one_link:
        return _nth(below | above, index)
    ways = max(count(below), 1)
    return _nth(below, index % ways) | _nth(above, index // ways)


@kernel
def write(mountain: Record, position: Record, circle: int, number: int, links: int) -> None:
    """`points` counts every orphan as a frown at once, so that it is the total once the sheet is full."""
    bit = 1 << circle
    position.empty &= ~bit
    if number == TOO_HIGH:
        position.points -= 3
        return
    gain = 3 * count(orphans(position)) - bonus(position.longest) - bonus(position.largest)
    position.numbered |= bit
    position.number[circle] = number
    low = high = circle
    below, above = links & position.holding[number - 1], links & position.holding[number + 1]
    if below:
        low = position.far[first(below)]
        if below & position.linked_down:
            gain -= number - 2 + length(position, low)
        position.linked_up |= below
        position.linked_down |= bit
    if above:
        high = position.far[first(above)]
        if above & position.linked_up:
            gain -= position.number[high] + length(position, high) - 1
        position.linked_down |= above
        position.linked_up |= bit
    position.far[low], position.far[high] = high, low
    if links:
        gain += position.number[high] + length(position, high) - 1
        position.longest = max(position.longest, length(position, high))
    zone, equals = bit, mountain.touches[circle] & position.holding[number]
    while equals:
        part = position.zone[first(equals)]
        if part & position.zoned:
            gain -= number + count(part) - 1
        zone |= part
        equals &= ~part
    if zone != bit:
        gain += number + count(zone) - 1
        position.zoned |= zone
        position.largest = max(position.largest, count(zone))
    members = zone
    while members:
        position.zone[first(members)] = zone
        members &= members - 1
    position.holding[number] |= bit
    position.points += gain - 3 * count(orphans(position)) + bonus(position.longest) + bonus(position.largest)
