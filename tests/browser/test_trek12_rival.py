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
    phone.tap("Trek 12: Solo", "Choose other opponents", "Easy", "Start climbing")
    phone.sees("rival: easy")
    phone.tap("Home", "Trek 12: Solo")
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


def test_an_expeditions_lobby_and_standings_show_the_rival_and_the_code(device, site):
    host = site.create("trek12", mode="expedition", rival="easy", dice_code="<b>été</b> & co").join("Coach")
    phone = device(locale="fr").become(host)
    phone.sees("Le coach grimpe aussi.")
    phone.tap("Partager ces dés")
    link = phone.top().locator(".shareable").inner_text()
    phone.look("dice-code-french", words=False)
    friend = device(link)
    expect(friend.page.get_by_label("Dice code", exact=True)).to_have_value("<b>été</b> & co")
    expect(friend.control("Expedition")).to_have_attribute("aria-pressed", "true")
    friend.tap("Set the table")
    assert friend.api.view()["state"]["options"] == host.view()["state"]["options"] | {"rival": None}

    phone.tap("Fermer")
    host.start()
    while not host.view()["state"]["expedition"]["standings"]:
        play_on(random.Random(1), [host], 1)
    expect(phone.page.locator(".ranking > li")).to_have_count(2)
    expect(phone.page.locator(".ranking .badge", has_text="facile")).to_have_count(1)
    phone.look("rival-standings-french", words=False)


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
