import json
import os
import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion_api.games.trek12.dice import BOXES, OPERATIONS
from companion_api.games.trek12.score import bonus
from tests.browser.climbing import SIZES, assert_beside, circle, write
from tests.browser.device import starts
from tests.phones import ok
from tests.trek12.checker.sheets import row_file
from tests.trek12.climbing import catch_up, roll_out


def place(row, column):
    return f"Free place, row {row}, column {column}"


def custom_sheets(site):
    return ok(site.get("/trek12/sheets"))["sheets"][3:]


def upload(phone, name, content):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Upload")
    chooser.value.set_files({"name": name, "mimeType": "application/json", "buffer": content})


def printed_pages(phone, paper, name):
    folder = os.environ.get("SCREENSHOTS")
    pdf = phone.page.pdf(format=paper, path=folder and f"{folder}/{name}-{paper}.pdf")
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_a_new_mountain_is_drawn_played_and_printed(device, site, width):
    phone = device(width=width)
    phone.tap(starts("Draw a mountain"))
    phone.sees("From the box")
    phone.look("mountains")
    phone.tap("Draw one", place(1, 1), place(2, 3), place(3, 3), place(3, 4), place(4, 2), place(4, 4))
    phone.tap(circle(1))
    phone.type("Name", "<b>Pokalde")
    phone.page.keyboard.press("Enter")
    phone.tap(place(2, 6))
    phone.type("Summit", "12")
    phone.page.reload()
    phone.tap("Save")
    phone.sees("circle 6 cannot be reached")
    expect(phone.page.locator(".lit")).to_have_text(["6"])
    phone.look("mountain-refused")
    phone.tap("Danger", circle(3), "Touches", circle(2), circle(3), circle(6), circle(3))
    phone.look("mountain-touches")
    phone.tap("Save")
    phone.sees("6 circles · Summit 12")
    phone.look("mountain")
    [sheet] = custom_sheets(site)
    assert sheet["name"] == "<b>Pokalde"
    assert [it["touches"] for it in sheet["circles"]] == [[2, 3], [1, 4], [1, 5, 6], [2], [3], [3]]
    assert [it["limit"] for it in sheet["circles"]] == [12, 12, 6, 12, 12, 12]
    for mark in (".wall", ".bridge"):
        expect(phone.page.locator(mark)).to_have_count(1)

    phone.tap(starts("Print"))
    expect(phone.page.locator(".blank .face")).to_have_count(6)
    phone.look("mountain-print")
    assert [printed_pages(phone, paper, "drawn") for paper in ("A4", "Letter")] == [1, 1]

    phone.tap("Back", "Play it")
    expect(phone.control("<b>Pokalde")).to_have_attribute("aria-pressed", "true")
    phone.tap("Set the table", "Start")
    for _ in range(6):
        phone.tap("Roll")
        write(phone, random.Random(width))
    view = phone.api.view()
    assert (view["status"], view["state"]["sheet"]["id"]) == ("finished", sheet["id"])


@pytest.mark.parametrize("sheet", ["dhaulagiri", row_file(20, "W" * 40)], ids=["box", "widest"])
def test_a_blank_sheet_is_one_page_with_the_games_own_boxes_and_bonuses(device, site, sheet):
    sheet_id = sheet if isinstance(sheet, str) else ok(site.post("/trek12/sheets", sheet), 201)["id"]
    phone = device(f"/trek12/mountains/{sheet_id}/print", color_scheme="dark")
    expect(phone.page.locator(".blank .tick")).to_have_count(BOXES * len(OPERATIONS))
    printed = phone.page.locator(".blank .bonus text").all_text_contents()
    table = [str(each) for circles in range(3, 10) for each in (circles, bonus(circles))]
    assert printed == [*table, "each more", f"+{bonus(10) - bonus(9)}"]
    title, climber = (phone.page.locator(".blank > text").nth(index).bounding_box() for index in (0, 2))
    assert title["x"] + title["width"] < climber["x"]
    name = "box" if isinstance(sheet, str) else "widest"
    assert [printed_pages(phone, paper, name) for paper in ("A4", "Letter")] == [1, 1]


def test_a_box_sheet_is_copied_and_only_the_phone_that_copied_it_can_change_it(device, site, width):
    phone = device("/trek12/mountains/dhaulagiri", width)
    phone.sees("Make a copy")
    expect(phone.control(starts("Change")).or_(phone.control("Delete"))).to_have_count(0)
    expect(phone.page.locator(".wall, .bridge")).to_have_count(0)
    phone.tap(starts("Make a copy"))
    phone.sees("19 circles")
    phone.look("mountain-copy")
    phone.tap(phone.control(starts("Free place")).first, "Save")
    phone.sees("20 circles · Summit 75")
    other = device(phone.page.url)
    other.sees("Dhaulagiri copy")
    expect(other.control(starts("Change")).or_(other.control("Delete"))).to_have_count(0)

    phone.tap(starts("Change"), "More room", phone.control(starts("Free place")).first, "Save")
    phone.sees("only 20 boxes")
    phone.tap(circle(21), circle(20), circle(1), "Save")
    phone.sees("18 circles · Summit 75")
    assert [len(it["circles"]) for it in custom_sheets(site)] == [18]
    phone.tap("Delete", "Delete")
    phone.sees("From the box")
    assert custom_sheets(site) == []


def test_a_download_is_uploaded_again_and_a_broken_file_is_refused_by_name(device, site):
    phone = device("/trek12/mountains/kagkot")
    with phone.page.expect_download() as download:
        phone.tap(starts("Download"))
    assert download.value.suggested_filename == "trek12-kagkot.json"
    text = Path(download.value.path()).read_text(encoding="utf-8")
    phone.tap("Back")
    upload(phone, "empty.json", b"")
    phone.sees("empty.json was not added. It is empty.")
    upload(phone, "cut.json", text[:200].encode())
    phone.sees("cut.json was not added. This is not JSON, or it is cut off")
    upload(phone, "notepad.json", text.replace("\n", "\r\n").encode("utf-16"))
    phone.sees("Delete")
    [sheet] = custom_sheets(site)
    assert sheet == json.loads(text) | {"id": sheet["id"]}
    phone.tap("Back")
    phone.sees("Your own")
    phone.look("mountains-own")


def test_the_editor_works_on_its_side(device):
    phone = device("/trek12/mountains/kagkot/copy", 844, height=340)
    phone.tap("Danger", circle(19))
    expect(phone.control(starts("Circle 19, dangerous"))).to_be_visible()
    for size in SIZES[2:]:
        assert_beside(phone.resize(*size), 19)
        phone.look("mountain-side", words=False)


def test_a_custom_mountain_named_dunai_is_told_apart_from_the_boxs(device, site):
    added = ok(site.post("/trek12/sheets", row_file(3, "Dunai")), 201)
    ana = site.create("trek12", sheet=added["id"]).join("Ana")
    ana.start()
    roll_out(ana)
    catch_up(ana)
    phone = device("/trek12/mountains")
    expect(phone.page.locator(".range a")).to_contain_text(
        ["Dunai", "Kagkot", "Dhaulagiri", "Dunai (custom)"]
    )
    phone.look("mountains-namesake")
    expect(phone.open("/trek12/check").page.locator("option").last).to_have_text("Dunai (custom)")
    phone.open("/new/trek12").tap("Dunai (custom)")
    expect(phone.control("Dunai")).to_have_attribute("aria-pressed", "false")
    expect(phone.become(ana).page.locator(".bar")).to_contain_text("Dunai (custom)")
    assert ok(site.get("/logbook/games", token=site.owner_token))["games"][0]["board"] == "Dunai (custom)"
    boards = ok(site.get("/logbook/records", token=site.owner_token))["boards"]
    assert [it["name"] for it in boards] == ["Dunai", "Kagkot", "Dhaulagiri", "Dunai (custom)"]
