import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import starts
from tests.browser.hiking import due, tile
from tests.browser.tallying import cell, pick, shows_totals, tally
from tests.parks.scenes import CARDS
from tests.phones import ok

SITES = ["forest", "mountain", "valley", "ocean", "vista", "lodge"]
END = len(SITES) + 1


@pytest.fixture
def seated(device, site):
    """A started table on `SITES` with Ana to move. Gives a phone for each name; the first is the host."""

    def start(*names, season="flowers", tracking="full", **options):
        host = site.create("parks", tracking=tracking, trail="table", seasons="table", **options)
        clients = [host.join(names[0]), *(host.other().join(name) for name in names[1:])]
        host.start()
        for seat in range(1, len(names) + 1) if tracking == "full" else ():
            host.correct(type="canteens", seat=seat, canteens=[])
        for laid in SITES:
            host.move({"type": "lay_site", "site": laid})
        host.move({"type": "draw_season", "season_card": season})
        phones = [device(width=320) for _ in names]
        for phone, client in zip(phones, clients, strict=True):
            phone.become(client).sees("Season of")
        return phones

    return start


def correcting(phone, topic):
    phone.tap("Menu", "Correct something", starts(topic))


def give(phone, **tokens):
    phone.api.correct(type="tokens", seat=1, tokens=tokens)
    held = ", ".join(f"{count} {kind}" for kind, count in tokens.items())
    expect(phone.page.locator(".dock .counts")).to_have_accessible_name(held)


def state(phone):
    phone.settle()
    return phone.api.view()["state"]


def test_the_host_puts_the_trail_right(seated):
    ana, ben = seated("Ana", "Ben", season="rain")
    ana.tap("Menu", "Correct something")
    ana.sees("Track less")
    ana.look("parks-corrections")
    ana.tap(starts("Move a piece"), tile(ana, 0, "Lift Ben’s Hiker"), tile(ana, 3, "Put it here"))
    assert [it["hikers"] for it in state(ana)["players"]] == [[0, 0], [0, 3]]
    ana.look("parks-correct-piece")

    ana.tap("Something else", "Weather", tile(ana, 1, "Change to sun"), tile(ana, 3, "Change to no weather"))
    assert [it["weather"] for it in state(ana)["trail"][:3]] == ["sun", "sun", None]

    ana.tap("Something else", "The order of the Sites", tile(ana, 1), tile(ana, 2))
    ana.settle()
    ana.tap(tile(ana, 6))
    ana.look("parks-correct-sites")
    ana.tap("River")
    assert [it["site"] for it in state(ana)["trail"]] == ["mountain", "forest", *SITES[2:5], "river"]

    ana.tap("Something else", starts("Turn and markers"))
    ana.look("parks-correct-markers")
    answers = {"Whose turn": "Ben", "First Hiker Marker": "Ben", "Camera": "The supply"}
    for question, answer in (answers | {"Ben’s Campfire": "Out", "Face-up Parks": 1}).items():
        pick(ana, question, answer)
    now = state(ana)
    assert [now[key] for key in ("turn", "first_hiker", "camera", "park_tokens")] == [2, 2, None, 1]
    assert not now["players"][1]["campfire"]

    ana.tap("Something else", starts("The Trail End"))
    pick(ana, "This Season’s marker", "Won")
    pick(ana, "Gear discounts left", 0)
    assert [state(ana)["trail_end"][key] for key in ("marker_taken", "gear_discounts")] == [True, 0]
    ana.look("parks-correct-trail-end")

    ana.tap("Something else", "The Season card")
    ana.look("parks-correct-season")
    ana.tap(starts("Season of Wind"))
    ben.sees("Gear costs 1 sun less.")

    ben.tap("Menu", "Correct something")
    ben.sees("Ben’s tokens and Photos")
    for hosts_alone in ("Weather", "Track less", "Ana’s"):
        expect(ben.control(starts(hosts_alone))).to_have_count(0)


def test_a_player_puts_their_hand_right_and_the_tally_starts_from_it_when_tracking_drops(seated):
    ana, ben = seated("Ana", "Ben")
    correcting(ben, "Ben’s tokens")
    ben.tap("More forest", "More forest", "More wildlife", "More Photos")
    ben.look("parks-correct-tokens")
    ben.tap("Save")
    correcting(ben, "Ben’s cards")
    for held, letters, name in [
        ("Visited Parks", "zi", "Zion"),
        ("Reserved Parks", "de", "Denali"),
        ("Gear", "te", "Tent"),
    ]:
        ben.tap(f"Add to {held}")
        ben.type("Find a card", letters)
        ben.tap(starts(name))
        ben.settle()
    ben.tap("gain 2 sun", "Filled")
    ben.settle()
    ben.look("parks-correct-cards")
    ben.tap("Remove Tent", "Something else", "Ben’s Year card", starts("Year of Peaks"))
    hand = state(ben)["players"][1]
    assert (hand["tokens"]["forest"], hand["tokens"]["wildlife"], hand["photos"]) == (2, 1, 1)
    assert (hand["parks"], hand["reserved"], hand["gear"]) == (["zion"], ["denali"], [])
    assert hand["canteens"] == [{"id": "sun", "filled": True}]
    ben.sees(f"{ben.api.own()['reserved'][0]['short']} short")
    ben.page.locator(".hand").first.evaluate("hand => hand.scrollIntoView()")
    ben.look("parks-full-hand")
    ana.tap(ana.page.get_by_role("region", name="Ben").locator("summary"))
    ana.sees("Denali")
    expect(ana.page.get_by_text("Year of Peaks")).to_have_count(0)

    correcting(ana, "Track less")
    ana.look("parks-track-less")
    ana.tap(starts("Just the set-up"), "Start Season 2")
    ana.settle()
    host = ana.api
    while host.view()["state"]["phase"] == "hiking":
        host.move()
    expect(cell(ben, "Ben", "Parks")).to_have_text("4")
    ben.sees("Tap each visited Park")
    tally(ana, [2])
    correcting(ana, "Ana’s tally")
    ana.tap("A Park worth 5", "Save")
    ana.settle()
    assert [it["points"] for it in host.own()["tally"]["parks"]] == [2, 5]


def test_a_payment_is_proposed_and_can_be_changed(seated):
    [ana, _] = seated("Ana", "Ben", season="wind")
    give(ana, mountain=1, sun=2, wildlife=1)
    ana.tap(tile(ana, END, "Hike here"), starts("Visit Arches (Summer)"))
    ana.settle()
    proposal, *others = ana.api.decisions()[0]["choices"]
    assert proposal["move"]["pay"] == {"mountain": 1, "sun": 2}
    expect(ana.page.locator(".dock .primary")).to_have_accessible_name(proposal["label"])
    expect(ana.control(others[0]["label"])).to_have_count(0)
    ana.tap("Other tokens")
    ana.look("parks-full-other-payment")
    ana.tap(next(it["label"] for it in others if it["move"]["pay"] == {"sun": 2, "wildlife": 1}))
    assert {kind for kind, count in state(ana)["players"][0]["tokens"].items() if count} == {"mountain"}


def test_tokens_over_the_limit_are_discarded_in_one_tap(seated):
    [ana, _] = seated("Ana", "Ben")
    give(ana, forest=4, sun=4, water=4)
    ana.tap(tile(ana, 3, "Hike here"))
    ana.sees("discard 3")
    ana.look("parks-full-discard")
    ana.tap(starts("Discard"))
    assert sum(state(ana)["players"][0]["tokens"].values()) == 12


def test_a_card_s_true_cost_is_entered_on_the_spot_and_the_owner_keeps_it(seated, site):
    [ana, _] = seated("Ana", "Ben", season="wind")
    ana.open(f"/logbook#owner={site.owner_token}").page.wait_for_url("**/logbook")
    ana.page.go_back()
    give(ana, mountain=1, sun=1)
    ana.tap(tile(ana, END, "Hike here"), "Visit")
    ana.type("Find a card", "ar")
    ana.tap(starts("Arches (Summer)"), "Less sun", "More points", "Later games too")
    ana.look("parks-true-cost")
    ana.tap("Save", starts("Visit Arches (Summer) (3 points)"))
    assert state(ana)["players"][0]["score"] == 3 + 1
    ana.sees("Arches (Summer) · 3")
    assert ok(site.get("/parks/cards"))["corrected"] == ["arches-summer"]


def test_a_solo_player_puts_the_rangers_things_right(seated):
    [ana] = seated("Ana", tracking="trail")
    correcting(ana, "Turn and markers")
    pick(ana, "Tracker: water", 2)
    pick(ana, "First Hiker Marker", "The Rangers")
    ana.tap("Something else", starts("The Trail End"))
    pick(ana, "Reserving", "Closed")
    pick(ana, "The middle Park", "Discarded")
    ana.settle()
    ana.look("parks-correct-trail-end-solo")
    ana.tap("Something else", "The Gear piles", "Add to Cost 3", starts("Tent"))
    ana.settle()
    ana.look("parks-correct-piles")
    ana.tap("Something else", starts("A card’s true cost"), starts("Flashlight"), "More sun", "Save")
    for note in ("Rangers have the marker", "Reserving is closed", "No middle Park"):
        ana.sees(note)
    expect(ana.control("Ranger Tracker: 2 water")).to_be_visible()
    expect(ana.page.locator(".pile").last).to_contain_text("Tent")
    ana.settle()
    assert "Corrected: Flashlight costs 2 sun." in ana.api.lines()


def test_a_hiker_that_has_not_set_out_is_at_the_trailhead(seated):
    ana, ben = seated("Ana", "Ben", tracking="trail")
    ana.tap(tile(ana, 1, "Hike here"))
    ben.tap(tile(ben, 2, "Hike here"))
    ana.tap(tile(ana, 7, "Hike here"))
    expect(ana.page.locator(".which button small")).to_have_text(["Trailhead", re.compile(".")])
    ana.look("parks-two-hikers")


def test_the_host_s_correction_keeps_what_the_player_gained_meanwhile(seated):
    ana, bo = seated("Ana", "Bo")
    correcting(ana, "Bo’s tokens")
    ana.tap("More wildlife", "More water")
    bo.api.correct(type="tokens", seat=2, tokens={"water": 3})
    expect(ana.top().get_by_role("group", name="water").locator("output")).to_have_text("4")
    ana.tap("Less water", "Save")
    assert {kind: n for kind, n in state(ana)["players"][1]["tokens"].items() if n} == {
        "water": 3,
        "wildlife": 1,
    }


def test_holdings_and_the_year_card_are_corrected_from_the_results(seated):
    ana, ben = seated("Ana", "Ben")
    clients = [ana.api, ben.api]
    while (turn := due(clients))[2]:
        index, _, decision = turn
        clients[index].move(decision["choices"][-1]["move"], decision)
    ana.sees("Step through")
    for kind in ("parks", "reserved"):
        for seat in (1, 2):
            ana.api.correct(type=kind, seat=seat, parks=[])
    ana.api.correct(type="reserved", seat=2, parks=["haleakala"])
    before = {it["seat"]: it for it in ana.api.view()["results"]}
    ben.tap(cell(ben, "Ben", "Parks"))
    ben.control("Haleakala was visited").wait_for()
    ben.look("parks-correct-from-results")
    ben.tap("Haleakala was visited")
    assert [state(ben)["players"][1][key] for key in ("parks", "reserved")] == [["haleakala"], []]
    ana.tap(cell(ana, "Ben", "Photos"), "More Photos", "Save")
    shows_totals(ana, before[1]["total"], before[2]["total"] + CARDS.parks["haleakala"].points + 1)
    correcting(ana, "Ana’s Year card If the wrong one was named")
    ana.tap(starts("Year of Woods"))
    ana.settle()
    assert clients[1].lines()[-1] == "Corrected: Ana's Year card is Year of Woods."


def test_a_card_is_found_by_its_name_as_people_type_it(seated):
    [ana] = seated("Ana")
    correcting(ana, "A card’s true cost")
    for typed, name in [
        ("Zion National Park", "Zion"),
        ("zion nat", "Zion"),
        ("Mt. Rainier", "Mount Rainier"),
        ("Haleakalā", "Haleakala"),
        ("wrangell st elias", "Wrangell-St. Elias"),
        ("park", "Park Pass"),
    ]:
        ana.type("Find a card", typed)
        expect(ana.top().locator(".card-face")).to_contain_text([name])
        expect(ana.top().locator(".card-face")).to_have_count(1)


def test_a_change_of_language_keeps_the_correction_that_is_open(seated):
    [ana] = seated("Ana")
    correcting(ana, "Ana’s tokens and Photos")
    ana.tap("More forest")
    # The panel covers the menu, but a language chosen just before may still be arriving.
    ana.page.evaluate("import('/web/core/words.js').then((words) => words.chooseLanguage('de'))")
    ana.sees("Marker und Fotos von Ana")
    ana.tap("Speichern")
    assert state(ana)["players"][0]["tokens"]["forest"] == 1


def test_a_german_phone_finds_gear_by_either_name(seated):
    [ana] = seated("Ana")
    ana.tap("Menu", "Deutsch", "Etwas korrigieren", starts("Die wahren Kosten"))
    materials = ok(ana.api.request("GET", "/materials", headers={"Accept-Language": "de"}))["materials"]
    compass = next(it for it in materials["gear"] if it["english_name"].startswith("Compass"))
    for typed in ("compass", "Kompass", "Kompaß"):
        ana.type("Karte suchen", typed)
        expect(ana.top().locator(".card-face").first).to_contain_text(
            compass["title"] + compass["english_name"]
        )
    ana.look("parks-find-de")
