import random
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from benchmarks.solo_effort import move_taps, season_taps, tally_taps
from tests.browser.device import starts
from tests.browser.hiking import Looks, answer, by_hand, due, play, short_hike, tile, whole_trail_shows
from tests.browser.speech import Ear
from tests.browser.tallying import tally

SIZES = (320, 390, 568, 844)
BOXES = "all => all.map((it) => it.getBoundingClientRect().toJSON())"
GREETING = ["I will read the game aloud."]


def solo(site, **options):
    ana = site.create("parks", **options).join("Ana")
    ana.start()
    return ana


def put(api, kind, to, origin=0):
    api.correct(type=kind, to=to, **{"from": origin}, **({"seat": 1} if kind == "hiker" else {}))


def flip(api, cost):
    api.correct(type="turn", seat=None)
    api.move({"type": "flip_gear", "cost": cost})
    return api.view()["state"]


def shows_brief(phone, lines):
    expect(phone.page.locator(".brief span")).to_have_text(lines)


def tile_boxes(phone):
    return phone.page.locator(".tile").evaluate_all(BOXES)


def test_a_whole_solo_game_from_home_takes_the_taps_that_the_benchmark_counts(device):
    phone, rng, looks = device(), random.Random(1), Looks("parks-solo")
    phone.tap("PARKS: Solo")
    looks.once(phone, "options", "Who flips")
    phone.tap("Start hiking")
    looks.once(phone, "first-trail", "Move a Hiker")
    assert phone.taps == 2

    api = phone.api
    while (turn := due([api]))[2]["kind"] != "tally":
        _, view, decision = turn
        state, kind, before = view["state"], decision["kind"], phone.taps
        # A Season in each size.
        phone.resize(SIZES[state["season"] - 1])
        buys = [it for it in decision["choices"] if it["move"]["type"] == "buy_gear"]
        choice = short_hike(decision, rng) if kind == "hike" else rng.choice(buys or decision["choices"])
        shows_brief(phone, state["ranger_news"]["brief"] if state["ranger_news"] else [])
        if kind not in ("hike", "event"):
            looks.once(phone, kind, decision["prompt"])
        for pile in state["piles"] if kind == "hike" else ():
            if pile["top"]:
                expect(phone.page.locator(".pile").nth(pile["cost"] - 1)).to_contain_text(pile["top"]["text"])
        play(phone, decision, choice)
        moves = [it["move"] for it in decision["choices"]]
        taps = move_taps(moves, choice["move"], roomy=phone.width in (390, 844))
        assert phone.taps - before == taps + season_taps(state, api.view()["state"])

    parks, before = [5, 4, 4, 3, 3], phone.taps
    tally(phone, parks, photos=5)
    assert phone.taps - before == tally_taps({"parks": parks})
    phone.sees("The rating for")
    phone.sees("Your first solo game here")


def test_the_trail_runs_one_way_and_the_reply_is_large_beside_its_arrow_at_every_size(device, site):
    ana = solo(site, gear="table")
    while ana.view()["state"]["season"] < 4:
        put(ana, "hiker", end := len(ana.view()["state"]["trail"]) + 1)
        put(ana, "hiker", end)
    put(ana, "ranger", 2)
    put(ana, "hiker", 3)
    ana.correct(type="weather", at=5, weather="sun")
    state = flip(ana, 3)
    name = state["sites"][state["trail"][4]["site"]]["name"]
    phone = device().become(ana)
    for width in SIZES:
        phone.resize(width)
        shows_brief(phone, [f"Front Ranger to the {name}.", "Its sun to the Tracker."])
        brief = phone.page.locator(".brief span").last
        assert brief.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= 22
        expect(brief).to_be_in_viewport(ratio=1)
        whole_trail_shows(phone)
        tiles = tile_boxes(phone)
        rightward = [b["left"] >= a["right"] and b["top"] == a["top"] for a, b in pairwise(tiles)]
        downward = [b["top"] >= a["bottom"] and b["left"] == tiles[0]["left"] for a, b in pairwise(tiles)]
        if width == 320:
            # Eleven tiles fit in no single line here, so they read like lines of text.
            assert all(one or other for one, other in zip(rightward, downward, strict=True))
        else:
            assert all(downward if width == 390 else rightward)
        if width > 390:
            assert tiles[-1]["right"] - tiles[0]["left"] > 0.95 * width
        legs = phone.page.locator(".stop").evaluate_all(
            "all => all.map((it) => it.querySelector('.stride')?.classList[1])"
        )
        assert legs == [None, None, "leaves", "passes", "passes", "reaches", *[None] * 5]
        names = phone.page.locator(".site-name").evaluate_all(BOXES)
        assert not [leg for leg in phone.page.locator(".stride").evaluate_all(BOXES) if overlaps(leg, names)]
        phone.look("parks-solo-reply", words=width in (320, 844))
    phone.resize(390).tap("Why?")
    phone.sees("The card costs 3, and your front Hiker is ahead of both.")
    expect(phone.top().get_by_role("heading").first).to_contain_text("Rangers")
    phone.look("parks-solo-why")


def overlaps(one, others):
    across = [it for it in others if one["left"] < it["right"] and it["left"] < one["right"]]
    return any(one["top"] < it["bottom"] and it["top"] < one["bottom"] for it in across)


def test_a_tile_moves_the_only_hiker_that_can_go_there_and_otherwise_asks_which(device, site):
    ana = solo(site, gear="table", trail="table")
    for name in ("lodge", "forest", "mountain", "valley", "ocean"):
        ana.move({"type": "lay_site", "site": name})
    put(ana, "hiker", 3)
    phone = device(width=320).become(ana)
    phone.tap(tile(phone, 2, "Hike here"), "Cost 1", tile(phone, 5, "Hike here"))
    assert ana.view()["state"]["players"][0]["hikers"] == [2, 3]
    phone.sees("Which Hiker?")
    phone.look("parks-which-hiker")
    phone.tap("From the Mountain (Site 3) to the Ocean (Site 5)")
    phone.sees("Flip the top Gear card")
    assert ana.view()["state"]["players"][0]["hikers"] == [2, 5]
    ana.correct(type="turn", seat=1)
    phone.tap("Tent", "Tent: stay at the Ocean (Site 5)")
    phone.settle()
    assert any(line.startswith("Ana stayed at the Ocean") for line in ana.lines())


def test_an_event_that_moves_a_ranger_to_the_trail_end_says_what_it_does_there(device, site):
    ana = solo(site, gear="table")
    ana.correct(type="weather", at=2, weather="sun")
    ana.correct(type="tracker", sun=2)
    flip(ana, 2)
    phone = device(width=320).become(ana)
    phone.sees("Read the event's sun row.")
    phone.sees("the one that reached Site 2")
    phone.tap(tile(phone, 2, "Lift a Ranger"))
    phone.look("parks-solo-event")
    whole_trail_shows(phone)
    phone.tap(tile(phone, 3, "Put it here"))
    phone.sees("Event: read the")
    shows_brief(phone, [])
    phone.settle()

    phone.tap(tile(phone, 3, "Lift a Ranger"), tile(phone, 7, "Put it here"))
    arrival = [
        "Front Ranger to the Trail End.",
        "Discard the middle Park. No refill.",
        "Camera to the supply.",
    ]
    shows_brief(phone, arrival)
    phone.resize(844).look("parks-solo-event-arrival")
    phone.tap("Why?")
    phone.sees("it acts by the last card, of cost 2")
    phone.tap("Close", "Carry on")
    shows_brief(phone, ["Event card under its deck. Turn up the next."])
    assert ana.view()["state"]["rangers"] == [0, 7]


def test_a_new_season_goes_step_by_step_aloud_and_outlasts_a_reload(device, site):
    ana = solo(site, gear="table")
    put(ana, "ranger", 7)
    put(ana, "ranger", 6)
    ana.correct(type="turn", seat=None)
    phone = device().become(ana)
    ear, heading = Ear(phone), phone.page.locator(".step h2")
    phone.tap("Read aloud")
    assert ear.hears() == GREETING

    def at_every_size(name):
        for width in (844, 568, 320, 390):
            phone.resize(width)
            expect(phone.control("Next")).to_be_in_viewport(ratio=1)
            phone.look(f"parks-season-{name}", words=width == 320)

    phone.tap("Cost 1")
    last = [
        "Last Ranger to the Trail End.",
        "Discard the left Park. No refill.",
        "Rangers take the marker.",
        "Both Rangers are home.",
        "Hikers follow, for one action.",
    ]
    shows_brief(phone, last)
    assert ear.hears() == last
    expect(tile(phone, 7, "a Ranger and a Ranger")).to_be_visible()
    at_every_size("last-move")

    phone.tap("Next")
    state = ana.view()["state"]
    assert ear.hears() == state["season_change"][:-1]
    phone.page.reload()
    expect(heading).to_have_text("Clear up")
    expect(phone.page.locator(".clearing li")).to_have_text(state["season_change"][:-1])
    at_every_size("clearing")
    assert ear.heard() == []

    phone.tap("Next")
    expect(heading).to_have_text("Lay out Season 2")
    assert ear.hears()[0] == state["season_change"][-1]
    expect(phone.page.locator(".tile")).to_have_count(9)
    at_every_size("new-trail")

    phone.tap("Next")
    phone.sees("The Rangers have the marker, so they start.")
    phone.tap("Cost 2")
    phone.settle()
    opening = ana.view()["state"]["ranger_move"]["brief"]
    shows_brief(phone, opening)
    assert ear.hears() == opening
    phone.tap("Undo", phone.page.locator("dialog .item").first)
    phone.sees("Flip the top Gear card")
    assert ear.heard() == []


def test_the_new_trail_is_shown_as_dealt_before_the_rangers_open_it_in_the_phone_s_language(device, site):
    ana = solo(site)
    phone = device(locale="fr-FR").become(ana)
    ear = Ear(phone)
    phone.tap("Lecture à voix haute")
    ana.correct(type="marker", seat=None)
    put(ana, "hiker", 7)
    put(ana, "hiker", 7)
    shows_brief(phone, ["Vos deux randonneurs sont arrivés.", "Les rangers suivent sans agir."])
    phone.tap("Suivant", "Suivant")
    phone.sees("Posez la saison 2")
    expect(phone.page.locator(".tile").first.locator(".ranger")).to_have_count(2)
    expect(phone.page.locator(".tile .weather")).to_have_count(6)
    expect(phone.page.locator(".stride")).to_have_count(0)
    phone.page.wait_for_function("() => sessionStorage.spoken.includes('Ajoutez')")
    ear.heard()
    phone.tap("Suivant")
    assert ear.hears()[0].startswith("Un ranger ")
    assert ear.locales == {"fr-FR"}
    expect(phone.page.locator(".brief span").first).to_be_in_viewport(ratio=1)
    expect(phone.page.locator(".stride.leaves")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("level", [None, "Just the set-up"])
def test_starting_a_table_alone_brings_the_rangers(device, level):
    phone = device()
    phone.tap("PARKS: Together", *([starts(level)] if level else []))
    phone.tap("Set the table", "Play solo, against the Rangers")
    expect(tile(phone, 0, "a Ranger and a Ranger")).to_be_visible()


def test_a_player_who_shuffles_names_the_tiles_between_clearing_up_and_the_weather(device):
    phone = device("/parks/solo")
    by_hand(phone, "Who shuffles the tiles")
    phone.tap("Start hiking")
    phone.sees("which tile is Site 1?")
    api = phone.api
    while api.decisions()[0]["kind"] == "lay_site":
        api.move()
    put(api, "hiker", 7)
    put(api, "hiker", 7)
    phone.tap("Next")
    phone.sees("Add one advanced Site")
    phone.tap("Next")
    while (decision := api.decisions()[0])["kind"] == "lay_site":
        answer(phone, decision, decision["choices"][-1])
    phone.sees("Lay out Season 2")
    phone.tap("Next")
    phone.sees("Move a Hiker")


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
