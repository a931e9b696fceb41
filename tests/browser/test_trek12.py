import io
import random

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.climbing import add_paper_player, circle, join, set_table, write
from tests.browser.device import starts


def scan(phone):
    picture = phone.page.get_by_role("img", name=starts("QR code"))
    expect(picture).to_have_js_property("complete", True)
    return zxingcpp.read_barcodes(Image.open(io.BytesIO(picture.screenshot())))[0].text


def correct_roll(phone, number):
    """Changes that turn's operation, and leaves it in its circle."""
    sheet = phone.api.own()["sheet"]
    turn = sheet["turns"][number - 1]
    other = next(it for it, ticks in sheet["ticks"].items() if ticks < 4 and it != turn["operation"])
    phone.tap("Menu", "Correct something", circle(turn["circle"]), starts(other.capitalize() + ":"))
    phone.look("trek-correcting")
    phone.tap(circle(turn["circle"]))
    phone.settle()
    if phone.control(starts("Link to")).count():
        phone.tap(phone.control(starts("Link to")).first)
    phone.page.locator("dialog").wait_for(state="detached")
    turns = phone.api.own()["sheet"]["turns"]
    assert turns[number - 1]["operation"] == other
    assert [it["circle"] for it in turns] == [it["circle"] for it in sheet["turns"]]


def test_a_whole_ascent_with_two_phones_and_two_late_paper_players(device, width):
    rng, ana = random.Random(width), device(width=width)
    ana.sees("Just the dice")
    ana.look("home")
    ana.tap("Trek 12: Together", "Dhaulagiri" if width == 320 else "Kagkot")
    ana.look("trek-setup")
    set_table(ana.open("/"), "Ana")
    ben = device(scan(ana), width)
    ben.sees("Pull up a chair")
    ben.look("join")
    join(ben, "Ben")
    ana.sees("2 players")
    ana.look("lobby")
    paper = device(scan(ana), width)
    paper.tap("Just the dice")
    ana.tap("Start")

    for number in range(1, 20):
        ana.tap("Roll")
        for phone in (ana, ben, paper):
            phone.sees(f"Roll {number} of 19")
        write(ana, rng)
        if number == 12:
            ana.sees("Waiting for Ben")
            ben.tap(ben.page.locator("button.operation:enabled").first)
            ben.look("trek-writing")
            ana.look("trek-waiting")
            paper.look("trek-paper")
            ben.page.reload()
        write(ben, rng)
        if number == 8:
            correct_roll(ben, 3)

    assert paper.taps == 1
    expect(paper.page.get_by_text("The last roll")).to_be_in_viewport()
    add_paper_player(paper, "Cy", 199, "Score a sheet")
    add_paper_player(ben, "Di", 0)
    ana.sees("Cy wins")
    results = ana.api.view()["results"]
    assert {(it["name"], it["total"]) for it in results} > {("Cy", 199), ("Di", 0)}
    shown = [str(it["total"]).replace("-", "−") for it in results]
    expect(ana.page.locator(".ranking .total")).to_have_text(shown)
    expect(ana.page.locator(".ranking summary").first).to_contain_text("summit")
    ana.look("trek-results")
    paper.look("trek-results-paper")


def test_just_the_dice_rolls_within_three_taps_and_no_typing(device, width):
    host = device(width=width)
    host.tap(starts("Just the dice"), "Dice for Dunai", "Roll")
    host.sees("Roll 1 of 19")
    assert host.taps <= 3
    laptop = device(f"/t/{host.code.lower()}", 1920)
    laptop.tap("Just the dice")
    yellow, red = host.api.view()["state"]["rolls"][0]
    for each in (host, laptop):
        expect(each.page.locator(".dice.large .die")).to_have_text([str(yellow), str(red)])


def test_real_dice_are_entered_in_two_taps_and_can_be_corrected(device, width):
    host = device(width=width)
    set_table(host, "Ana", "Real dice", "Dhaulagiri")
    host.tap("Start")
    host.sees("Enter roll 1")
    host.look("trek-real-dice")
    before = host.taps
    host.tap("yellow 0", "red 4")
    host.sees("Roll 1 of 19")
    assert host.taps - before == 2
    host.tap("Menu", "Correct something", starts("1"), "red 3", "yellow 5")
    # Seen before it is written: 15 is over every limit, and 8 over a dangerous circle's.
    expect(host.control("Product: 15, a frown, 4 left")).to_be_visible()
    expect(host.control("Sum: 8, a frown in a dangerous circle, 4 left")).to_be_visible()


def test_a_real_choice_of_link_takes_a_third_tap_and_a_zero_is_a_number(device, width):
    host = device(width=width)
    set_table(host, "Ana", "Real dice")
    host.tap("Start")
    for place in (4, 9):
        host.tap("yellow 0", "red 1", starts("Lower: 0"), circle(place))
    host.tap("yellow 0", "red 1", starts("Higher: 1"), circle(11))
    host.look("trek-link-choice")
    host.tap("Link to the 0 in circle 9")
    expect(
        host.page.get_by_role("img", name=starts("Circle 9, 0, in a zone, linked to circle 11"))
    ).to_be_visible()
    expect(host.page.locator(".running .total")).to_have_text("3")
