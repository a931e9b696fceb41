import random

import pytest
from playwright.sync_api import expect

from tests.browser.device import starts
from tests.browser.hiking import Looks, by_hand, changes_hiker, due, play, short_hike, tile, whole_trail_shows
from tests.browser.tallying import tally


def set_off_an_event(phone):
    """Whatever is flipped, the first Ranger to move stops on a third sun."""
    api = phone.api
    for at in (1, 2, 3):
        api.correct(type="weather", at=at, weather="sun")
    api.correct(type="tracker", sun=2)
    phone.control("Ranger Tracker: 2 sun").wait_for()
    decision = api.decisions()[0]
    trail = api.view()["state"]["trail"]
    to = next(at for at in (4, 5, 6) if trail[at - 1]["site"] != "river")
    play(phone, decision, next(it for it in decision["choices"] if it["move"]["to"] == to))
    while (decision := api.decisions()[0])["kind"] != "event":
        play(phone, decision, decision["choices"][0])


def move_the_active_ranger(phone):
    phone.sees("Event: read the")
    at = phone.api.view()["state"]["event"]["at"]
    phone.sees(f"the one that reached Site {at}")
    phone.tap(tile(phone, at, "Lift a Ranger"))
    phone.look("parks-solo-event")
    whole_trail_shows(phone)
    phone.tap(tile(phone, at + 1, "Put it here"))
    phone.settle()
    phone.tap("Carry on")
    phone.settle()
    phone.sees("Put the event card under its deck")
    expect(phone.page.locator(".news", has_text="read the event")).to_have_count(0)
    assert phone.api.view()["state"]["rangers"] == [0, at + 1]
    assert any(line.startswith("The event moves a Ranger") for line in phone.api.lines())


@pytest.mark.parametrize(("width", "gear"), [(390, "app"), (320, "app"), (320, "table")])
def test_a_whole_solo_game_with_an_event_that_moves_a_ranger(device, width, gear):
    phone, rng, looks = device(width=width), random.Random(width), Looks(f"parks-solo-{gear}")
    phone.tap("PARKS: Solo")
    looks.once(phone, "options", "Who flips")
    by_hand(phone, *["Who flips the Rangers’ Gear"] * (gear == "table"))
    phone.tap("Start hiking")
    looks.once(phone, "first-trail", "Move a Hiker")
    assert phone.taps == 2 + (gear == "table")
    set_off_an_event(phone)
    move_the_active_ranger(phone)

    api = phone.api
    while (turn := due([api]))[2]["kind"] != "tally":
        _, view, decision = turn
        state, kind, before = view["state"], decision["kind"], phone.taps
        buys = [it for it in decision["choices"] if it["move"]["type"] == "buy_gear"]
        choice = short_hike(decision, rng) if kind == "hike" else rng.choice(buys or decision["choices"])
        if kind not in ("hike", "event"):
            looks.once(phone, kind, decision["prompt"])
        elif (
            kind == "hike"
            and (reply := state["ranger_move"])["season"] == state["season"]
            and not reply["event"]
        ):
            phone.sees(reply["sentence"])
            expect(phone.page.locator(".stride")).to_have_count(int(reply["to"] in state["rangers"]))
            if state["season"] == 4:
                looks.once(phone, "reply", decision["prompt"])
                whole_trail_shows(phone)
        for pile in state["piles"] if kind == "hike" else ():
            if pile["top"]:
                expect(phone.page.locator(".pile").nth(pile["cost"] - 1)).to_contain_text(pile["top"]["text"])
        play(phone, decision, choice)
        # So a plain round is one tap, or two with the flipped card's cost.
        assert phone.taps - before == 1 + changes_hiker(decision, choice["move"])

    tally(phone, [5, 4, 4, 3, 3], photos=5)
    phone.sees("The rating for")


@pytest.mark.parametrize(("origin", "cost", "legs"), [(0, 2, 1), (0, 3, 3), (2, 3, 3), (5, 1, 3)])
def test_the_rangers_arrow_follows_the_trail_and_hides_no_name(device, site, origin, cost, legs):
    host = site.create("parks", gear="table").join("Ana")
    host.start()
    for _ in range(2 if origin else 0):
        host.correct(type="ranger", to=origin, **{"from": 0})
    host.move({"type": "hike", "from": 0, "to": 7})
    host.move({"type": "visit_park"})
    host.move({"type": "flip_gear", "cost": cost})
    phone = device(width=320).become(host)
    lines = phone.page.locator(".stride line")
    expect(lines).to_have_count(legs)
    phone.look(f"parks-arrow-{origin}-{cost}")
    boxes = "all => all.map((it) => it.getBoundingClientRect().toJSON())"
    drawn, names = lines.evaluate_all(boxes), phone.page.locator(".site-name").evaluate_all(boxes)
    assert not [(line, name) for line in drawn for name in names if overlap(line, name)]
    reached, head = tile(phone, origin + cost).evaluate_all(boxes)[0], drawn[-1]
    assert overlap(head, reached)


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


def test_a_new_season_is_laid_out_before_the_rangers_start_it(device):
    phone = device("/parks/solo")
    phone.tap("Start hiking")
    phone.sees("Move a Hiker")
    api = phone.api
    api.correct(type="marker", seat=None)
    api.correct(type="hiker", seat=1, to=7, **{"from": 0})
    api.move({"type": "hike", "from": 0, "to": 7})
    api.move({"type": "visit_park"})
    phone.sees("New Season!")
    expect(phone.page.locator(".parks-play > :is(.news, .chores)")).to_contain_text(
        ["Last Season · ", "Season 1 is over", "Move a Ranger from the Trailhead"]
    )
    phone.look("parks-solo-new-season")


def test_bought_gear_stays_on_screen_and_opens_its_rule(device):
    phone = device("/parks/solo")
    phone.tap("Start hiking")
    phone.sees("Move a Hiker")
    phone.api.correct(type="pile", cost=3, gear=["journal-forest"])
    phone.sees("Parks cost 1 forest less.")
    phone.tap(tile(phone, 7, "Hike here"), starts("Buy Journal (forest) for"))
    phone.tap(phone.page.get_by_role("list", name="Players").get_by_role("button", name=starts("Journal")))
    expect(phone.top().get_by_role("heading")).to_contain_text("Journal")
    assert phone.api.own()["known"]["gear_cost"] == 3
    phone.tap("Close", starts("Season of"))
    expect(phone.top().get_by_role("heading")).to_have_text(phone.api.view()["state"]["season_name"])


def test_a_whole_game_by_keyboard_alone(device):
    phone, rng = device(), random.Random(1)
    phone.tap = lambda *targets: [
        phone.press(it if hasattr(it, "wait_for") else phone.control(it)) for it in targets
    ]
    phone.tap("PARKS: Solo", "Start hiking")
    phone.sees("Move a Hiker")
    api = phone.api
    while (decision := api.decisions()[0])["kind"] != "tally":
        play(phone, decision, rng.choice(decision["choices"]))
        if api.view()["state"]["phase"] == "hiking":
            expect(phone.page.locator("[data-next]:focus, .dock button:focus")).to_have_count(1)
    tally(phone)
    phone.sees("The rating for")
