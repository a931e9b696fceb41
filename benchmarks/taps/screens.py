"""All that the benchmark knows of the screens. It reads no words, so it works in any language."""

from playwright.sync_api import Page

from benchmarks.taps.timing import Tap

OPERATIONS = ["lower", "higher", "difference", "sum", "product"]  # as the buttons stand
IN_PLAY = "main .dock"
OPEN_TILES = ".trail-map :is(.tile:is(.open, .fire):not(.both), .either button)"
NEXT_STEP = ".onward .primary"
ROLL = ".dock .primary"


def hike(page: Page) -> Tap:
    """To the nearest open tile. The answer is what to take and the Rangers' reply, or a question."""
    page.locator(f"{OPEN_TILES}, {NEXT_STEP}").first.wait_for()
    while page.locator(NEXT_STEP).count():
        page.locator(NEXT_STEP).tap()
    return Tap(page.locator(OPEN_TILES).first, taken=OPEN_TILES, answered=".news, .dock .prompt, .step")


def roll(page: Page, other: Page) -> Tap:
    return Tap(page.locator(ROLL), taken=f"{ROLL}:enabled", answered=".strip .die, .strip b", seen_on=other)


def write(page: Page, operation: str, circle: int) -> Tap:
    """Picks the result, and gives the tap on the circle. The host is the last to write, so may then roll."""
    page.locator(".dock button.operation").nth(OPERATIONS.index(operation)).tap()
    spot = page.locator(".sheet-frame .spot").nth(circle - 1)
    return Tap(spot, taken=".sheet-frame .circle.filled", answered=ROLL)
