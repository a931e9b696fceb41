"""Playing Trek 12 on the page, as a player would."""

import io
import os

from PIL import Image

from tests.browser.device import starts

SIZES = [(390, 844), (320, 568), (844, 390), (844, 340), (568, 320)]
# Those whose middle can be touched and that are wholly on the screen.
IN_REACH = """(parts) => parts.filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const touched = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return part.contains(touched) && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
}).length"""
NOTE_CAPTIONS = """() => {
  const { prototype } = CanvasRenderingContext2D, { fillText } = prototype;
  window.captions = [];
  prototype.fillText = function (...given) { captions.push(given[0]); fillText.apply(this, given); };
}"""


def join(phone, name, how="Play on this phone"):
    phone.type("Your name", name)
    phone.tap(how)
    phone.page.get_by_role("button", name="Undo", exact=True).wait_for()
    return phone


def set_table(host, name, *choices):
    host.tap("Trek 12: Together", *choices)
    host.type("My name", name)
    host.tap(host.page.locator(".dock .primary"))
    return f"/t/{host.code}"


def circle(number):
    return starts(f"Circle {number},")


def assert_beside(phone, circles):
    """With no scrolling, every circle is in reach, and so is every control in the dock beside them."""
    top = phone.top()
    assert top.locator(".beside .spot").evaluate_all(IN_REACH) == circles
    controls = top.locator(".dock button")
    assert controls.evaluate_all(IN_REACH) == controls.count() > 0
    sheet = top.locator(".beside").bounding_box()
    assert top.locator(".dock").bounding_box()["x"] >= sheet["x"] + sheet["width"] - 1


def saved_picture(phone):
    """The file's name, its image, and the texts that were written on it."""
    phone.page.evaluate(NOTE_CAPTIONS)
    with phone.page.expect_download() as download:
        phone.tap("Save as a picture")
    name = download.value.suggested_filename
    if folder := os.environ.get("SCREENSHOTS"):
        download.value.save_as(f"{folder}/{name}")
    return name, Image.open(io.BytesIO(download.value.path().read_bytes())), phone.page.evaluate("captions")


def write(phone, rng):
    """Answers the open roll with a move that links if any does, and checks the taps that it took."""
    phone.sees("Pick a result")
    moves = [choice["move"] for choice in phone.api.decisions()[0]["choices"]]
    frowns = phone.api.own()["sheet"]["roll"]["frowns"]
    rng.shuffle(moves)
    move = max(moves, key=lambda it: (it["circle"] not in frowns[it["operation"]], len(it["links"])))
    ways = [it for it in moves if (it["operation"], it["circle"]) == (move["operation"], move["circle"])]
    before = phone.taps
    phone.tap(starts(move["operation"].capitalize() + ":"), circle(move["circle"]))
    if len(ways) > 1:
        phone.tap(phone.control(starts("Link to")).first)
    assert phone.taps - before == (3 if len(ways) > 1 else 2)
    phone.settle()
    turn = phone.api.own()["sheet"]["turns"][-1]
    assert (turn["operation"], turn["circle"]) == (move["operation"], move["circle"])


def add_paper_player(phone, name, total, button="Add a paper player"):
    phone.tap(button)
    phone.type("Name", name)
    phone.tap(*str(total), "Save")
    phone.page.locator("dialog").wait_for(state="detached")
