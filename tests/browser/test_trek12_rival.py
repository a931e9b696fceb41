import random
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.any_game import play_on
from tests.browser.racing import climb_today, race_the_rival
from tests.phones import ok


def test_a_game_against_the_rival_across_a_restart(device, site):
    phone = device(width=320)
    code = race_the_rival(phone, phone.look, site.restart)
    phone.open(f"/t/{code}/replay")
    expect(phone.page.locator(".coach-rival .total")).to_have_text("0")
    phone.open(f"/logbook#owner={site.owner_token}")
    expect(phone.page.locator(".score", has_text="the app")).to_have_count(1)


def test_solo_keeps_its_opponents_and_the_table_screen_ranks_them_both(device):
    phone = device()
    phone.tap("Trek 12: Solo", "Choose other opponents", "Easy", "Start climbing", "Home", "Trek 12: Solo")
    phone.sees("rival: easy")
    phone.sees("Max")
    phone.resize(1920).open(f"/t/{phone.code}/screen").sees("The coach climbs too")
    phone.look("rival-table-screen-playing")
    play_on(random.Random(1), [phone.api])
    phone.sees("The scores")
    phone.page.keyboard.press("Space")
    expect(phone.page.locator(".podium .who", has_text="rival: easy")).to_be_visible()
    expect(phone.page.locator(".podium li")).to_have_count(3)
    phone.look("rival-table-screen")


def test_todays_climb(device, site):
    phone = device(width=320)
    shared = climb_today(phone, phone.look)
    # Plain HTTP has no clipboard, so a tap selects the line.
    phone.tap(phone.page.locator(".shareable"))
    assert phone.page.evaluate("getSelection().toString()").strip() == shared

    ok(site.request("DELETE", f"/logbook/games/{phone.code}", token=site.owner_token))
    phone.open("/trek12/today").sees(shared)

    # It is the 2nd of May already in Auckland.
    abroad = device(locale="fr", timezone_id="Pacific/Auckland")
    abroad.page.clock.set_fixed_time(datetime(2026, 5, 1, 13, tzinfo=UTC))
    abroad.tap("L’ascension du jour")
    options = abroad.api.view()["state"]["options"]
    assert (options["dice_code"], options["sheet"]) == ("2026-05-02", "kagkot")
    play_on(random.Random(1), [abroad.api])
    abroad.sees("pour le coach · jour 1")
    abroad.look("today-french", words=False)
