"""The way from one game to the next."""

import re

from playwright.sync_api import expect

from tests.browser.test_mishaps import set_hidden
from tests.phones import ok


def test_a_hidden_table_screen_follows_and_a_deleted_next_table_is_set_anew(device, site):
    host, seated = site.started("trek12", ["Ana"])
    ok(host.post("/finish"))
    ana, laptop = device().become(seated), device().become(host)
    playing = laptop.page
    screen = laptop.page = laptop.context.new_page()
    laptop.open(f"/t/{host.code}/screen").control("Play again").wait_for()
    set_hidden(laptop, True)
    laptop.page = playing
    laptop.tap("Play again")
    laptop.control("Start").wait_for()
    first, laptop.page = laptop.code, screen
    set_hidden(laptop, False)
    screen.wait_for_url(f"**/t/{first}/screen")
    ana.page.wait_for_url(f"**/t/{first}")

    laptop.page = playing
    ok(site.request("DELETE", f"/logbook/games/{first}", token=site.owner_token))
    ana.sees("Step through")
    screen.wait_for_url(f"**/t/{host.code}/screen")
    laptop.tap("Play again")
    laptop.control("Start").wait_for()
    assert laptop.code not in (first, host.code)
    ana.page.wait_for_url(f"**/t/{laptop.code}")
    screen.wait_for_url(f"**/t/{laptop.code}/screen")
    assert ana.api.view()["you"]["seats"] == [1]


def test_a_phone_finishes_its_entry_first_and_the_button_does_not_rise_under_a_finger(device, site):
    host = site.create("trek12")
    paper = host.other().join("Gran", paper=True)
    host.start()
    for _ in range(18):
        host.move()
    gran, dealer = device().become(paper), device().become(host)
    box = dealer.control("Roll").bounding_box()
    dealer.page.clock.install()
    dealer.page.clock.pause_at("2100-01-01")
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    dealer.page.mouse.click(*spot)
    again = dealer.control("Play again")
    expect(again).to_be_disabled()
    for _ in range(4):
        dealer.page.clock.run_for(700)
        dealer.page.mouse.click(*spot)
        expect(again).to_be_disabled()
    dealer.page.clock.resume()

    gran.tap(re.compile("Enter Gran’s total"), "7")
    dealer.tap(again)
    gran.sees("The next game is ready")
    gran.tap("1", "Save")
    gran.sees("Gran scores 71")
    gran.look("next-game")
    gran.tap("The next game")
    gran.sees("The host starts the game")
    assert (gran.code, gran.api.view()["you"]["seats"]) == (host.view()["next_table"], [1])


def test_an_early_finish_of_parks_warns_of_the_year_cards(device, site):
    host, *_ = site.started("parks", ["Ana", "Ben"], tracking="full")
    phone = device().become(host)
    phone.tap("Menu", "Finish the game now")
    phone.sees("Everyone will see the Year cards")
    assert host.view()["status"] == "playing"
