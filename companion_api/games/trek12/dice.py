"""The two dice and the five operations."""

YELLOW = range(6)
RED = range(1, 7)
OPERATIONS = ("lower", "higher", "difference", "sum", "product")
BOXES = 4  # for each operation


def results(yellow: int, red: int) -> dict[str, int]:
    """What each operation gives, in the sheet's order."""
    values = (min(yellow, red), max(yellow, red), abs(yellow - red), yellow + red, yellow * red)
    return dict(zip(OPERATIONS, values, strict=True))
