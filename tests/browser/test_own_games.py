"""A solo player's own games, kept on their phone."""

from playwright.sync_api import expect

from tests.browser.device import starts

REMEMBER = "([key, table]) => localStorage[key] = JSON.stringify(table)"


def scored(points):
    return {"type": "tally", "parks": [], "photos": points, "year_points": 0, "first_hiker": False}


def finished(site, points, name="Ana"):
    player = site.create("parks", tracking="score").join(name)
    player.start()
    player.move(scored(points))
    return player


def remembers(phone, player):
    """As a phone did before it kept any results."""
    table = {"code": player.code, "token": player.token, "game": "parks", "status": "finished", "at": 1}
    phone.page.evaluate(REMEMBER, [f"table:{player.code}", table | {"names": ["Ana"]}])


def totals(phone):
    return phone.page.locator(".own-games .total")


def test_results_compare_with_earlier_games_and_follow_a_correction_and_an_undo(device, site):
    phone = device()
    for points in (18, 27, 22):
        remembers(phone, finished(site, points))
    remembers(phone, finished(site, 40, "Ben"))
    latest = finished(site, 25)
    phone.become(latest)
    phone.sees("Number 2 of your 4 games, 2 points off your best.")
    latest.correct(**scored(31), seat=1)
    phone.sees("Your best yet, by 4 points!")
    phone.look("parks-solo-compared")

    phone.tap("My solo games")
    phone.type("Your name", "Ana")
    phone.tap("Keep my name")
    expect(totals(phone)).to_have_count(4)
    assert sorted(totals(phone).all_inner_texts()) == ["18", "22", "27", "31"]
    expect(phone.page.locator(".own-figures dd")).to_have_text(["4", "31", "24.5"])
    expect(phone.page.locator(".ladder .badge")).to_have_text(["1 game"] * 4)
    for width in (390, 320, 844):
        phone.resize(width).look("own-games")
    phone.tap("Ben")
    expect(totals(phone)).to_have_text(["40"])
    phone.tap("Ana", starts("Remove the 18"), "Remove", starts("31"))

    phone.sees("Your best yet")
    latest.undo()
    latest.undo()
    expect(phone.page.locator(".compared")).to_have_count(0)
    phone.tap("Home", "My solo games")
    expect(phone.page.locator(".own-figures dd")).to_have_text(["2", "27", "24.5"])
    phone.tap("Play solo")
    expect(phone.page.get_by_label("My name")).to_have_value("Ana")
