"""Whole games on a phone in flight mode, in a browser that has been restarted since its one visit."""

import random

from playwright.sync_api import expect

from tests.browser.climbing import write
from tests.browser.device import starts
from tests.browser.hiking import play, short_hike
from tests.browser.tallying import fill_column, pick, tally
from tests.logbook.evenings import Owner, export
from tests.phones import ok


def solo_parks(phone, rng):
    phone.tap("PARKS: Solo", "Start hiking")
    phone.sees("Move a Hiker")
    phone.page.reload()
    api = phone.ready().api
    expect(phone.control("Invite")).to_have_count(0)
    while (decision := api.decisions()[0])["kind"] != "tally":
        hiking = decision["kind"] == "hike"
        play(phone, decision, short_hike(decision, rng) if hiking else decision["choices"][0])
    tally(phone, [5, 4, 3], photos=5)


def four_tallies(phone, rng):
    phone.tap("PARKS: Score")
    for then in (*["Next player"] * 3, "Show scores"):
        fill_column(phone, rng.choices(range(2, 6), k=2), photos=rng.randrange(4))
        phone.tap(then)
    pick(phone, "First Hiker Marker", "Nobody")


def ascent(phone, rng):
    phone.tap("Trek 12: Solo")
    api = phone.api
    while (view := api.view())["status"] == "playing":
        kinds = {decision["kind"] for decision in view["you"]["decisions"]}
        if "link_max" in kinds:
            phone.tap(phone.control(starts("Link to")).first)
        elif "write" in kinds:
            write(phone, rng)
        else:
            phone.tap("Roll")
        phone.settle()


def test_solo_parks_a_tally_and_an_ascent_are_played_offline_and_score_as_on_a_server(pocket, server):
    phone, rng = pocket().open("/"), random.Random(1)
    for game, scores in ((solo_parks, 1), (four_tallies, 4), (ascent, 2)):
        game(phone, rng)
        phone.sees("Step through")
        view = phone.api.view()
        assert len(view["results"]) == scores
        assert ok(server.post("/imports", data=export(phone.api).data), 201)["results"] == view["results"]
        phone.tap("Home")
    assert len(Owner(phone.site).codes()) == 3
