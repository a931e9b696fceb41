"""The facts that describe a position to the network, each as a row's number. layout.py says what each means.

training/features.py finds the same rows in compiled code, and a test holds the two together.
"""

from companion_api.games.trek12.coach import layout as at
from companion_api.games.trek12.coach.boxes import Ticks
from companion_api.games.trek12.coach.layout import DANGER_LIMIT, NUMBERS, REGION
from companion_api.games.trek12.coach.position import Mountain, Position, members


class Reach:
    """Where each circle leads, through the empty circles that are `usable`."""

    def __init__(self, mountain: Mountain, usable: int) -> None:
        self.exits = [near & usable for near in mountain.touches]
        self.further = [mountain.around(exits) & usable for exits in self.exits]
        self.region = [0] * len(self.exits)
        while usable:
            region = edge = usable & -usable
            while edge := mountain.around(edge) & usable & ~region:
                region |= edge
            usable &= ~region
            for circle in members(region | mountain.around(region)):
                self.region[circle] |= region


class Room:
    """What depends only on which circles are empty, and so serves every number written in one circle."""

    def __init__(self, mountain: Mountain, empty: int) -> None:
        self.live = mountain.around(empty) & ~empty
        anywhere = Reach(mountain, empty)
        safely = Reach(mountain, empty & mountain.safe) if empty & ~mountain.safe else anywhere
        self.for_number = [safely if number > DANGER_LIMIT else anywhere for number in range(NUMBERS)]


def tick_rows(ticks: Ticks, left: int) -> list[int]:
    return [
        *(at.TICKS + (operation * 5 + used) * 21 + left for operation, used in enumerate(ticks)),
        at.SMALL_TICKS + (ticks[0] * 5 + ticks[1]) * 5 + ticks[2],
        at.LARGE_TICKS + ticks[3] * 5 + ticks[4],
    ]


def standing_rows(position: Position) -> list[int]:
    left = position.left
    return [
        at.LINKING + position.one_link * 21 + left,
        at.LONGEST + min(position.longest, 10) * 21 + left,
        at.LARGEST + min(position.largest, 8) * 21 + left,
    ]


def wanted_rows(wanted: int) -> list[int]:
    return [at.WANTED_LOW + (wanted & 127), at.WANTED_HIGH + (wanted >> 7)]


def sheet_rows(position: Position, room: Room) -> list[int]:
    """Every row but those of the ticks."""
    rows, wanted = circle_rows(position, room, position.mountain.circles)
    return rows + standing_rows(position) + wanted_rows(wanted)


def circle_rows(position: Position, room: Room, circles: int) -> tuple[list[int], int]:
    """The rows that involve these circles, and the mask of numbers that would join something in them."""
    rows: list[int] = []
    live, box = room.live & position.numbered, position.mountain.box
    for circle in members(live & circles):
        number = position.number[circle]
        if number < NUMBERS - 1 and not position.linked_up >> circle & 1:
            _end(position, room.for_number[number + 1], circle, 0, rows)
        if number and not position.linked_down >> circle & 1:
            _end(position, room.for_number[number - 1], circle, 1, rows)
        _zone(position, room, circle, rows)
        if box is not None:
            rows.append(at.BOX_NUMBER + (box * 19 + circle) * 13 + number)
    if live & circles:
        _gaps(position, room, live & circles, live, rows)
        _gaps(position, room, live & ~circles, live & circles, rows)
    wanted = 0
    for circle in members(position.empty & circles):
        wanted |= _empty(position, room.for_number[0], circle, rows)
    return rows, wanted


def _end(position: Position, reach: Reach, circle: int, down: int, rows: list[int]) -> None:
    if not reach.exits[circle]:
        return
    number, mountain = position.number[circle], position.mountain
    exits, region = min(reach.exits[circle].bit_count(), 3) - 1, reach.region[circle].bit_count()
    length = 0 if position.orphans >> circle & 1 else position.length(circle)
    leads = length > 1 and length == position.longest
    rows.append(at.END + ((down * 13 + number) * 11 + min(length, 10)) * 3 + exits)
    rows.append(at.END_REGION + ((down * 13 + number) * 3 + (length > 0) + leads) * 6 + REGION[region])
    if leads:
        rows.append(at.LEAD_REGION + (down * 11 + min(length, 10)) * 9 + min(region, 8))
        rows.append(at.LEAD_ROOM + (down * 3 + exits) * 5 + min(reach.further[circle].bit_count(), 4))
        if not down:
            safe = (reach.exits[circle] | reach.further[circle]) & mountain.safe
            rows.append(at.LEAD_SAFETY + number * 5 + min(safe.bit_count(), 4))
        if mountain.box is not None:
            rows.append(at.BOX_LEAD + (mountain.box * 19 + circle) * 2 + down)


def _gaps(position: Position, room: Room, lows: int, highs: int, rows: list[int]) -> None:
    uppers = members(highs & ~position.linked_down)
    for low in members(lows & ~position.linked_up):
        number = position.number[low]
        for high in uppers:
            if 1 <= (missing := position.number[high] - number - 1) <= 3:
                start, end = room.for_number[number + 1], room.for_number[number + missing]
                one = start.exits[low] if missing == 1 else start.further[low]
                if one & (end.further[high] if missing == 3 else end.exits[high]):
                    joint = min(position.length(low) + position.length(high), 10)
                    rows.append(at.GAP + ((missing - 1) * 13 + number) * 11 + joint)


def _zone(position: Position, room: Room, circle: int, rows: list[int]) -> None:
    number, zone = position.number[circle], position.zone[circle]
    edge, reach = members(zone & room.live), room.for_number[number]
    if edge[0] != circle:
        return
    exits = region = 0
    for member in edge:
        exits |= reach.exits[member]
        region |= reach.region[member]
    if exits:
        size = 0 if position.orphans & zone else zone.bit_count()
        rows.append(at.ZONE + (number * 8 + min(size, 7)) * 3 + min(exits.bit_count(), 3) - 1)
        if size > 1:
            leads = size == position.largest
            rows.append(at.ZONE_REGION + (min(size, 8) * 2 + leads) * 6 + REGION[region.bit_count()])


def _empty(position: Position, reach: Reach, circle: int, rows: list[int]) -> int:
    mountain = position.mountain
    near, dangerous = mountain.touches[circle], ~mountain.safe >> circle & 1
    ups = downs = equals = leaders = 0
    for other in members(near & position.numbered):
        number = position.number[other]
        up, down = ~position.linked_up >> other & 1, ~position.linked_down >> other & 1
        equals |= 1 << number
        ups |= up << number + 1
        downs |= down << number >> 1
        if up != down and position.length(other) == position.longest:
            leaders |= up + 2 * down
        if position.zone[other].bit_count() == position.largest:
            leaders |= 4
    wanted, free = (ups | downs | equals) & (127 if dangerous else 8191), reach.exits[circle].bit_count()
    region, variety = REGION[reach.region[circle].bit_count()], min((wanted.bit_count() + 1) // 2, 5)
    rows.append(at.EMPTY + ((dangerous * 4 + min(free, 3)) * 6 + region) * 6 + variety)
    if mountain.box is not None:
        rows.append(at.BOX_EMPTY + mountain.box * 19 + circle)
    if wanted:
        alone = min((near & position.orphans).bit_count(), 2)
        rows.append(at.EMPTY_RIVALS + ((dangerous * 8 + leaders) * 3 + alone) * 3 + min(free, 2))
        if wanted & 127:
            rows.append(at.EMPTY_LOW + (not free) * 128 + (wanted & 127))
        if wanted >> 7:
            rows.append(at.EMPTY_HIGH + (not free) * 64 + (wanted >> 7))
        for number in members(equals & (ups | downs) & wanted):
            rows.append(at.DOUBLE + number * 3 + (ups >> number & 1) + 2 * (downs >> number & 1) - 1)
    return wanted
