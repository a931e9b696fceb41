"""Dice for a room: from the home page to the result, and what a class or a club asks for."""

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import add_paper_player, circle
from tests.browser.device import HEIGHTS, starts
from tests.browser.speech import Ear
from tests.phones import ok
from tests.trek12.climbing import catch_up, enter_total, roll, roll_out, write


@pytest.mark.parametrize("width", [320, 390, 568, 844])
def test_just_the_dice_from_the_home_page_to_the_result(device, width):
    host = device(width=width)
    host.tap("Just the dice")
    host.sees("Dice for Dunai")
    host.look("room-mountain")
    host.tap("Kagkot", "Roll")
    host.sees("Roll 1 of 19")
    assert (host.taps, host.api.view()["state"]["sheet"]["id"]) == (3, "kagkot")
    for part in (host.control("Roll"), *host.page.locator(".dice-stage :is(.die, .operation)").all()):
        expect(part).to_be_in_viewport(ratio=1)
    assert (
        host.page.locator(".dice-stage .die").first.bounding_box()["width"]
        >= min(width, HEIGHTS[width]) * 0.38
    )
    host.look("room-dice")

    api = host.api
    for _ in range(17):
        api.move()
    host.sees("Roll 18 of 19")
    spot = host.control("Roll").bounding_box()
    for _ in range(4):
        host.page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        host.page.wait_for_timeout(250)
    expect(host.page.locator(".dock button")).to_have_text(["Score a sheet"])
    expect(host.page.locator("dialog")).to_have_count(0)
    assert api.view()["next_table"] is None
    host.look("room-last-roll")

    host.tap("Score a sheet")
    host.type("Name", "Ana")
    host.tap("Lines and zones", "14", "5", "13", "9", "Remove 9", "13")
    expect(host.control(starts("45"))).to_be_visible()
    host.look("room-lines")
    host.tap("Next", "8", "13", "8", "4", "Next", "3", "1", "Save 88")
    host.sees("Ana’s total is saved")
    add_paper_player(host, "Ben", 76, "Score a sheet")
    host.sees("Ana wins")
    host.tap(host.page.locator(".ranking summary").first)
    expect(host.page.locator(".ranking dd")).to_have_text(["45", "20", "25", "1", "−3"])
    host.look("room-results")

    host.page.get_by_label("Next mountain").select_option("dhaulagiri")
    host.tap("Play again")
    expect(host.page.locator(".bar")).to_contain_text("Dhaulagiri")
    host.open("/").tap("Just the dice")
    host.sees("Dice for Dhaulagiri")


def test_the_rolls_are_spoken_to_the_last(device, site):
    (host,) = site.started("trek12", [], dice="table")
    phone = device().become(host)
    ear = Ear(phone)
    phone.tap("yellow 0", "red 4", "Read aloud")
    assert ear.hears() == ["Yellow 0, red 4."]
    phone.tap("yellow 5", "red 1")
    assert ear.hears() == ["Yellow 5, red 1."]
    phone.resize(568).look("room-real-dice")
    for _ in range(16):
        roll(host, 1, 1)
    phone.sees("Roll 18 of 19")
    phone.tap("yellow 2", "red 6")
    phone.sees("Score a sheet")
    while (heard := ear.hears())[-1] == "Yellow 1, red 1.":
        pass
    assert heard[-1] == "Last roll: yellow 2, red 6."


def test_the_host_enters_a_total_for_whoever_is_awaited_and_a_saved_one_says_so(device, site):
    host, _ = site.started("trek12", ["Ana"])
    pia, _ = (host.other().join(name, paper=True) for name in ("Pia", "Quin"))
    roll_out(host)
    hosts, pias = device(width=320).become(host), device(width=568).become(pia)
    pias.tap("Enter Pia’s total", *"64")
    pias.look("room-total")
    pias.tap("Save")
    pias.sees("Saved: Pia has 64.")
    hosts.look("room-awaited")
    hosts.tap("Ana", *"71", "Save")
    hosts.sees("waiting for Quin’s total")
    add_paper_player(hosts, "quin", 80, "Score a sheet")
    pias.sees("Quin wins")
    assert [it["total"] for it in host.view()["results"]] == [80, 71, 64]


def test_a_class_works_out_its_results_and_sees_only_a_count_and_the_podium(device):
    teacher = device(width=320)
    teacher.tap("Just the dice", teacher.page.get_by_text("For a class or a club"))
    teacher.tap("Players work them out", "Only how many", "Only the podium")
    teacher.look("room-class-options")
    teacher.tap("Dice for Dunai")
    host = teacher.api
    ana, ben = (host.other().join(name) for name in ("Ana", "Ben"))
    anas, screen = device(width=320).become(ana), device(f"/t/{host.code}/screen", 1920)
    yellow, red = roll(host)["state"]["rolls"][0]
    write(ben, "sum", 1)
    for each, text in [(teacher, "1 of 2 has"), (screen, "1 of 2 has"), (anas, "Pick a result")]:
        each.sees(text)
        expect(each.page.locator(".operation b")).to_have_count(0)
        expect(each.page.locator("main")).not_to_contain_text("Ben")
    screen.look("room-class-screen")
    anas.tap("Sum, 4 left", *str(yellow + red + 1), "Check")
    anas.sees(f"Not {yellow + red + 1}. Try again")
    expect(anas.page.locator("button.spot:enabled")).to_have_count(0)
    anas.look("room-work-out")
    anas.tap(*str(yellow + red), "Check", circle(1))
    screen.sees("All answered")

    for name in ("Cy", "Dee", "Eve"):
        host.other().join(name, paper=True)
    roll_out(host)
    for seat in range(1, 6):
        host.correct(type="total", seat=seat, total=60 + seat)
    expect(anas.page.locator(".ranking .total")).to_have_text(["65", "64", "63", "61"])
    expect(anas.page.locator(".own-places .place")).to_have_text("5")
    anas.look("room-podium")
    screen.sees("Eve wins")
    for each in (anas, screen):
        expect(each.page.locator("main")).not_to_contain_text("Ben")
    teacher.tap(teacher.page.get_by_text("Every place, for the host alone"))
    teacher.sees("Ben")


def test_a_phone_pins_its_own_row_in_a_long_ranking(device, site):
    (host,) = site.started("trek12", [])
    phones = [host.other().join(f"Climber {number}", paper=True) for number in range(1, 13)]
    roll_out(host)
    for number, phone in enumerate(phones):
        enter_total(phone, 50 + number)
    pinned = device(width=320).become(phones[1]).page.locator(".ranking.pinned")
    expect(pinned).to_contain_text("Climber 2")
    expect(pinned.locator(".place")).to_have_text("11")
    expect(pinned).to_be_in_viewport()


def test_half_counted_lines_and_zones_outlast_the_finish_and_play_again(device, site):
    host, ana = site.started("trek12", ["Ana"])
    roll_out(host)
    watcher = device(f"/t/{host.code}", 320)
    watcher.tap("Just the dice", "Score a sheet")
    watcher.type("Name", "Pia")
    watcher.tap("Lines and zones", "14", "Close", "Score a sheet", "Next", "8")
    catch_up(ana)
    watcher.page.locator(".ranking").wait_for(state="attached")
    ok(host.post("/again"))
    watcher.page.locator(".again", has_text="The next game").wait_for(state="attached")
    watcher.tap("13", "Next", "2", "0", starts("14 Lines"), "5", "Save 52")
    watcher.sees("Pia’s total is saved")
    assert ("Pia", 52) in [(it["name"], it["total"]) for it in host.view()["results"]]
