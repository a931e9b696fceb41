"""The home page: a tile for each game, and every job one tap away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import set_table

JOBS = {
    "PARKS: Solo": "Start hiking",
    "PARKS: Together": "Set the table",
    "PARKS: Score": "Tap each visited Park",
    "Lay out a trail": "How many players?",
    "My solo games": "Finish a solo game",
    "Trek 12: Solo": "Max",
    "Trek 12: Together": "Set the table",
    "Trek 12: Score": "Kagkot",
    "Today’s climb": "Dice code",
    "Just the dice": "Which mountain?",
    "Draw a mountain": "Draw one",
}


def test_every_job_is_one_tap_from_home(device):
    phone = device()
    for job, shown in JOBS.items():
        phone.tap(job)
        phone.sees(shown)
        phone.tap("Home")


@pytest.mark.parametrize(
    ("locale", "width", "height"), [("en", 390, 844), ("de", 320, 568), ("fr", 844, 390), ("de", 568, 320)]
)
def test_the_home_page_fits_upright_and_on_its_side(device, locale, width, height):
    phone = device(locale=locale, viewport={"width": width, "height": height})
    ways = phone.page.locator(".ways a")
    expect(ways).to_have_count(6)
    for way in ways.all()[: 3 if width == 320 else 6]:
        expect(way).to_be_in_viewport(ratio=1)
    phone.look(f"home-{locale}-{width}x{height}")


def test_a_browser_is_told_not_to_translate_the_titles(device):
    titles = device().page.get_by_role("heading", name=re.compile("^(PARKS|Trek 12)$"))
    expect(titles).to_have_count(2)
    assert titles.evaluate_all("all => all.map((it) => it.translate)") == [False, False]


def test_trek_12_solo_starts_at_once_with_the_last_name_and_mountain(device):
    phone = device()
    set_table(phone, "Ana", "Kagkot")
    phone.open("/").tap("Trek 12: Solo", "Roll")
    phone.sees("Pick a result")
    view = phone.api.view()
    assert ([seat["name"] for seat in view["seats"]], view["state"]["sheet"]["id"]) == (["Ana"], "kagkot")
    assert view["state"]["max"]
    # Back must not lead to a screen that starts another game.
    phone.page.go_back()
    tables = phone.page.locator(".own-tables li")
    expect(tables).to_have_count(2)
    expect(tables.first).to_contain_text(view["code"])
    assert tables.first.bounding_box()["y"] < phone.control("PARKS: Solo").bounding_box()["y"]
