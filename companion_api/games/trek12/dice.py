"""The two dice and the five operations."""

YELLOW = range(6)
RED = range(1, 7)
OPERATIONS = ("lower", "higher", "difference", "sum", "product")
BOXES = 4  # for each operation
MOST_CIRCLES = BOXES * len(OPERATIONS)  # each circle ticks a box


def results(yellow: int, red: int) -> dict[str, int]:
    """What each operation gives, in the sheet's order."""
    low, high = (yellow, red) if yellow < red else (red, yellow)
    return {"lower": low, "higher": high, "difference": high - low, "sum": low + high, "product": low * high}
