"""Times one tap on a slowed phone. It knows no game and no server, so any page can be timed with it."""

import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Locator, Page

SLOWDOWN = 4
PHONE = {"has_touch": True, "is_mobile": True, "reduced_motion": "no-preference"}
STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Tap:
    """`taken` and `answered` select what changes, in number or in text, at those two moments."""

    target: Locator
    taken: str
    answered: str
    seen_on: Page | None = None  # where the answer is looked for, if not on the phone that was tapped


@dataclass(frozen=True)
class Timing:
    """Milliseconds from the tap to each paint."""

    taken: float
    answered: float


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    """Only while it is timed: Chromium slows a page by spinning, which takes a core from the others."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()


def time_tap(tap: Tap) -> Timing:
    phone = tap.target.page
    watcher = tap.seen_on or phone
    tap.target.scroll_into_view_if_needed()
    box = tap.target.bounding_box()
    assert box is not None
    with ExitStack() as stack:
        for page in {phone, watcher}:
            page.evaluate(STOPWATCH)
            stack.enter_context(slowed(page))
        phone.evaluate("selector => stopwatch.expectPaint('taken', selector)", tap.taken)
        watcher.evaluate("selector => stopwatch.expectPaint('answered', selector)", tap.answered)
        phone.evaluate("stopwatch.expectTap()")
        # A finger falls anywhere between two frames.
        phone.wait_for_timeout(random.uniform(50, 100))
        phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        # Asking sooner would give the page work of ours. This also outlasts the guard against a double tap.
        phone.wait_for_timeout(600)
        answered = watcher.evaluate("stopwatch.answered")
        taken, tapped = phone.evaluate("Promise.all([stopwatch.taken, stopwatch.tap])")
    return Timing(taken - tapped, answered - tapped)
