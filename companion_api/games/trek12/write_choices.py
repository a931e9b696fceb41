"""Every legal way to write a roll, each with its own label and what it adds to the total.

A roll lists these for every seat at once, so equal choices are one object, shared between the seats.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from companion_api.games.contract import Choice
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.commands import WriteMove
from companion_api.games.trek12.dice import BOXES, Operation, results
from companion_api.games.trek12.gains import gain
from companion_api.games.trek12.sheet import FROWN, Sheet, Written
from companion_api.games.trek12.writing import links_for, open_circles, operation_name, with_turn
from companion_api.message import Message

KEPT = 2048  # several times the choices of one roll for fifty seats, and more than a game's labels


def write_choices(climb: Climb, dice: tuple[int, int], linking: str) -> Iterator[Choice]:
    sheet, circles = climb.sheet, open_circles(climb)
    last = len(climb.turns) + 1 == sheet.size
    beside: dict[Written, set[int]] = defaultdict(set)
    for circle, number in climb.numbers.items():
        beside[number].update(sheet.touches[circle])
    for operation, result in results(*dice).items():
        if climb.ticks[operation] >= BOXES:
            continue
        # Most circles touch no number that this one could join, and need no search.
        may_link, may_zone = beside[result - 1] | beside[result + 1], beside[result]
        for circle in circles:
            written = sheet.written(circle, result)
            ways = links_for(climb, circle, written, linking) if circle in may_link else [()]
            for links in ways:
                if last:
                    full = with_turn(climb, Turn(operation, circle, written, links))
                    points = full.score["total"] - climb.score["total"]
                elif links or circle in may_zone or written == FROWN:
                    points = gain(climb, circle, written, links)
                else:
                    points = 0
                yield _choice(operation, result, circle, written == FROWN, links, len(ways) > 1, points)


@lru_cache(maxsize=1)
def first_choices(sheet: Sheet, dice: tuple[int, int]) -> tuple[Choice, ...]:
    """The longest list of a game, and the same for every seat. A first number has nothing to link to."""
    return tuple(write_choices(Climb(sheet), dice, "both"))


@lru_cache(KEPT)
def _choice(
    operation: Operation,
    result: int,
    circle: int,
    frown: bool,
    links: tuple[int, ...],
    picked: bool,
    points: int,
) -> Choice:
    """Links are named only where the player has `picked` them, which keeps the labels few and short."""
    label = _label(operation, result, circle, frown, links if picked else ())
    return Choice(label, WriteMove(operation, circle, links), points)


@lru_cache(KEPT)
def _label(operation: Operation, result: int, circle: int, frown: bool, links: tuple[int, ...]) -> Message:
    name = operation_name(operation)
    if frown:
        return Message("trek12-choice-frown", operation=name, result=result, circle=circle)
    if links:
        return Message(
            "trek12-choice-linked",
            operation=name,
            result=result,
            circle=circle,
            links=links,
            count=len(links),
        )
    return Message("trek12-choice-write", operation=name, result=result, circle=circle)
