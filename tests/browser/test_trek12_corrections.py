"""Putting a Trek 12 table right, on the page."""

from playwright.sync_api import expect

from tests.browser.climbing import circle
from tests.browser.device import starts
from tests.phones import ok
from tests.trek12.climbing import filled, hold_cards, roll, roll_out, sheet, write
from tests.trek12.test_expedition import climb, on_paper


def test_each_player_is_told_what_a_corrected_roll_changed_and_may_answer_it_again(device, site):
    host, ana = site.started("trek12", ["Ana"], dice="table")
    pia = host.other().join("Pia", paper=True)
    for dice, operation, place in [((2, 4), "product", 1), ((1, 6), "sum", 2)]:
        roll(host, *dice)
        write(ana, operation, place)
    hosts, anas, pias = (device(width=320).become(it) for it in (host, ana, pia))
    hosts.tap("Menu", "Correct something", "A mistyped roll", starts("1"), "yellow 5", "red 4")
    told = anas.page.locator(".notice", has_text="Roll 1 was really yellow 5, red 4.")
    expect(told).to_contain_text("Ana’s 8 became a frown. The links of roll 2 changed.")
    anas.look("trek-roll-corrected")
    anas.tap("Answer it again", starts("Sum: 9"), circle(1))
    expect(told).to_have_count(0)
    assert filled(sheet(ana)) == {1: 9, 2: 7}
    pias.sees("Roll 1 was really yellow 5, red 4.")
    pias.tap("Got it")
    expect(pias.page.locator(".notice")).to_have_count(0)

    hosts.tap("Menu", "Correct something", "A turn on Ana’s sheet", circle(1), circle(19))
    hosts.sees("Ana’s later move for roll 2")


def test_a_paper_total_is_corrected_without_its_cards_and_the_records_are_todays(device, site):
    host = on_paper(site, "Ana")
    climb(host, 72)
    host.correct(type="cards", seat=1, when="end", count=2)
    other = on_paper(site, "Ben")
    climb(other, 101)
    other.move()
    climb(other, 93)
    phone = device(width=320).become(host)
    phone.sees("78 points")
    phone.tap("Menu", "Correct something", "Ana’s total")
    expect(phone.top().get_by_role("group", name="Total, without Assist cards")).to_contain_text("72")
    phone.sees("The app adds 6 for Assist cards, which makes 78.")
    phone.look("trek-correct-total")
    phone.tap(*"73")
    phone.sees("which makes 79.")
    phone.tap("Save")
    phone.sees("79 points")

    phone.sees("Beat the record: 93, by Ben")
    phone.tap("Climb Kagkot")
    phone.sees("at the start of Kagkot")
    climb(host, 78)
    phone.sees("After Kagkot")
    expect(phone.page.locator(".ranking summary", has_text="Kagkot")).not_to_contain_text("new record")
    phone.tap("Menu", "Correct something", "A mountain’s record")
    expect(phone.control("Dunai: 101")).to_be_visible()


def test_the_host_sees_a_faulty_sheet_before_accepting_it_and_its_player_can_reopen_it(device, site):
    (host,) = site.started("trek12", [])
    pia = host.other().join("Pia", paper=True)
    roll_out(host)
    twelves = {"numbers": [12] * 19, "links": []}
    ok(site.post(f"/trek12/tables/{host.code}/seats/1/sheet", twelves, token=pia.token))
    hosts, pias = device().become(host), device(width=320).become(pia)
    for phone in (pias, hosts):
        expect(phone.page.get_by_text("Pia’s sheet adds up to 105, but has a fault.")).to_be_in_viewport()
    pias.look("trek-faulty-own")
    pias.tap("Reopen Pia’s sheet")
    hosts.tap("Look at Pia’s sheet")
    for phone in (pias, hosts):
        expect(phone.top().locator(".circle text", has_text="12")).to_have_count(19)
    hosts.look("trek-faulty-review")
    hosts.tap("Accept 105 anyway")
    hosts.sees("accepted with a fault")


def test_a_shared_phone_is_reminded_of_an_assist_card_at_once_and_by_name(device, site):
    host = site.create("trek12", mode="expedition", dice="table").join("Ana").join("Ben")
    host.start()
    for _ in range(2):
        hold_cards(host, 0)
    roll(host, 0, 5)
    for operation in ("lower", "higher"):
        write(host, operation, 4)
    roll(host, 0, 5)
    phone = device(width=320).become(host)
    phone.tap(starts("Lower: 0"), circle(9))
    expect(phone.page.locator(".strip")).to_contain_text("Ben")
    reminder = "Ana made a new Zone of 0s, and takes a face-up Assist card."
    expect(phone.page.locator(".toast")).to_have_text(reminder)
    expect(phone.page.locator("p.notice")).to_have_text(reminder)
