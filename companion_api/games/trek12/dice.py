"""The two dice and the five operations."""

from typing import Annotated, Literal, get_args

from companion_api.games.shapes import Between

YELLOW = range(6)
RED = range(1, 7)
Yellow = Annotated[int, Between(YELLOW[0], YELLOW[-1])]
Red = Annotated[int, Between(RED[0], RED[-1])]
Result = Annotated[int, Between(0, YELLOW[-1] * RED[-1])]
Operation = Literal["lower", "higher", "difference", "sum", "product"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
BOXES = 4  # for each operation
MOST_CIRCLES = BOXES * len(OPERATIONS)  # each circle ticks a box


def results(yellow: int, red: int) -> dict[Operation, int]:
    """What each operation gives, in the sheet's order."""
    low, high = (yellow, red) if yellow < red else (red, yellow)
    return {"lower": low, "higher": high, "difference": high - low, "sum": low + high, "product": low * high}
