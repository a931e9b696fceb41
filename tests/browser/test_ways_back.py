"""From any state, the screen names a way back: one scan, and three taps at most on all devices together."""

import io
from contextlib import contextmanager

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.climbing import join
from tests.browser.device import starts
from tests.phones import ok


@contextmanager
def in_taps(most, *devices):
    before = sum(each.taps for each in devices)
    yield
    assert sum(each.taps for each in devices) - before <= most


def roles(phone):
    phone.settle()
    you = phone.api.view()["you"]
    return you["host"], you["seats"]


def laptop_of(device, site, width=1920, **options):
    return device(f"/owner/tables#owner={site.owner_token}", width, **options)


def scanned(picture):
    expect(picture).to_have_js_property("complete", True)
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture.screenshot())))
    return code.text


def sees_sheet(phone, name):
    expect(phone.page.get_by_role("group", name=f"{name}’s sheet")).to_be_visible()


def test_a_whole_room_comes_back_at_a_new_address_with_no_terminal(device, site):
    host = site.create("trek12").join("Ana")
    seated = host.other().join("Ben")
    host.start(), host.move()
    laptop, ben, old = laptop_of(device, site, height=900), device(width=320).become(seated), site.public
    code = laptop.page.locator(".open-tables img")
    assert scanned(code) == f"{old}/t/{host.code}"

    sees_sheet(ben, "Ben")
    site.close()
    ben.sees("scan the code on the laptop again")
    ben.look("unreachable", words=False)
    laptop.sees("The server does not answer")
    new = old.replace("//", "//moved.")
    site.flags = "--public-url", new
    site.restart()
    site.public = new
    laptop.sees(new.removeprefix("http://"))
    assert scanned(laptop.page.locator(".address img")) == new
    url = scanned(code)
    assert url == f"{new}/t/{host.code}"

    with in_taps(2, ben, laptop):
        ben.open(url).tap("I am Ben")
        ben.sees("If the host’s phone is gone, agree on the laptop")
        ben.look("waiting")
        laptop.tap("Give the seat")
        sees_sheet(ben, "Ben")
    ana = device(url)
    with in_taps(3, ana, laptop):
        ana.tap("I am Ana")
        ana.sees("Hello again, Ana")
        ana.tap("I am the host")
        laptop.sees("A phone says that it is Ana, and asks to be the host")
        laptop.look("owner-tables")
        laptop.resize(320).look("owner-tables")
        laptop.tap("Give both")
        sees_sheet(ana, "Ana")
    ana.sees("Make the next roll now")
    assert (roles(ana), roles(ben)) == ((True, [1]), (False, [2]))


def test_the_owner_hosts_in_place_of_a_dead_phone_and_hosts_the_next_table_too(device, site):
    host = site.create("trek12").join("Ana")
    host.other().join("Ben")
    host.start()
    phone = device(f"/logbook#owner={site.owner_token}", 320)
    phone.tap(phone.page.locator(".logged"), starts("Become the host"), "Become the host")
    phone.sees("I have no seat")
    phone.look("host-without-seat")
    phone.tap("I am Ana")
    sees_sheet(phone, "Ana")
    phone.tap("Menu", "Finish the game now", "Finish", "Play again")
    phone.control("Start").wait_for()
    assert phone.code != host.code
    assert roles(phone) == (True, [1])


def test_a_claim_outlasts_becoming_the_host(device, site):
    host, _ = site.started("trek12", ["Ana"])
    phone = device(f"/t/{host.code}")
    phone.tap("I am Ana")
    phone.sees("Hello again, Ana")
    token = phone.api.token
    phone.open(f"/owner/tables#owner={site.owner_token}").tap("Host it here")
    phone.sees("This device has asked for Ana’s seat")
    phone.tap("Give the seat")
    sees_sheet(phone, "Ana")
    assert (roles(phone), phone.api.token) == ((True, [1]), token)


def test_the_table_screen_answers_requests_after_the_finish_and_plays_again(device, site):
    host, _ = site.started("trek12", ["Ana"])
    ok(host.post("/finish"))
    screen = device(width=1920).become(host).open(f"/t/{host.code}/screen")
    phone = device(f"/t/{host.code}", 320)
    phone.tap("I am Ana", "Cancel")
    phone.sees("Step through")
    expect(screen.control("Give the seat")).to_have_count(0)
    expect(phone.page.locator(".loss")).to_have_count(0)

    phone.tap("I am Ana")
    screen.control("Decline").wait_for()
    screen.look("screen-request")
    screen.tap("Decline")
    phone.sees("This phone was not given Ana’s seat")
    phone.look("declined")
    with in_taps(2, phone, screen):
        phone.tap("I am Ana")
        screen.tap("Give the seat")
        phone.control("Export").wait_for()
    expect(phone.page.locator(".loss")).to_have_count(0)

    screen.tap("Play again")
    screen.sees("1 player")
    phone.sees("The host starts the game")
    assert screen.page.url.endswith(f"/t/{phone.code}/screen")
    assert (roles(screen), roles(phone)) == ((True, []), (False, [1]))


def test_a_player_takes_the_role_of_a_host_who_is_leaving(device, site):
    host = site.create("trek12").join("Ana")
    ana, ben = device().become(host), device().become(host.other().join("Ben"))
    ben.tap("Menu", starts("Say who you are"), "I am the host")
    ana.tap("Decline")
    ben.sees("This phone was not made the host")
    ben.tap("Menu", starts("Say who you are"), "I am the host")
    ana.tap("Make it the host")
    ana.sees("Another device is now the host")
    ben.control("Start").wait_for()
    assert (roles(ana), roles(ben)) == ((False, [1]), (True, [2]))


def test_a_namesake_is_asked_and_then_told_apart_and_a_removal_is_checked(device, site):
    host = site.create("trek12").join("Sam")
    first, second = device().become(host), device(f"/t/{host.code}", 320)
    second.type("Your name", "sam")
    second.tap("Play on this phone")
    second.sees("Are you Sam?")
    second.look("namesake")
    second.tap("I am Sam")
    first.sees("A phone says that it is Sam")
    second.tap("Cancel", "Play on this phone", "I am someone else")
    for each in (first, second):
        expect(each.page.locator(".lines b")).to_have_text(["Sam", "sam (2)"])

    first.tap("Remove sam (2)")
    first.sees("They lose their seat")
    first.tap("Cancel")
    assert len(host.view()["seats"]) == 2
    first.tap("Remove sam (2)", "Remove")
    second.sees("no longer has a seat")

    first.tap("Home", f"Forget table {host.code}")
    first.sees("The game and your seat stay")
    first.tap("Forget")
    expect(first.page.locator(".own-tables li")).to_have_count(0)
    assert host.view()["you"]["seats"] == [1]
    # Back from a table that was scanned goes home, as from any other.
    join(second, "Ben").page.go_back()
    second.sees("Your tables")
