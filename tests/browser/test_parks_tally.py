from playwright.sync_api import expect

from tests.browser.device import starts
from tests.browser.tallying import pick, tally


def ranking(phone):
    return [(it["name"], it["rank"], it["total"]) for it in phone.api.view()["results"]]


def test_four_players_tally_three_on_one_phone_and_one_on_their_own(device, width):
    host = device(width=width)
    host.tap("PARKS: Score")
    host.sees("Tap each visited Park")
    assert host.taps == 1
    expect(host.control("Show scores")).to_be_disabled()
    host.look("tally-empty")

    # The rules' own example: A by the Parks' names, and B by points, with the Year card worked out.
    host.type("Name, if you like", "Ana")
    host.tap("By name")
    for typed, name in [("seq", "Sequoia"), ("OLYMPIC National Park", "Olympic"), ("acádia", "Acadia")]:
        host.type("Find a Park", typed)
        host.tap(starts(name))
    host.tap(starts("Yellowstone"), starts("Congaree"))
    host.look("tally-names")
    host.tap("That is all")
    pick(host, "Photos", 5)
    host.tap("Pick my card")
    host.look("tally-years")
    host.tap(starts("Year of Woods"))
    host.look("tally-filled")
    host.tap("Next player")
    expect(host.control("Player 2")).to_have_attribute("aria-pressed", "true")
    host.tap(*(f"A Park worth {points}" for points in (4, 4, 4, 4, 2, 2)))
    pick(host, "Photos", 2)
    host.tap("Pick my card", starts("Year of Ascent"), "First Hiker Marker", "Next player")
    expect(host.control("Player 3")).to_have_attribute("aria-pressed", "true")

    guest = device(f"/t/{host.code}", width)
    guest.tap("Join")
    guest.tap("A Park worth 5", "A Park worth 5", "Pick my card", starts("Year of Peaks"))
    pick(guest, "Photos", 3)
    expect(guest.control("Done")).to_be_disabled()
    pick(guest, "How many mountain symbols", 6)
    guest.look("tally-count")

    tally(host, parks=[2, 3], photos=0, year=0, then="Show scores")
    host.sees("Waiting for Player 4")
    assert host.api.view()["results"] is None
    guest.tap("Done")
    for phone in (host, guest):
        phone.sees("Player 2 wins")
    assert ranking(host) == [("Player 2", 1, 25), ("Ana", 2, 25), ("Player 4", 3, 15), ("Player 3", 4, 5)]
    host.sees("visited Parks decide: 6 Parks to 5")
    guest.sees("Year of Peaks pays 2")
    host.look("tally-results")

    guest.tap("Correct Player 4’s tally", "A Park worth 2", "Save")
    expect(host.page.locator(".ranking .total")).to_have_text(["25", "25", "17", "5"])


def test_a_second_marker_is_named_and_the_tally_is_kept(device):
    host = device("/parks/score")
    guest = device(f"/t/{host.code}")
    guest.tap("Join")
    tally(host, marker=True, then="Show scores")
    host.sees("Waiting for Player 2")
    tally(guest, parks=[5], photos=1, marker=True)
    guest.sees("Only one player has the First Hiker Marker")
    guest.tap("First Hiker Marker", "Done")
    guest.sees("Player 1 wins")
    assert ranking(host) == [("Player 1", 1, 10), ("Player 2", 2, 6)]


def test_one_player_gets_the_solo_rating(device):
    phone = device("/parks/score")
    tally(phone, parks=[5, 5, 5, 5], photos=4, year=2, then="Show scores")
    phone.sees("The rating for 25 to 29")


def test_moving_the_marker_between_tallies_on_one_phone_is_said_aloud(device):
    host = device("/parks/score")
    tally(host, marker=True, then="Next player")
    host.sees("Player 1 has it")
    host.tap("First Hiker Marker")
    host.sees("The marker moves from Player 1 to Player 2.")
