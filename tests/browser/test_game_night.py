import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import join, set_table, write
from tests.browser.device import starts

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"


def play_out(phones):
    """Plays the rest through the API."""
    while waiting := [phone for phone in phones if phone.decisions()]:
        waiting[-1].move()


def fits_the_screen(screen):
    assert screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_table_screen_beside_two_phones_and_then_play_again(device):
    rng, ana = random.Random(1), device()
    path = set_table(ana, "Ana")
    screen = device(path, 1920)
    screen.tap("Menu", starts("Table screen"))
    ben = join(device(path), MARKUP)
    expect(screen.page.locator(".names li")).to_have_text(["Ana", MARKUP])
    screen.look("screen-lobby")
    ana.tap("Start", "Roll")
    screen.sees("2 still thinking")
    expect(ben.page).to_have_title("Your turn · Trek 12")
    write(ben, rng)
    expect(ben.page).to_have_title("Trek 12")
    expect(screen.page.locator(".names .due")).to_have_text(["Ana"])
    for _ in range(17):
        ana.api.move(decision=next(it for it in ana.api.decisions() if it["kind"] == "roll"))
    expect(screen.page.locator(".earlier li")).to_have_count(17)
    screen.look("screen-trek")
    fits_the_screen(screen)

    play_out([ana.api, ben.api])
    first, last = (screen.page.locator(".podium li").nth(index) for index in (0, 1))
    expect(last).to_be_visible()
    expect(first).to_be_hidden()
    expect(screen.page.locator(".reveal h2")).to_contain_text("win", timeout=30_000)
    totals = [str(result["total"]).replace("-", "−") for result in ana.api.view()["results"]]
    expect(screen.page.locator(".podium .total")).to_have_text(totals)
    columns = "row => [...row.querySelectorAll('.shares > *')].map((it) => it.offsetLeft)"
    assert first.evaluate(columns) == last.evaluate(columns)
    expect(screen.page.locator(".last-roll").get_by_text("Sum")).to_be_visible()
    screen.look("screen-reveal")
    fits_the_screen(screen)

    ben.tap("Menu", "What has happened")
    ben.sees(f"{MARKUP} joined")
    ben.look("log")
    for each in (ana, ben, screen):
        assert each.page.locator("img[src=x], b b").count() == 0

    old = ana.code
    ana.tap("Play again")
    for each in (ana, ben, screen):
        each.page.wait_for_url(lambda url: old not in url)
        each.sees("2 players")
    assert ana.code == ben.code == screen.code
    assert (ben.api.view()["you"]["seats"], ana.api.view()["you"]["host"]) == ([2], True)
    # The old game can still be opened.
    ben.open(f"/t/{old}").sees("The next game")


def test_the_table_screen_holds_fifty_and_the_host_rolls_with_the_space_bar(device):
    laptop = device(width=1920)
    laptop.tap(starts("Just the dice"), "Dunai", "Menu", starts("Table screen"))
    host, rng = laptop.api, random.Random(1)
    phones = [host.other().join(f"Climber {number}") for number in range(1, 51)]
    laptop.sees("Climber 50")
    laptop.page.keyboard.press("Space")
    laptop.sees("50 still thinking")
    fits_the_screen(laptop)
    for phone in phones[::3]:
        phone.move()
    laptop.sees("33 still thinking")
    laptop.look("screen-fifty")
    fits_the_screen(laptop)

    while host.decisions():
        host.move()
    for phone in phones:
        decisions = phone.decisions()
        while decisions:
            decisions = phone.move(rng.choice(decisions[0]["choices"])["move"], decisions[0])["you"][
                "decisions"
            ]
    laptop.sees("The scores")
    laptop.page.keyboard.press("Space")
    expect(laptop.page.locator(".reveal h2")).to_contain_text("win")
    laptop.look("screen-reveal-many")
    fits_the_screen(laptop)


def test_nobody_wins_while_a_paper_total_is_awaited(device):
    gran = device()
    path = set_table(gran, "Gran", "On paper")
    host = gran.api
    ana = host.other().join("Ana")
    host.start()
    while host.view()["status"] != "finished":
        (ana if ana.decisions() else host).move()
    screen = device(f"{path}/screen", 1920)
    headings = gran.page.locator("main > :not(.unseen)").first, screen.page.locator(".reveal h2")
    for heading in headings:
        expect(heading).to_have_text("Ana leads Provisional: waiting for Gran’s total")
    expect(gran.page.locator(".dice.large")).to_have_count(0)
    for each in (gran.page.get_by_text("The last roll"), gran.control("Enter Gran’s total")):
        expect(each).to_be_in_viewport()
    gran.look("trek-awaited")
    screen.look("screen-awaited")

    gran.tap("Enter Gran’s total", *"171", "Save")
    for heading in headings:
        expect(heading).to_have_text("Gran wins")
    expect(gran.page.locator(".ranking + button")).to_have_text("Add a paper player")


def test_an_expedition_level_on_stars_says_what_decided_it(device, site):
    host = site.create("trek12", mode="expedition")
    ana, ben = (host.other().join(name, paper=True) for name in ("Ana", "Ben"))
    totals = {ana: [54, 64, 20], ben: [51, 45, 38]}
    host.start()
    while host.view()["status"] != "finished":
        phone = next(it for it in (ana, ben, host) if it.decisions())
        due = phone.decisions()[0]["kind"] == "total"
        phone.move({"type": "total", "total": totals[phone].pop(0)} if due else None)
    phone, screen = device(f"/t/{host.code}"), device(f"/t/{host.code}/screen", 1920)
    for each in (phone, screen):
        each.sees("Ana wins the Expedition Level on stars; 138 points to 134")
    expect(screen.page.locator(".shares > :last-child b")).to_have_text(["138", "134"])
    screen.look("screen-level")
    fits_the_screen(screen)


def test_a_turn_vibrates_and_makes_no_sound_until_that_is_turned_on(device):
    phone = device()
    set_table(phone, "Ana")
    phone.page.evaluate(
        """() => {
          window.signals = [];
          navigator.vibrate = () => signals.push("buzz");
          OscillatorNode.prototype.start = () => signals.push("chime");
          OscillatorNode.prototype.stop = () => {};
        }"""
    )
    phone.tap("Start", "Roll")
    phone.page.wait_for_function("() => signals.length > 0")
    write(phone, random.Random(1))
    assert phone.page.evaluate("signals.splice(0)") == ["buzz"]
    phone.tap("Menu", "Sound on my turn: off", "Close")
    phone.page.evaluate("signals.length = 0")
    phone.tap("Roll")
    phone.page.wait_for_function("() => signals.join() === 'buzz,chime'")
    # Plain HTTP has no Wake Lock, so a video keeps the screen on.
    phone.page.wait_for_function(
        "() => !navigator.wakeLock && document.querySelector('video').currentTime > 0"
    )


def test_a_finished_game_is_stepped_through(device, site, width):
    host, ana = site.started("trek12", ["Ana"], sheet="kagkot")
    host.move()
    ana.move()
    ana.undo()
    play_out([host, ana])
    phone = device(f"/t/{host.code}", width)
    phone.tap("Step through")
    phone.sees("1 of 39")
    phone.tap("Next", "Next")
    phone.sees("Ana wrote")
    expect(phone.page.locator(".circle.filled")).to_have_count(1)
    phone.page.get_by_label("Move").fill("38")
    expect(phone.page.locator(".circle.filled")).to_have_count(19)
    phone.look("replay")


def test_the_rules_are_searched_and_a_term_opens_its_rule_in_the_game(device, width):
    phone = device("/rules", width)
    phone.type("Search the rules", "tie")
    expect(phone.page.locator("main section").first).to_contain_text(re.compile(r"\btie", re.I))
    expect(phone.page.get_by_role("heading", name="The end of a Season")).to_be_hidden()
    phone.type("Search the rules", "RIVER ranger")
    phone.sees("A Site with only a Ranger on it cannot be copied")
    expect(phone.page.get_by_role("heading", name="The Campfire")).to_be_hidden()
    phone.look("rules")
    phone.tap("Trek 12")
    phone.sees("Nothing says that")

    set_table(phone.open("/"), "Ana", "Solo, against Max")
    phone.tap("Max")
    phone.sees("single second-hand source")
    phone.look("rule")
    phone.tap("Close", "Roll")


@pytest.mark.parametrize(
    ("game", "query", "ruling"),
    [
        ("trek12", "ruling carry", "Cards held at the end of an ascent carry over"),
        ("trek12", "ruling held summit", "count toward the summit, the top score and the record"),
        ("trek12", "ruling stood", "as it stood when that ascent began"),
        ("trek12", "max honour", "never enters the roll of honour"),
        ("parks", "ruling older deck", "your older water goes first"),
    ],
)
def test_the_rules_page_marks_its_rulings_and_a_search_finds_one(device, game, query, ruling):
    phone = device(f"/rules/{game}")
    marked = phone.page.locator(".notice", has_text="Ruling.").filter(has_text=ruling)
    phone.tap(phone.page.locator("details", has=marked).locator("summary"))
    expect(marked).to_be_visible()
    phone.type("Search the rules", query)
    expect(phone.page.locator("main section")).to_have_count(1)
    expect(marked).to_be_visible()


@pytest.mark.parametrize(
    ("game", "topics", "drawn"),
    [
        ("parks", {"Weather": "The first Site gets none", "Every Canteen": "When you fill it"}, ".weather"),
        ("trek12", {"Fixed Lines": "The line 4-5-6-7", "Zones": "Three 6s score 8"}, ".rope"),
    ],
)
def test_the_rules_page_opens_on_its_contents_and_draws_its_examples(device, width, game, topics, drawn):
    phone = device(f"/rules/{game}", width)
    phone.sees("Solo: ")
    phone.look(f"rules-{game}")
    for topic, words in topics.items():
        expect(phone.page.get_by_text(words).first).to_be_hidden()
        phone.tap(phone.page.locator("summary").get_by_text(topic, exact=True))
        phone.sees(words)
    expect(phone.page.locator(f"[open] .example {drawn}")).to_have_count({"parks": 5, "trek12": 4}[game])
    phone.page.locator("[open] .example").first.scroll_into_view_if_needed()
    phone.look(f"rules-{game}-example")


def test_trek_12_is_played_by_keyboard_alone(device):
    phone = device()
    for name in ("Trek 12: Together", "Set the table", "Start"):
        phone.press(phone.control(name))
    for _ in range(19):
        expect(phone.control("Roll")).to_be_enabled()
        phone.press(phone.control("Roll"))
        phone.sees("Pick a result")
        phone.press(phone.page.locator("button.operation:enabled").first)
        phone.press(phone.control(starts("Circle")).last)
        phone.settle()
        if phone.control(starts("Link to")).count():
            phone.press(phone.control(starts("Link to")).first)
    phone.sees("Player 1 scores")


def test_the_api_reference_works_with_no_internet(device):
    phone = device("/docs", 1920)
    # Swagger UI takes seconds to lay out every shape of move, and far longer on a busy machine.
    phone.page.get_by_text("Answer a decision").click(timeout=90_000)
    phone.sees("An answered, undone or overtaken decision gets 409")
