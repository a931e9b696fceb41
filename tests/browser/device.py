"""A phone in a browser test: it counts its taps, and checks each screen that it is told to look at."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.other_words import in_other_words
from tests.phones import Phone

HEIGHTS = {320: 568, 390: 844, 568: 320, 844: 390, 1920: 1080}  # by width
AXE = Path(__file__).parent / "node_modules" / "axe-core" / "axe.min.js"
ACCESSIBILITY = Path(__file__).parent / "accessibility.js"
LAYOUT = Path(__file__).parent / "layout.js"
expect.set_options(timeout=15_000)


class Device:
    def __init__(self, browser, site, width, locale="en-US", height=None, **options):
        self.site, self.width, self.taps, self.errors = site, width, 0, []
        self.typed, self.first_address = [], site.public
        viewport = {"width": width, "height": height or HEIGHTS[width]}
        scale = 2 if os.environ.get("SCREENSHOTS") and width < 1000 else 1
        options = {"viewport": viewport, "reduced_motion": "reduce", "device_scale_factor": scale} | options
        self.context = browser.new_context(locale=locale, **options)
        self.context.set_default_timeout(15_000)
        self.page = self.context.new_page()
        self.context.on("weberror", lambda it: self.errors.append(str(it.error)))
        self.context.on("console", self._heard)
        # The browser finds no other host, so a request for one is among those that fail.
        self.context.on("requestfailed", self._requested)

    def _heard(self, message):
        # The browser logs each refusal and dropped connection, which tests cause on purpose.
        if message.type == "error" and not re.match(r"Failed to load resource|net::", message.text):
            self.errors.append(message.text)

    def _requested(self, request):
        if not request.url.startswith((self.site.public, self.first_address, "data:", "blob:")):
            self.errors.append(f"loaded from elsewhere: {request.url}")

    def open(self, path):
        self.page.goto(self.site.public + path if path.startswith("/") else path)
        return self

    def resize(self, width, height=None):
        """Turns the phone, or swaps it for another size, and keeps the screen as it is."""
        self.width = width
        self.page.set_viewport_size({"width": width, "height": height or HEIGHTS[width]})
        return self

    def become(self, client):
        """Opens an API client's table with its token."""
        keep = "([key, token]) => localStorage[key] = JSON.stringify({token})"
        self.page.evaluate(keep, [f"table:{client.code}", client.token])
        return self.open(f"/t/{client.code}")

    @property
    def code(self):
        self.page.wait_for_url(re.compile("/t/"))
        return re.search(r"/t/(\w+)", self.page.url)[1].upper()

    @property
    def api(self):
        """This phone as an API client, to read what the server holds."""
        kept = self.page.evaluate("key => JSON.parse(localStorage[key] ?? '{}')", f"table:{self.code}")
        return Phone(self.site, self.code, kept.get("token"))

    def top(self):
        """The open panel, or else the page: what lies under a panel cannot be tapped."""
        return self.page.locator("xpath=(/html/body | //dialog[@open])[last()]")

    def control(self, name):
        """The button or link with exactly this name, or one that matches a pattern."""
        top = self.top()
        return top.get_by_role("button", name=name, exact=True).or_(
            top.get_by_role("link", name=name, exact=True)
        )

    def _lift_shields(self):
        """Saves waiting out the guard against a double tap. To meet that guard, use `page.mouse`."""
        self.page.evaluate("document.querySelectorAll('.shield').forEach((it) => it.remove())")

    def tap(self, *targets):
        """Each target is a control's name, a pattern for one, or a locator."""
        for target in targets:
            self._lift_shields()
            (self.control(target) if isinstance(target, str | re.Pattern) else target).click()
            self.taps += 1

    def press(self, control):
        """Tabs until the control has the focus, then presses Enter."""
        control.wait_for()
        for _ in range(80):
            if control.evaluate("it => it === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {control}")

    def type(self, label, text):
        """One tap to reach the field, and one a keystroke."""
        self.top().get_by_label(label, exact=True).fill(text)
        self.typed.append(text)
        self.taps += 1 + len(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def settle(self):
        """Waits until the server has answered all that this phone has sent."""
        self.page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.endsWith(':outbox'))")

    def look(self, name, words=True):
        """Checks the screen: layout, also at 200% text, and axe-core in light and dark.

        With `words`, also in the pseudo-language and in German: see `other_words`.
        With SCREENSHOTS set to a folder, saves it there too.
        """
        self._lift_shields()
        self.page.mouse.move(0, 0)
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
        problems = []
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(path=f"{folder}/{name}-{self.width}-{scheme}.png")
            problems += self.page.evaluate(ACCESSIBILITY.read_text(encoding="utf-8"), scheme)
        problems += self.page.evaluate(LAYOUT.read_text(encoding="utf-8"))
        if words and not problems:
            problems += in_other_words(self, name)
        assert not problems, "\n".join([name, *problems])


def starts(text):
    """A pattern for a control whose name begins with `text`."""
    return re.compile("^" + re.escape(text))
