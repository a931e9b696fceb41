"""What a phone's browser does to a page: full storage, translation, sleep, and Back."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import circle, join, set_table, write
from tests.browser.device import starts
from tests.browser.test_mishaps import set_hidden

FULL = """for (let size = 1 << 22, key = 0; size; key++)
  try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }"""
BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });"""
# As Chrome does it: each text gives way to two nested elements, and so does any text that appears later.
TRANSLATE = """() => {
  const swap = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => it.data.trim() && !it.parentElement.closest("font, svg"))) {
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.appendChild(inner).textContent = text.data;
      text.before(outer);
      text.remove();
    }
  };
  swap();
  setInterval(swap, 30);
}"""
WAKE_LOCK = """window.locks = [];
navigator.wakeLock = { request: async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
} };"""


@pytest.fixture
def playing(site):
    """The host's and Ben's API clients, with the first roll made."""
    host, ben = site.started("trek12", ["Ben"])
    host.move()
    return host, ben


@pytest.mark.parametrize("storage", ["full", "blocked"])
def test_play_goes_on_without_storage_and_one_line_says_so(device, site, storage):
    host, phone = site.create("trek12"), device(width=320)
    if storage == "full":
        phone.page.evaluate(FULL)
    else:
        phone.context.add_init_script(BLOCKED)
    join(phone.open(f"/t/{host.code}"), "Ana")
    expect(phone.page.get_by_text("it will not remember your seat")).to_have_count(1)
    host.start(), host.move()
    if storage == "full":
        phone.page.reload()
    phone.tap("Home", phone.page.locator(".own-tables a"), starts("Sum:"), circle(5))
    phone.sees("it will not remember your seat")
    expect(phone.page).to_have_title("Trek 12")
    assert host.view()["state"]["written"] == [1]


def test_a_translated_page_keeps_up_with_the_game(device, playing):
    host, ben = playing
    translated, plain = device().become(ben), device().become(ben)
    translated.sees("Roll 1 of 19")
    translated.page.evaluate(TRANSLATE)
    title = translated.page.locator("h1 font").first.element_handle()
    for roll in (2, 3):
        write(translated, random.Random(1))
        host.move()
        plain.sees(f"Roll {roll} of 19")
        expect(translated.page.locator("main")).to_have_text(plain.page.locator("main").text_content())
    # What has not changed is not translated again, which would make it flicker.
    assert title.evaluate("it => it.isConnected")


def test_an_offline_move_is_the_one_that_undo_offers(device, playing):
    host, ben = playing
    ben.move(), host.move()
    phone = device().become(ben)
    phone.tap("Undo", "Close")

    def move_undo_and_move_again(to):
        phone.tap(starts("Higher:"), phone.control(starts("Circle")).first)
        if phone.control(starts("Link to")).count():
            phone.tap(phone.control(starts("Link to")).first)
        phone.sees("Offline")
        phone.tap("Undo")
        expect(phone.page.locator("dialog .item")).to_have_count(1)
        phone.tap(starts("Higher: "), starts(to), phone.control(starts("Circle")).first)
        if phone.control(starts("Link to")).count():
            phone.tap(phone.control(starts("Link to")).first)

    def operations():
        phone.settle()
        return [turn["operation"] for turn in ben.own()["sheet"]["turns"][1:]]

    phone.context.set_offline(True)
    move_undo_and_move_again("Difference:")
    phone.context.set_offline(False)
    assert operations() == ["difference"]
    assert not any(line.startswith("Undone") for line in ben.lines())

    # This time the move arrives, and only its answer is lost.
    def lose_answer(route):
        ben.post("/moves", route.request.post_data_json, key=route.request.headers["idempotency-key"])
        route.abort()

    host.move()
    phone.sees("Roll 3 of 19")
    phone.page.route("**/api/**", lambda route: route.abort())
    phone.page.route("**/moves", lose_answer, times=1)
    set_hidden(phone, True), set_hidden(phone, False)
    move_undo_and_move_again("Lower:")
    phone.page.unroute("**/api/**")
    assert operations() == ["difference", "lower"]
    assert sum(line.startswith("Undone") for line in ben.lines()) == 1


def test_a_frozen_page_catches_up_and_takes_the_wake_lock_again(device, playing):
    host, ben = playing
    phone = device()
    phone.context.add_init_script(WAKE_LOCK)
    phone.become(ben).tap(starts("Higher:"))
    phone.page.wait_for_function("() => locks.length === 1")
    phone.page.evaluate("document.onresume = () => (window.resumed = true); locks[0].release()")
    set_hidden(phone, True)
    browser = phone.context.new_cdp_session(phone.page)
    browser.send("Page.setWebLifecycleState", {"state": "frozen"})
    host.move()
    browser.send("Page.setWebLifecycleState", {"state": "active"})
    set_hidden(phone, False)
    phone.sees("1 roll to catch up")
    expect(phone.control(starts("Higher:"))).to_have_attribute("aria-pressed", "true")
    assert phone.page.evaluate("locks.map((it) => it.released)") == [True, False]
    phone.tap("Home")
    phone.page.wait_for_function("() => locks.every((it) => it.released)")


def test_the_video_never_ends_the_colours_are_the_pages_own_and_back_goes_home(device):
    phone = device()
    set_table(phone, "Ana")
    phone.tap("Start", "Roll")
    video = phone.page.locator("video")
    expect(video).to_have_js_property("paused", False)
    rewound = """(video) => new Promise((resolve) => {
      video.onseeked = () => video.currentTime < 1 && resolve(
        [video.loop, video.muted, video.paused, video.webkitAudioDecodedByteCount > 0]);
      video.currentTime = 1.9;
    })"""
    assert video.evaluate(rewound) == [False, False, False, True]
    for scheme in ("dark", "light"):
        phone.page.emulate_media(color_scheme=scheme)
        expect(phone.page.locator("html")).to_have_css("color-scheme", f"{scheme} only")
    phone.page.go_back()
    phone.sees("Your tables")


def test_a_move_redraws_the_screen_only_for_the_tap_and_for_the_news(device, playing):
    host, ben = playing
    phone = device().become(ben)
    phone.tap(starts("Higher:"))
    phone.page.evaluate(
        """async () => {
          const { options } = await import("/web/vendor/preact.js"), { diffed } = options;
          window.redraws = 0;
          options.diffed = (node) => ((redraws += node.type?.name === "Phone"), diffed?.(node));
        }"""
    )
    phone.tap(circle(5))
    phone.settle()
    host.move()
    phone.sees("Roll 2 of 19")
    assert phone.page.evaluate("redraws") == 3  # the third is the next roll
