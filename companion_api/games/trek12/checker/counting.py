"""What counting alone shows: numbers that the rolls, or the twenty boxes, cannot give so often."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, product

from companion_api.games.trek12.checker.faults import fault
from companion_api.games.trek12.dice import BOXES, OPERATIONS, RED, YELLOW, results
from companion_api.games.trek12.handed_in import Fault
from companion_api.games.trek12.sheet import Numbers, Sheet, Written
from companion_api.games.trek12.writing import operation_name
from companion_api.message import Message

_EVER_GIVEN = {
    operation: {results(*dice)[operation] for dice in product(YELLOW, RED)} for operation in OPERATIONS
}


def box_fault(sheet: Sheet, numbers: Numbers) -> Fault | None:
    """The circles that only some operations can write, if those have too few boxes whatever is rolled."""
    sources = {
        circle: {
            operation
            for operation, given in _EVER_GIVEN.items()
            if any(sheet.written(circle, result) == written for result in given)
        }
        for circle, written in numbers.items()
    }
    for count in range(1, len(OPERATIONS)):
        for operations in combinations(OPERATIONS, count):
            # A number that nothing gives is above its limit, which is a fault of its own.
            circles = [circle for circle, able in sources.items() if able and able.issubset(operations)]
            if len(circles) > BOXES * count:
                detail = Message(
                    "trek12-fault-too-few-boxes",
                    circles=len(circles),
                    operations=[operation_name(operation) for operation in operations],
                    boxes=BOXES * count,
                )
                return fault("too-few-boxes", circles, detail)
    return None


def short_of_rolls(sheet: Sheet, numbers: Numbers, rolls: Sequence[Sequence[int]]) -> Fault | None:
    """The rarest number that is written more often than the rolls can give it."""
    holding: dict[Written, list[int]] = defaultdict(list)
    for circle, written in numbers.items():
        holding[written].append(circle)
    offers = [results(*dice).values() for dice in rolls]
    for written, circles in sorted(holding.items(), key=lambda item: len(item[1])):
        giving = sum(
            any(sheet.written(circle, result) == written for result in offer for circle in circles)
            for offer in offers
        )
        if giving < len(circles):
            detail = Message("trek12-fault-short-of-rolls", written=written, count=len(circles), rolls=giving)
            return fault("no-order-of-play", circles, detail)
    return None
