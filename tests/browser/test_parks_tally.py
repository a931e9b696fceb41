import pytest
from playwright.sync_api import expect

from companion_api.games.parks.cards.park_names import find_park
from tests.browser.device import starts
from tests.browser.tallying import cell, fill_column, pick, shows_totals, tally
from tests.parks.scenes import CARDS

QUESTION = "Who has the First Hiker Marker?"


def ranking(phone):
    phone.settle()
    return [(it["name"], it["rank"], it["total"]) for it in phone.api.view()["results"]]


def entered(points, photos=0, **values):
    parks = [{"points": it} for it in points]
    return {"type": "tally", "parks": parks, "photos": photos, "year_points": 0} | values


def name_column(phone, was, name):
    phone.tap(f"Name: {was}")
    phone.type("Name, if you like", name)


def name_parks(phone, *names):
    phone.tap("By name")
    for name in names:
        phone.type("Find a Park", name[:4])
        phone.tap(starts(name))


def nothing_is_covered(phone):
    """The whole pad and the whole of its open question are in view together."""
    boxes = phone.page.evaluate(
        "() => ['.pad', '.pad-dock'].map((it) => document.querySelector(it).getBoundingClientRect().toJSON())"
    )
    pad, dock = boxes
    assert pad["bottom"] <= dock["top"] + 1 or pad["right"] <= dock["left"] + 1, boxes
    assert pad["top"] >= 0
    assert max(pad["bottom"], dock["bottom"]) <= phone.page.viewport_size["height"] + 1, boxes


@pytest.fixture
def scoring(site):
    """A started table that only scores, with a client for each name. The first is the host."""

    def start(*names):
        host = site.create("parks", tracking="score").join(names[0])
        clients = [host, *(host.other().join(name) for name in names[1:])]
        host.start()
        return clients

    return start


@pytest.mark.parametrize("size", [320, 390, 568, 844])
def test_the_rules_tie_example_on_one_phone_from_the_home_page(device, size):
    phone = device(width=size)
    phone.tap("PARKS: Score")
    phone.sees("Tap each visited Park")
    assert phone.taps == 1
    nothing_is_covered(phone)

    name_column(phone, "Player 1", "Ann")
    phone.tap("OK")
    name_parks(phone, "Sequoia", "Olympic", "Acadia", "Yellowstone", "Congaree")
    if size == 320:
        phone.look("pad-names")
    phone.tap("That is all", "Next")
    pick(phone, "Photos", 5)
    phone.tap("Pick my card", starts("Year of Woods"))
    shows_totals(phone, 25)

    phone.tap("Next player")
    name_column(phone, "Player 2", "Ben")
    phone.tap("OK", *(f"A Park worth {points}" for points in (4, 4, 4, 4, 2, 2)))
    shows_totals(phone, 25, 20)
    nothing_is_covered(phone)
    phone.look("pad-parks")
    phone.tap("Next")
    pick(phone, "Photos", 2)
    phone.tap("Pick my card", starts("Year of Ascent"))
    shows_totals(phone, 25, 24)

    phone.tap("Show scores")
    phone.sees(QUESTION)
    nothing_is_covered(phone)
    assert phone.api.view()["results"] is None
    pick(phone, "First Hiker Marker", "Ben")
    phone.sees("Ben wins")
    phone.sees("visited Parks decide: 6 Parks to 5")
    phone.sees("Year of Woods pays 3")
    assert ranking(phone) == [("Ben", 1, 25), ("Ann", 2, 25)]
    phone.look("pad-results")


def test_a_tap_after_a_name_is_not_lost_and_more_players_follow_the_reveal(device):
    phone = device("/parks/score", 320)
    name_column(phone, "Player 1", "Ann")
    phone.look("pad-name")
    phone.tap("Next player", "A Park worth 5")
    expect(cell(phone, "Player 2", "Parks")).to_have_text("5")
    expect(cell(phone, "Ann", "Parks")).to_have_text("")
    phone.page.reload()
    fill_column(phone, [4], photos=1)
    tally(phone, [3], photos=0, marker="Ann", then="Show scores")
    phone.sees("Player 2 wins")

    phone.tap("Add a player")
    phone.type("Name, if you like", "Cy")
    phone.tap("OK")
    tally(phone, [5, 5], photos=3, then="Show scores")
    phone.sees("Cy wins")
    late = device(f"/t/{phone.code}")
    late.tap("Add a player")
    late.type("Name, if you like", "Maximiliane")
    late.tap("OK")
    tally(late, [2], photos=0)
    phone.sees("Cy wins")
    assert ranking(phone) == [("Cy", 1, 13), ("Player 2", 2, 10), ("Ann", 3, 4), ("Maximiliane", 4, 2)]

    phone.tap("Add a player", "OK", "A Park worth 2")
    expect(phone.control("Add a player")).to_have_count(0)
    nothing_is_covered(phone)
    phone.look("pad-five")
    nothing_is_covered(phone.resize(568))
    phone.resize(390).look("pad-five")
    phone.tap("Name: Player 5", "Remove")
    phone.tap("Remove")
    phone.sees("Cy wins")


def test_figures_stay_on_their_own_phone_and_the_marker_is_asked_once(device, scoring):
    ann, ben = (device().become(client) for client in scoring("Ann", "Ben"))
    tally(ben, [5, 4], photos=3, marker="Ben")
    ben.sees("Saved")
    ben.sees("Waiting for Ann")
    expect(ann.page.locator(".pad tfoot td").last).to_have_text("Done")
    expect(ann.page.locator(".pad td:last-child")).to_have_text(["", "", "", "", "Done"])
    expect(cell(ann, "Ben", "Parks")).to_have_count(0)

    # A player's own tally is corrected in place, with no undo, and a draft does not pass for saved.
    ben.tap(cell(ben, "Ben", "Parks"), "A Park worth 2", "Close")
    ben.sees("Not saved")
    ben.look("pad-unsaved")
    ben.tap("Save")
    ben.sees("Ben’s tally is saved.")

    fill_column(ann, [5, 5], photos=4)
    ann.tap("Show scores")
    ann.sees("Ben wins")
    shows_totals(ann, 14, 15)

    ann.tap(cell(ann, "Ann", "Marker"))
    pick(ann, "First Hiker Marker", "Ann")
    ben.sees("Ann wins")
    shows_totals(ben, 15, 14)
    expect(cell(ben, "Ann", "Parks")).to_have_count(0)

    # Two phones correct one column at once, and both corrections stand.
    ann.tap(cell(ann, "Ben", "Parks"), "Take back the last Park")
    ben.tap(cell(ben, "Ben", "Photos"))
    pick(ben, "Photos", 9)
    ben.settle()
    ann.tap("Save", "Other points", "Minus", "2", "Save")
    shows_totals(ben, 13, 18)


def test_no_winner_is_named_until_the_marker_and_a_tie_s_parks_are_known(device, scoring):
    host, other = scoring("Ann", "Ben")
    other.move(entered([4] * 5, 2))
    host.move(entered([2]))
    ann, screen = device(width=320).become(host), device(f"/t/{host.code}/screen", 1920)
    for each in (ann, screen):
        each.sees(QUESTION)
        expect(each.page.locator(".place, .winner")).to_have_count(0)
        expect(each.page.get_by_text("wins")).to_have_count(0)
    ann.look("pad-marker")
    pick(ann, "First Hiker Marker", "Nobody")
    ann.sees("Ben wins")

    ann.tap(cell(ann, "Ann", "Parks"), "Subtotal", "2", "1")
    ann.look("pad-subtotal")
    ann.resize(568).look("pad-subtotal")
    ann.resize(320)
    ann.tap("Save")
    ann.settle()
    expect(ann.page.get_by_text("how many Parks?")).to_have_count(0)
    ann.tap(cell(ann, "Ann", "Year"))
    expect(ann.control("Pick my card")).to_have_count(0)
    ann.tap(cell(ann, "Ann", "Photos"))
    pick(ann, "Photos", 1)
    for each in (ann, screen):
        each.sees("Level on points: count the Parks")
    pick(ann, "how many Parks?", 2)
    ann.sees("Ann: A subtotal of 21 cannot come from 2 Parks.")
    ann.tap("Discard changes")
    pick(ann, "how many Parks?", 6)
    ann.sees("Ann wins")
    screen.page.keyboard.press("Space")
    screen.sees("Ann wins")


def test_a_fault_is_said_at_once_on_its_own_column(device):
    phone = device("/parks/score", 320)
    name_parks(phone, "Zion")
    phone.tap("That is all")
    fill_column(phone, [])
    phone.tap("Next player")
    name_parks(phone, "Zion")
    twice = "Zion is entered twice, by Player 1 and Player 2."
    expect(phone.top().get_by_text(twice)).to_be_visible()
    phone.tap("That is all")
    expect(cell(phone, "Player 2", "Parks")).to_have_accessible_description(twice)
    phone.tap("Take back the last Park", "A Park worth 3", "Next")
    pick(phone, "Photos", 0)
    phone.tap("Pick my card", starts("Year of Light"))
    phone.look("pad-count")
    pick(phone, "How many visited Parks showing sun", 5)
    expect(cell(phone, "Player 2", "Year")).to_have_accessible_description(
        "Player 2: The count for the Year card is 5, but only 1 Park was visited."
    )
    expect(phone.page.locator(".pad .at-fault")).to_have_count(1)
    expect(phone.control("Show scores")).to_be_disabled()
    phone.look("pad-fault")
    phone.tap(cell(phone, "Player 2", "Year"), "Change the count", "1")
    expect(phone.control("Show scores")).to_be_enabled()


def test_a_park_that_another_phone_has_entered_is_refused_on_the_column(device, scoring):
    host, other = scoring("Ann", "Ben")
    host.move(entered([], parks=["zion"], first_hiker=True))
    ben = device().become(other)
    name_parks(ben, "Zion")
    ben.tap("That is all")
    tally(ben, [5], photos=1)
    expect(cell(ben, "Ben", "Parks")).to_have_accessible_description("Zion is entered twice, by Ann and Ben.")
    ben.tap(cell(ben, "Ben", "Parks"))
    name_parks(ben, "Zion")
    ben.tap("That is all", "Next", "Done")
    ben.sees("Ben wins")


def test_one_player_gets_the_solo_rating_even_from_a_lobby_and_an_older_draft(device, site):
    host = site.create("parks", tracking="score").join("Ann")
    phone = device()
    draft = {"parks": [{"points": 5}] * 4, "photos": 4, "year_points": 2, "first_hiker": None, "ready": False}
    keep = "([key, draft]) => localStorage[key] = JSON.stringify(draft)"
    phone.page.evaluate(keep, [f"draft:{host.code}:tally:1", draft])
    phone.become(host).tap("Show scores", "Nobody")
    phone.sees("The rating for 25 to 29")


def test_the_page_finds_whatever_the_api_accepts_and_parts_of_names(device):
    spellings = ["Great Smoky Mtns", "Mt. Rainier N.P.", "King's Canyon", "wrangell saint elias", "\uff3aion"]
    spellings += ["yellow stone", "The Rocky Mts", "Laßen Volcanic", "National Park of American Samoa"]
    for park in CARDS.parks.values():
        spellings += [park.id, f" {park.name.upper()} Nat'l Park ", park.name.replace(" ", "_")]
    meant = {typed: find_park(CARDS, typed).id for typed in spellings}
    meant |= {"smoky": "great-smoky-mountains", "stone": "yellowstone", "gr sm mtn": "great-smoky-mountains"}
    phone = device("/parks/score")
    found = phone.page.evaluate(
        """async (spellings) => {
            const { matching } = await import("/web/parks/names.js");
            const { parks, park_spelling } = await (await fetch("/api/v1/parks/cards")).json();
            return spellings.map((typed) => matching(parks, typed, park_spelling).map(({ id }) => id));
        }""",
        list(meant),
    )
    assert [typed for typed, ids in zip(meant, found, strict=True) if meant[typed] not in ids] == []
    assert max(map(len, found)) <= 2
    phone.tap("By name")
    phone.type("Find a Park", "Great Smoky Mtns")
    expect(phone.top().locator(".park-names button")).to_contain_text(["Great Smoky Mountains"])
