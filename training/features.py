"""The rows that describe a position, as coach/features.py names them. layout.py says what each means."""

from typing import Any

import numpy as np

from companion_api.games.trek12.coach import layout as at
from companion_api.games.trek12.coach.layout import DANGER_LIMIT, NUMBERS
from companion_api.games.trek12.dice import MOST_CIRCLES
from training.machine import count, first, kernel
from training.rules import Record, length, orphans

REGION = np.array(at.REGION)
FACTS = np.dtype([("found", np.int64), ("rows", np.uint16, (1024,))])
# Each is by circle, and then again by circle for the numbers that need a safe circle.
ROOM = np.dtype(
    [
        *((name, np.int32, (2 * MOST_CIRCLES,)) for name in ("exits", "further", "region")),
        ("live", np.int32),
    ]
)


@kernel
def _note(facts: Record, row: int) -> None:
    facts.rows[facts.found] = row
    facts.found += 1


@kernel
def _around(mountain: Record, circles: int) -> int:
    near = 0
    while circles:
        near |= mountain.touches[first(circles)]
        circles &= circles - 1
    return near


@kernel
def _tier(number: int) -> int:
    return MOST_CIRCLES if number > DANGER_LIMIT else 0


@kernel
def survey(mountain: Record, empty: int, room: Record) -> None:
    """The room around each circle, which depends only on which circles are empty."""
    room.live = _around(mountain, empty) & ~empty
    for tier in range(0, 2 * MOST_CIRCLES, MOST_CIRCLES):
        usable = empty & mountain.safe if tier else empty
        rest = room.live
        while rest:
            circle = first(rest)
            rest &= rest - 1
            room.exits[tier + circle] = mountain.touches[circle] & usable
            room.further[tier + circle] = _around(mountain, room.exits[tier + circle]) & usable
            room.region[tier + circle] = 0
        rest = usable
        while rest:
            region = edge = rest & -rest
            reached = 0
            while edge:
                reached |= _around(mountain, edge)
                edge = reached & usable & ~region
                region |= edge
            rest &= ~region
            served = region | reached & room.live
            while served:
                circle = first(served)
                served &= served - 1
                before = 0 if empty >> circle & 1 else room.region[tier + circle]
                room.region[tier + circle] = before | region


@kernel
def describe_ticks(ticks: Any, left: int, facts: Record) -> None:
    for operation in range(5):
        _note(facts, at.TICKS + (operation * 5 + ticks[operation]) * 21 + left)
    _note(facts, at.SMALL_TICKS + (ticks[0] * 5 + ticks[1]) * 5 + ticks[2])
    _note(facts, at.LARGE_TICKS + ticks[3] * 5 + ticks[4])


@kernel
def _describe_end(
    mountain: Record, position: Record, room: Record, circle: int, down: int, facts: Record
) -> None:
    number = position.number[circle]
    wanted = number + 1 - 2 * down
    place = _tier(wanted) + circle
    if wanted < 0 or wanted >= NUMBERS or not room.exits[place]:
        return
    exits, region = min(count(room.exits[place]), 3) - 1, count(room.region[place])
    circles = 0 if orphans(position) >> circle & 1 else length(position, circle)
    leads = circles > 1 and circles == position.longest
    _note(facts, at.END + ((down * 13 + number) * 11 + min(circles, 10)) * 3 + exits)
    _note(facts, at.END_REGION + ((down * 13 + number) * 3 + min(circles, 1) + leads) * 6 + REGION[region])
    if leads:
        _note(facts, at.LEAD_REGION + (down * 11 + min(circles, 10)) * 9 + min(region, 8))
        _note(facts, at.LEAD_ROOM + (down * 3 + exits) * 5 + min(count(room.further[place]), 4))
        if not down:
            safe = (room.exits[place] | room.further[place]) & mountain.safe
            _note(facts, at.LEAD_SAFETY + number * 5 + min(count(safe), 4))
        if mountain.box >= 0:
            _note(facts, at.BOX_LEAD + (mountain.box * 19 + circle) * 2 + down)


@kernel
def _describe_gaps(position: Record, room: Record, lows: int, highs: int, facts: Record) -> None:
    lows &= ~position.linked_up
    highs &= ~position.linked_down
    while lows:
        low = first(lows)
        lows &= lows - 1
        number = position.number[low]
        start = _tier(number + 1) + low
        for missing in range(1, min(4, NUMBERS - 1 - number)):
            ends = highs & position.holding[number + missing + 1]
            while ends:
                high = first(ends)
                ends &= ends - 1
                end = _tier(number + missing) + high
                one = room.exits[start] if missing == 1 else room.further[start]
                if one & (room.further[end] if missing == 3 else room.exits[end]):
                    joint = min(length(position, low) + length(position, high), 10)
                    _note(facts, at.GAP + ((missing - 1) * 13 + number) * 11 + joint)


@kernel
def _describe_zone(position: Record, room: Record, circle: int, facts: Record) -> None:
    number, zone = position.number[circle], position.zone[circle]
    members, exits, region = zone & room.live, 0, 0
    if first(members) != circle:
        return
    while members:
        exits |= room.exits[_tier(number) + first(members)]
        region |= room.region[_tier(number) + first(members)]
        members &= members - 1
    if exits:
        size = 0 if orphans(position) & zone else count(zone)
        _note(facts, at.ZONE + (number * 8 + min(size, 7)) * 3 + min(count(exits), 3) - 1)
        if size > 1:
            leads = size == position.largest
            _note(facts, at.ZONE_REGION + (min(size, 8) * 2 + leads) * 6 + REGION[count(region)])


@kernel
def _describe_empty(mountain: Record, position: Record, room: Record, circle: int, facts: Record) -> int:
    """Returns the numbers that would join something in the circle, as a mask."""
    near, dangerous = mountain.touches[circle], 1 - (mountain.safe >> circle & 1)
    ups = downs = equals = leaders = 0
    rest = near & position.numbered
    while rest:
        other = first(rest)
        rest &= rest - 1
        bit = 1 << position.number[other]
        up, down = ~position.linked_up >> other & 1, ~position.linked_down >> other & 1
        equals |= bit
        ups |= (bit << 1) * up
        downs |= (bit >> 1) * down
        if up != down and length(position, other) == position.longest:
            leaders |= up + 2 * down
        if count(position.zone[other]) == position.largest:
            leaders |= 4
    allowed = 127 if dangerous else 8191
    wanted, free = (ups | downs | equals) & allowed, count(near & position.empty)
    region, variety = REGION[count(room.region[circle])], min((count(wanted) + 1) // 2, 5)
    _note(facts, at.EMPTY + ((dangerous * 4 + min(free, 3)) * 6 + region) * 6 + variety)
    if mountain.box >= 0:
        _note(facts, at.BOX_EMPTY + mountain.box * 19 + circle)
    if wanted:
        alone = min(count(near & orphans(position)), 2)
        _note(facts, at.EMPTY_RIVALS + ((dangerous * 8 + leaders) * 3 + alone) * 3 + min(free, 2))
        if wanted & 127:
            _note(facts, at.EMPTY_LOW + (free == 0) * 128 + (wanted & 127))
        if wanted >> 7:
            _note(facts, at.EMPTY_HIGH + (free == 0) * 64 + (wanted >> 7))
        doubles = equals & (ups | downs) & allowed
        while doubles:
            number = first(doubles)
            doubles &= doubles - 1
            _note(facts, at.DOUBLE + number * 3 + (ups >> number & 1) + 2 * (downs >> number & 1) - 1)
    return int(wanted)


@kernel
def describe_standing(position: Record, facts: Record) -> None:
    left = count(position.empty)
    _note(facts, at.LINKING + position.one_link * 21 + left)
    _note(facts, at.LONGEST + min(position.longest, 10) * 21 + left)
    _note(facts, at.LARGEST + min(position.largest, 8) * 21 + left)


@kernel
def describe_wanted(wanted: int, facts: Record) -> None:
    _note(facts, at.WANTED_LOW + (wanted & 127))
    _note(facts, at.WANTED_HIGH + (wanted >> 7))


@kernel
def describe_circles(mountain: Record, position: Record, room: Record, circles: int, facts: Record) -> int:
    """The rows that involve these circles. Returns the numbers that would join something in them."""
    live = room.live & position.numbered
    rest = live & circles
    while rest:
        circle = first(rest)
        rest &= rest - 1
        for down in range(2):
            if not (position.linked_down if down else position.linked_up) >> circle & 1:
                _describe_end(mountain, position, room, circle, down, facts)
        _describe_zone(position, room, circle, facts)
        if mountain.box >= 0:
            _note(facts, at.BOX_NUMBER + (mountain.box * 19 + circle) * 13 + position.number[circle])
    if live & circles:
        _describe_gaps(position, room, live & circles, live, facts)
        _describe_gaps(position, room, live & ~circles, live & circles, facts)
    wanted, rest = 0, position.empty & circles
    while rest:
        wanted |= _describe_empty(mountain, position, room, first(rest), facts)
        rest &= rest - 1
    return wanted


@kernel
def describe(mountain: Record, position: Record, room: Record, facts: Record) -> None:
    """Every row but those of the ticks."""
    describe_standing(position, facts)
    describe_wanted(describe_circles(mountain, position, room, mountain.circles, facts), facts)
