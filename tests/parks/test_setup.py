from collections import Counter

import pytest

from benchmarks.parks_table import GAME, HOST, ParksTable
from companion_api.games.chance import Chance
from companion_api.games.contract import Join, Leave, Start
from companion_api.games.parks.cards.catalogue import laid_out
from companion_api.games.parks.tokens import SYMBOLS, Tokens
from companion_api.games.parks.trail.sites import ADVANCED, with_weather
from tests.parks.scenes import CARDS, Scene, phone, refusal
from tests.sentences import said


def test_the_card_counts():
    assert len(CARDS.parks) == 48
    assert [sum(park.cost.held(symbol) for park in CARDS.parks.values()) for symbol in SYMBOLS] == [54] * 4
    assert Counter(gear.cost for gear in CARDS.gear.values() for _ in range(gear.copies)) == {
        1: 9,
        2: 16,
        3: 11,
    }
    assert (len(CARDS.seasons), len(CARDS.canteens), len(CARDS.years)) == (10, 5, 12)


def test_weather_repeats_from_the_second_site():
    weather = [tile.weather for tile in with_weather("abcdef", ["sun", "water", "sun"])]
    assert weather == [None, "sun", "water", "sun", "sun", "water"]


def test_the_last_sites_get_no_weather_when_the_supply_runs_short():
    weather = [tile.weather for tile in with_weather("abcdef", ["sun", "water"], Tokens(sun=1, water=5))]
    assert weather == [None, "sun", "water", None, "water", None]


@pytest.mark.parametrize("players", range(1, 6))
def test_each_season_keeps_the_sites_and_adds_an_advanced_one(players):
    for seed in range(20):
        seasons = said(laid_out(CARDS, players, Chance(bytes([seed]))))["seasons"]
        kept = {"forest", "mountain", "valley", "ocean", "vista"} | ({"waterfall"} if players > 3 else set())
        for season in seasons:
            sites = [tile["site"] for tile in season["trail"]]
            (added,) = set(sites) - kept
            assert added in ADVANCED
            assert len(sites) == len(kept) + 1
            kept = set(sites)
        assert len({season["season_card"] for season in seasons}) == 4


@pytest.mark.parametrize(("players", "tracking"), [(1, "trail"), (2, "setup")])
def test_tracking_defaults_by_the_number_of_players(players, tracking):
    table = ParksTable(players)
    table.send(Start())
    assert GAME.shared(table.state)["tracking"] == tracking


def test_setup_takes_one_tap_a_season_and_undo_shuffles_the_same():
    table = ParksTable(3)
    table.send(Start())
    for season in range(1, 5):
        assert (table.deciders(), table.state.season) == ([None], season)
        table.answer({"type": "next_season"})
        after = GAME.shared(table.state)
        table.undo(GAME.undos(table.state, HOST)[0])
        table.answer({"type": "next_season"})
        assert GAME.shared(table.state) == after
    assert (table.deciders(), table.decision().form) == ([1, 2, 3], "tally")


def test_players_who_shuffle_say_what_they_drew_and_the_app_places_the_weather():
    scene = Scene(tracking="setup").do("next_season").do("lay_site", site="river")
    assert set(scene.listed("lay_site", "site")) == {
        "forest",
        "mountain",
        "valley",
        "ocean",
        "vista",
        "lodge",
    }
    refusal("wrong-sites", scene.do, "lay_site", site="lookout")
    for site in ("lodge", "vista", "ocean", "valley", "mountain"):
        scene.do("lay_site", site=site)
    refusal("season-twice", scene.do, "draw_season", season_card="waves")
    scene.do("draw_season", season_card="snow")
    assert scene.view["trail"][:2] == [
        {"site": "river", "weather": None},
        {"site": "lodge", "weather": "sun"},
    ]
    assert scene.view["trail"][-1] == {"site": "forest", "weather": "water"}


def test_the_host_sets_the_order_and_the_last_player_gets_the_camera():
    table = ParksTable(3, tracking="trail")
    order = {"type": "order", "seats": [1, 3, 2], "first": 3}
    refusal("host-only", table.correct, order, phone(1))
    refusal("wrong-seats", table.correct, order | {"seats": [1, 1, 2]})
    table.correct(order)
    table.send(Start())
    assert (table.state.marker, table.state.camera, table.deciders()) == (3, 1, [3])
    table.answer({"type": "hike", "from": 0, "to": 7})
    table.answer({"type": "visit_park"})
    assert table.deciders() == [2]


def test_one_to_five_seats_join_in_the_lobby():
    refusal("no-players", ParksTable(0).send, Start())
    refusal("table-full", ParksTable(5).send, Join(6, "Flo"))
    refusal("no-paper-seats", ParksTable(1).send, Join(2, "Flo", paper=True))
    refusal("already-started", Scene().send, Join(3, "Flo"))


def test_a_player_who_leaves_passes_the_turn_and_returns_their_tokens():
    scene = Scene(3).give(forest=3).hike("vista")
    scene.send(Leave(1))
    assert (scene.asked, scene.state.marker, scene.view["supply"]["forest"]) == ((2, "hike"), 2, 16)
    assert GAME.undos(scene.state, HOST) == []
    scene.send(Leave(3))
    refusal("last-seat", scene.send, Leave(2))
