import random
import re

from playwright.sync_api import expect

from benchmarks.solo_effort import move_taps
from tests.browser.device import starts
from tests.browser.hiking import (
    BY_HAND,
    Looks,
    due,
    join,
    play,
    set_table,
    short_hike,
    tile,
    whole_trail_shows,
)
from tests.browser.tallying import tally
from tests.phones import ok


def shows_trail(phone, season, sites):
    phone.sees(season["season_effect"])
    for at, laid in enumerate(season["trail"], 1):
        site = sites[laid["site"]]
        weather = f". Weather: {laid['weather']}" if laid["weather"] else ""
        expect(tile(phone, at)).to_have_accessible_name(
            f"Site {at}, {site['name']}. {site['gives']}{weather}"
        )


def test_a_trail_is_laid_out_in_two_taps_and_outlasts_a_reload(device, site, width):
    phone = device(width=width)
    phone.tap(starts("Lay out a trail"))
    phone.sees("How many players?")
    phone.look("parks-party-size")
    phone.tap("5")
    phone.sees("Season 1 of 4")
    assert phone.taps == 2
    laid = ok(site.post("/parks/trails", {"players": 5, "seed": phone.page.url.split("/")[-2]}))
    shows_trail(phone, laid["seasons"][0], laid["sites"])
    phone.look("parks-laid-first")
    phone.tap("4")
    phone.page.reload()
    shows_trail(phone, laid["seasons"][3], laid["sites"])
    phone.look("parks-laid-last")
    phone.tap(phone.page.get_by_role("button", name=re.compile(r"^Site \d+, River")))
    expect(phone.top().get_by_role("heading")).to_contain_text("River")
    phone.open("/parks/trail/9/1/1").sees("How many players?")
    expect(phone.page.locator(".warning")).to_contain_text("from 1 to 5")


def test_players_who_shuffle_say_what_they_drew_and_the_app_places_the_weather(device, width):
    ana, looks = device(width=width), Looks("parks-setup")
    ben = join(device(set_table(ana, "Ana", "Just the set-up", BY_HAND[0]), width), "Ben")
    ana.tap("Start")
    ben.sees("The host is laying the trail")
    for season in range(1, 5):
        laid = []
        while (decision := ana.api.decisions()[0])["kind"] == "lay_site":
            if len(laid) == 3:
                looks.once(ana, "laying", decision["prompt"])
            laid.append(decision["choices"][-1]["move"]["site"])
            play(ana, decision, decision["choices"][-1])
        state = ana.api.view()["state"]
        assert [it["site"] for it in state["trail"]][: len(laid)] == laid
        assert len(state["trail"]) == 5 + season
        shows_trail(ben, state, state["sites"])
        looks.once(ana, "season", "Setting up")
        ben.sees(state["season_end"][1])
        ana.tap(f"Start Season {season + 1}" if season < 4 else "Score the game")
        ana.settle()
    tally(ana, [5, 4])
    tally(ben, [3])
    ben.sees("Ana wins")


def test_three_phones_hike_a_whole_game_at_one_tap_a_turn(device, width):
    ana, rng, looks = device(width=width), random.Random(width), Looks("parks-trail")
    ana.open("/new/parks").sees("Who shuffles the tiles")
    ana.look("parks-set-a-table")
    path = set_table(ana.open("/"), "Ana", "The trail")
    phones = [ana, *(join(device(path, width), name) for name in ("Ben", "Cy"))]
    ana.tap("Move Cy up")
    ana.settle()
    ana.tap("Cy is the First Hiker")
    phones[1].sees("Cy is the First Hiker")
    ana.look("parks-lobby")
    ana.tap("Start")
    ana.sees("Cy’s turn")
    clients = [phone.api for phone in phones]
    assert [clients[0].view()["state"][key] for key in ("order", "camera")] == [[1, 3, 2], 1]
    expect(phones[2].page).to_have_title(starts("Your turn"))

    while (turn := due(clients))[2]["kind"] != "tally":
        index, view, decision = turn
        phone, state = phones[index], view["state"]
        before, choice = phone.taps, rng.choice(decision["choices"])
        looks.once(phone, decision["kind"], decision["prompt"])
        if decision["kind"] == "hike":
            choice = short_hike(decision, rng) if rng.random() < 0.7 else choice
            if state["season"] == 4 and state["season_untouched"]:
                looks.once(phone, "new-season", "Season 3 is over")
                whole_trail_shows(phone)
            if state["season"] == 4 and len(view["you"]["own"][0]["campfire_sites"]) > 2:
                looks.once(phone, "busy", decision["prompt"])
                looks.once(phones[index - 1], "waiting", state["last_turn"]["line"])
                whole_trail_shows(phone)
        play(phone, decision, choice)
        moves = [it["move"] for it in decision["choices"]]
        assert phone.taps - before == move_taps(moves, choice["move"], roomy=width == 390)

    looks.once(ana, "tally", "The last Season is over")
    for phone, parks in zip(phones, ([2], [5, 5], [3]), strict=True):
        tally(phone, parks)
    ana.sees("Ben wins")


def test_a_tile_warns_of_the_campfire_says_why_it_is_blocked_and_moves_before_the_answer(device):
    ana = device(width=320)
    set_table(ana, "Ana", "The trail")
    for name in ("Ben", "Abe", "Di", "Ed"):
        ana.api.join(name)
    ana.tap("Start")
    ana.sees("Ana · Move a Hiker")
    at = next(at for at, it in enumerate(ana.api.view()["state"]["trail"], 1) if it["site"] == "forest")
    ana.api.correct(type="hiker", seat=2, to=at, **{"from": 0})
    expect(tile(ana, at, "Ben’s Hiker. Hike here, using the Campfire").locator(".toll")).to_be_visible()
    ana.look("parks-five-on-one-phone")
    whole_trail_shows(ana)

    ana.api.correct(type="campfire", seat=1, lit=False)
    ana.tap(tile(ana, at, "your Campfire is out."))
    expect(ana.page.locator(".toast")).to_have_text("Someone is on that Site, and your Campfire is out.")

    ana.api.correct(type="campfire", seat=1, lit=True)
    ana.page.route("**/moves", lambda route: route.abort())
    ana.tap(tile(ana, at, "using the Campfire"))
    expect(tile(ana, at, "Ana’s Hiker and Ben’s Hiker")).to_be_visible()
    assert ana.api.view()["state"]["players"][0]["hikers"] == [0, 0]
    ana.page.unroute("**/moves")
    ana.sees("Ben · Move a Hiker")

    ana.api.correct(type="campfire", seat=1, lit=True)
    ana.api.correct(type="turn", seat=1)
    ana.tap("Tent")
    ana.sees("Ben · Move a Hiker")
    assert any(line.startswith("Ana stayed at the Forest") for line in ana.api.lines())


def test_the_lobby_neither_starts_solo_by_surprise_nor_drops_a_typed_name(device):
    ana = device(width=320)
    set_table(ana, "Ben", "The trail")
    ana.control("Play solo, against the Rangers").wait_for()
    ana.look("parks-lobby-alone")
    ana.tap("Add a player with no phone")
    ana.sees("2 players")
    ana.type("Another player on this phone", "Bea")
    ana.tap("Start")
    ana.sees("Move a Hiker")
    assert [seat["name"] for seat in ana.api.view()["seats"]] == ["Ben", "Player 2", "Bea"]
    expect(ana.page.locator(".party .piece")).to_have_text(["Bn", "P", "Ba"])
    ana.look("parks-shared-initials")


def test_the_longest_trail_keeps_each_german_name_on_one_line(device):
    phone = device("/parks/trail", 320, locale="de")
    phone.tap("5")
    phone.sees("Aufbau")
    phone.tap("4")
    phone.sees("Wasserfall")
    heights = phone.page.locator(".site-name").evaluate_all("all => all.map((it) => it.offsetHeight)")
    assert len(set(heights)) == 1
    phone.look("parks-laid-de")


def test_a_trail_shuffled_by_hand_gets_its_weather_and_is_found_again_from_home(device, site):
    phone = device(width=320)
    phone.tap("Lay out a trail", "By hand", "2", "Lodge", "Ocean")
    expect(tile(phone, 2)).to_have_accessible_name(starts("Site 2, Ocean"))
    phone.look("parks-laid-by-hand")
    phone.tap("Take back the last tile or card", "Vista", "Ocean", "Valley")
    phone.page.reload()
    phone.tap("Mountain")
    phone.sees("which Season card")
    phone.look("parks-laid-by-hand-card")
    phone.tap("Season of Snow")
    drawn = ["lodge", "vista", "ocean", "valley", "mountain", "snow"]
    laid = ok(site.post("/parks/trails/by-hand", {"players": 2, "drawn": drawn}))
    phone.tap("Home", "Back to my trail, Season 1")
    shows_trail(phone, laid["seasons"][0], laid["sites"])
    phone.tap("2", "River", "Home", "Back to my trail, Season 2")
    phone.sees("Season 2: which tile is Site 2?")

    phone.tap("Another trail", "The app", "3", "4")
    phone.sees("Season 4 of 4")
    address = phone.page.url
    phone.tap("Home", "Back to my trail, Season 4")
    expect(phone.page).to_have_url(address)


def test_players_pick_colours_that_all_see_and_a_phone_brings_its_own_to_the_next_table(device):
    ana = device()
    ana.tap("PARKS: Together", "Yellow", "Home")
    ben = join(device(set_table(ana, "Ana", "The trail"), 320), "Ben")
    expect(ben.page.locator(".seating .piece.yellow")).to_have_text("A")
    expect(ben.control("Change Ana’s colour")).to_have_count(0)
    ben.tap("Change Ben’s colour")
    ben.control("Green").wait_for()
    expect(ben.control("Yellow")).to_have_count(0)
    ben.look("parks-colours")
    ben.tap("Green")
    ana.tap("Start")
    expect(tile(ana, 0).locator(".piece.green")).to_have_text(["B", "B"])
    ben.open("/parks/solo").tap("Start hiking")
    expect(tile(ben, 0).locator(".piece.green")).to_have_count(2)
    expect(tile(ben, 0).locator(".ranger.black")).to_have_count(2)
