"""The coach in the game's own terms: a `Climb` goes in, and `Turn`s come out."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.boxes import Ticks
from companion_api.games.trek12.coach.layout import DANGER_LIMIT, TOO_HIGH
from companion_api.games.trek12.coach.position import Mountain, Position, members
from companion_api.games.trek12.coach.search import Answer, Effort, before_roll, ranked
from companion_api.games.trek12.coaching import require_unassisted
from companion_api.games.trek12.dice import OPERATIONS
from companion_api.games.trek12.sheet import BOX_SHEETS, FROWN, Sheet, Written


@dataclass(frozen=True, slots=True)
class Advice:
    turn: Turn
    expected: float  # the final total that it leads to on average, without points for cards held
    gain: int  # what it scores at once, counting a number that joins nothing as an orphan already


def advise(climb: Climb, dice: tuple[int, int], linking: str, effort: Effort = "quick") -> list[Advice]:
    """Every legal turn once, the best first. The climb's own turns are trusted to be legal."""
    position, ticks = position_of(climb, linking)
    return [
        Advice(_turn(answer), float(answer.expected), answer.position.points - position.points)
        for answer in ranked(position, ticks, dice, effort)
    ]


def outlook(climb: Climb, linking: str) -> float:
    """The total to expect before the next roll: par for an empty sheet, and the total for a full one."""
    return float(before_roll(*position_of(climb, linking)))


def mountain_of(sheet: Sheet) -> Mountain:
    """A sheet of the box is known by its circles, whatever it is called."""
    shapes = [(boxed.limits, boxed.touches) for boxed in BOX_SHEETS.values()]
    shape = (sheet.limits, sheet.touches)
    return Mountain(
        touches=tuple(_mask(sheet.touches[circle]) for circle in sorted(sheet.limits)),
        safe=_mask(circle for circle, limit in sheet.limits.items() if limit > DANGER_LIMIT),
        box=shapes.index(shape) if shape in shapes else None,
    )


def position_of(climb: Climb, linking: str) -> tuple[Position, Ticks]:
    require_unassisted(climb)
    position = Position.blank(mountain_of(climb.sheet), linking == "one")
    for turn in climb.turns:
        number = TOO_HIGH if turn.written == FROWN else turn.written
        position = position.after(turn.circle - 1, number, _mask(turn.links))
    return position, tuple(climb.ticks[operation] for operation in OPERATIONS)


def _mask(circles: Iterable[int]) -> int:
    return sum(1 << circle - 1 for circle in circles)


def _turn(answer: Answer) -> Turn:
    links = tuple(other + 1 for other in members(answer.links))
    written: Written = FROWN if answer.number == TOO_HIGH else answer.number
    return Turn(OPERATIONS[answer.operation], answer.circle + 1, written, links)
