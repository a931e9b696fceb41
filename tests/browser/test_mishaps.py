"""What goes wrong in other companions, and must not here."""

import random
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import circle, join, set_table, write
from tests.browser.device import starts
from tests.phones import ok


@pytest.fixture
def pair(device):
    """Ana, who hosts, and Ben, with the first roll made."""
    ana = device()
    ben = join(device(set_table(ana, "Ana")), "Ben")
    ana.tap("Start", "Roll")
    ben.sees("Pick a result")
    return ana, ben


def written(phone):
    return len(phone.api.own()["sheet"]["turns"])


def set_hidden(phone, hidden):
    phone.page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_double_tap_rolls_once_even_when_the_answer_comes_between(device):
    host = device()
    host.tap(starts("Just the dice"), "Dunai")
    host.sees("Scan it")
    host.page.locator(".shield").wait_for(state="detached")
    box = host.control("Roll").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The page's clock stands still, so the second tap is as quick as a finger's however slow the machine.
    host.page.clock.install()
    host.page.clock.pause_at("2100-01-01")
    host.page.mouse.click(*spot)
    host.sees("Roll 1 of 19")
    expect(host.control("Roll")).to_be_enabled()
    host.page.mouse.click(*spot)
    host.page.clock.resume()
    host.settle()
    assert len(host.api.view()["state"]["rolls"]) == 1
    host.tap("Roll")
    host.sees("Roll 2 of 19")


def test_other_players_moves_and_later_rolls_do_not_wipe_what_i_am_entering(pair):
    ana, ben = pair
    ben.tap(starts("Higher:"))
    write(ana, random.Random(1))
    ana.tap("Roll anyway")
    ben.sees("1 roll to catch up")
    expect(ben.control(starts("Higher:"))).to_have_attribute("aria-pressed", "true")
    ben.tap(circle(5))
    ben.sees("Roll 2 of 19")
    assert ben.api.own()["sheet"]["turns"][0]["operation"] == "higher"


def test_a_phone_calls_its_own_seat_you(pair):
    ana, ben = pair
    ben.sees("Waiting for you and Ana")
    ana.sees("Waiting for you and Ben")
    ana.tap(ana.page.get_by_text("Make the next roll now"), "Roll anyway")
    ben.sees("1 roll to catch up")


def test_a_tap_shows_before_the_server_answers(pair):
    _, ben = pair
    held = []
    ben.page.route("**/moves", lambda route: held.append(route))
    ben.tap(starts("Higher:"), circle(5))
    higher = ben.api.view()["state"]["operations"]["higher"]
    expect(ben.page.get_by_role("img", name=starts(f"Circle 5, {higher},"))).to_be_visible()
    assert written(ben) == 0
    held[0].continue_()
    ben.settle()
    assert written(ben) == 1


def test_a_phone_that_has_answered_still_shows_the_five_results(pair):
    _, ben = pair
    write(ben, random.Random(1))
    ben.sees("Waiting for Ana")
    results = ben.api.view()["state"]["operations"]
    shown = [str(results[it]) for it in ("lower", "higher", "difference", "sum", "product")]
    expect(ben.page.locator(".dock .operation b")).to_have_text(shown)
    expect(ben.page.locator(".dock .ticked")).to_have_count(1)


def test_an_offline_phone_says_so_keeps_its_move_and_catches_up(pair):
    ana, ben = pair
    ben.context.set_offline(True)
    ben.sees("Offline")
    ben.tap(starts("Sum:"), circle(5))
    ben.sees("Your move is kept")
    ben.look("offline", words=False)
    write(ana, random.Random(1))
    ana.tap("Roll anyway")
    ben.context.set_offline(False)
    ben.sees("Roll 2 of 19")
    expect(ben.page.get_by_text("Offline")).to_be_hidden()
    assert written(ben) == 1


def test_a_lost_answer_does_not_double_the_move_even_across_a_reload(pair):
    _, ben = pair
    keys = []

    def lose_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        body, sent = route.request.post_data_json, route.request.headers
        assert ben_api.post("/moves", body, key=sent["idempotency-key"]).status_code == 200
        route.abort()

    ben_api = ben.api
    ben.page.route("**/moves", lose_answer)
    ben.tap(starts("Sum:"), circle(5))
    ben.sees("Offline")
    ben.page.unroute("**/moves")
    with ben.page.expect_response("**/moves") as repeat:
        ben.page.reload()
    assert (repeat.value.status, repeat.value.request.headers["idempotency-key"]) == (200, keys[0])
    ben.settle()
    assert sum(line.startswith("Ben wrote") for line in ben_api.lines()) == 1


def test_a_sleeping_phone_closes_its_stream_and_catches_up_on_waking(pair):
    ana, ben = pair
    with ben.page.expect_event("requestfailed", lambda request: request.url.endswith("/events")):
        set_hidden(ben, True)
    write(ana, random.Random(1))
    ana.tap("Roll anyway")
    ana.sees("Roll 2 of 19")
    expect(ben.page.get_by_text("to catch up")).to_be_hidden()
    set_hidden(ben, False)
    ben.sees("1 roll to catch up")


def test_a_stream_that_goes_silent_is_noticed(pair, site):
    _, ben = pair
    site.process.send_signal(signal.SIGSTOP)
    try:
        expect(ben.page.get_by_text("Offline")).to_be_visible(timeout=30_000)
    finally:
        site.process.send_signal(signal.SIGCONT)
    expect(ben.page.get_by_text("Offline")).to_be_hidden()


def test_phones_ride_out_a_restart_of_the_server(pair, site):
    ana, ben = pair
    ben.tap(starts("Lower:"))
    site.close(signal.SIGKILL)
    ana.sees("Offline")
    ben.tap(circle(5))
    site.restart()
    ben.settle()
    expect(ana.page.get_by_text("Offline")).to_be_hidden()
    assert [turn["circle"] for turn in ben.api.own()["sheet"]["turns"]] == [5]


def test_a_second_scan_keeps_the_seat_and_a_new_phone_gets_it_back_with_one_tap_of_the_host(pair, device):
    ana, ben = pair
    write(ben, random.Random(1))
    ben.open(ana.api.view()["join_url"])
    expect(ben.page.get_by_role("group", name="Ben’s sheet")).to_be_visible()

    spare = device(f"/t/{ana.code}", 320)
    spare.tap("I am Ben")
    spare.sees("Hello again, Ben")
    ana.look("claim")
    ana.tap("Give the seat")
    expect(spare.page.get_by_role("group", name="Ben’s sheet")).to_be_visible()
    ben.sees("no longer has a seat")
    # Undo goes with the seat, and gives the same roll back.
    rolls = spare.api.view()["state"]["rolls"]
    spare.tap("Undo", starts("Ben wrote"))
    spare.sees("Pick a result")
    assert (written(spare), spare.api.view()["state"]["rolls"]) == (0, rolls)


def test_the_host_takes_over_or_removes_a_seat_that_everyone_waits_for(pair):
    ana, _ = pair
    write(ana, random.Random(1))
    ana.tap("Menu")
    ana.look("menu")
    ana.tap("Players", "Change Ben")
    ana.look("seat")
    ana.tap("Move the seat to this phone")
    ana.page.get_by_role("dialog", name="Ben").wait_for(state="detached")
    ana.tap("Close")
    expect(ana.control("Ben")).to_have_attribute("aria-pressed", "true")
    ana.look("two-seats")
    ana.tap("Menu", "Players", "Change Ben", "Remove from the game", "Remove")
    ana.settle()
    assert [seat["name"] for seat in ana.api.view()["seats"]] == ["Ana"]


def test_a_very_high_paper_total_is_asked_about_once(device):
    gran = device(width=320)
    set_table(gran, "Gran", "On paper")
    gran.api.start()
    ok(gran.api.post("/finish"))
    gran.tap("Enter Gran’s total", *"710", "Save")
    gran.sees("710 is very high")
    gran.look("trek-high-total")
    assert gran.api.view()["results"][0]["total"] is None
    gran.tap("Delete", "Save")
    gran.sees("Gran scores 71")
    gran.tap("Menu", "Correct something", "Gran’s total", *"201", "Save", "Yes, save 201")
    gran.sees("Gran scores 201")


def test_two_games_in_two_tabs_keep_apart(device):
    phone = device()
    set_table(phone, "Ana")
    phone.tap("Start", "Roll")
    first = phone.page
    phone.page = phone.context.new_page()
    set_table(phone.open("/"), "Zoe", "Kagkot")
    phone.tap("Start", "Roll")
    write(phone, random.Random(1))
    second, phone.page = phone.page, first
    for page, name in [(first, "Ana"), (second, "Zoe")]:
        page.reload()
        expect(page.get_by_role("group", name=f"{name}’s sheet")).to_be_visible()
    assert written(phone) == 0
    phone.open("/")
    expect(phone.page.locator(".own-tables li")).to_have_count(2)
    phone.look("home-with-tables")


def test_the_home_page_opens_on_joining_and_on_unfinished_tables(device, width):
    phone, codes = device(width=width), []
    for finished in (False, True, True):
        set_table(phone, "Ana")
        codes.append(phone.code)
        phone.tap("Start")
        phone.sees("Ready")
        if finished:
            ok(phone.api.post("/finish"))
        # The page notes the status a moment after it draws it.
        noted = "([key, status]) => JSON.parse(localStorage[key]).status === status"
        phone.page.wait_for_function(noted, arg=[f"table:{codes[-1]}", "finished" if finished else "playing"])
        phone.open("/")
    tables = phone.page.locator(".own-tables li")
    expect(tables).to_have_count(1)
    expect(tables).to_contain_text(codes[0])
    expect(phone.page.get_by_label("Table code")).to_be_in_viewport(ratio=1)
    phone.look("home-unfinished")
    phone.tap("All 3")
    expect(tables).to_have_count(3)


def test_a_code_is_typed_in_any_case_and_a_wrong_one_is_named(device, site):
    table, phone = site.create("trek12"), device()
    phone.type("Table code", "ZZZZZ2")
    phone.tap("Join")
    phone.sees("No table has that code")
    phone.type("Table code", f" {table.code[:3].lower()} {table.code[3:]}")
    phone.tap("Join")
    phone.sees("Pull up a chair")


@pytest.mark.parametrize(
    ("module", "path", "taps", "drawn"),
    [
        ("rules.js", "/rules/trek12", [], "Fixed Lines"),
        ("rules.js", "/t/{}", ["Max"], "Free Solo: Max"),
        ("display.js", "/t/{}/screen", [], "19 rolls to come"),
        ("display.js", "/t/{}/replay", [], "Ana, on Dunai"),
    ],
    ids=["rules", "term", "screen", "replay"],
)
def test_a_part_that_cannot_be_loaded_says_so_and_then_comes_by_itself(device, module, path, taps, drawn):
    phone = device()
    set_table(phone, "Ana", "Solo, against Max")
    path = path.format(phone.code)
    if path.endswith("replay"):
        ok(phone.api.post("/finish"))
    phone.page.route(f"**/trek12/{module}", lambda route: route.abort())
    phone.open(path).tap(*taps)
    phone.sees("This part could not be loaded")
    phone.page.unroute(f"**/trek12/{module}")
    phone.sees(drawn)


@pytest.mark.parametrize("lost", ["everything", "**/*.css", "**/*.ftl"])
def test_a_term_that_was_tapped_offline_opens_on_reconnecting_with_no_reload(device, lost):
    phone = device()
    set_table(phone, "Ana", "Solo, against Max")
    phone.control("Max").wait_for()
    phone.page.evaluate("window.sameVisit = true")
    if lost == "everything":
        phone.context.set_offline(True)
    else:
        phone.page.route(lost, lambda route: route.abort())
    phone.tap("Max")
    phone.sees("This part could not be loaded")
    phone.context.set_offline(False)
    phone.page.unroute_all()
    phone.sees("Free Solo: Max")
    assert phone.page.evaluate(
        "sameVisit && Boolean(document.querySelector('link[href$=\"rules/style.css\"]').sheet)"
    )


def test_a_screen_asks_for_all_its_styles_at_once_and_is_not_drawn_without_them(device):
    phone, held = device(), []
    phone.page.route(re.compile(r"/parks/.*\.css"), lambda route: held.append(route))
    phone.tap(starts("Lay out a trail"))
    links = phone.page.locator("link[href^='/web/parks/']")
    expect(links.nth(2)).to_be_attached()
    for _ in range(500):
        phone.page.wait_for_timeout(30)  # lets Playwright hand over the requests
        if len(held) == links.count():
            break
    assert len(held) == links.count()
    expect(phone.page.get_by_text("How many players?")).to_be_hidden()
    for route in held:
        route.continue_()
    phone.sees("How many players?")


def test_a_full_table_says_so_until_its_game_is_under_way(device, site):
    host = site.create("parks", tracking="trail")
    for name in ("Ana", "Ben", "Cy", "Di", "Ed"):
        host.join(name)
    late = device(f"/t/{host.code}")
    late.sees("This table is full")
    host.start()
    late.sees("This game is under way")
