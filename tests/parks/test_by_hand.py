"""A trail with no table, from tiles and cards that the players shuffled."""

import pytest

from tests.openapi import validator
from tests.phones import ok, refused

TILES = ["lodge", "vista", "ocean", "valley", "mountain"]  # which leaves only the Forest


def lay(server, drawn, players=2):
    return server.post("/parks/trails/by-hand", {"players": players, "drawn": drawn})


def test_it_asks_for_each_tile_and_card_and_places_the_weather_as_the_app_s_own_trail_has_it(server):
    own = ok(server.post("/parks/trails", {"players": 4, "seed": 7}))["seasons"]
    drawn = []
    while question := (laid := ok(lay(server, drawn, 4)))["next"]:
        season = own[len(laid["seasons"]) - 1]
        at = len(laid["seasons"][-1]["trail"])
        drawn.append(season["trail"][at]["site"] if question["kind"] == "lay_site" else season["season_card"])
        assert drawn[-1] in question["choices"]
        assert len(question["choices"]) > 1
    assert laid["seasons"] == own
    validator(server, "DrawnTrails").validate(laid)
    refused(lay(server, [*drawn, "forest"], 4), 422, "wrong-sites")


@pytest.mark.parametrize(
    ("drawn", "rule"),
    [
        (["forest", "forest"], "wrong-sites"),
        (["lodge", "river"], "wrong-sites"),
        (["waterfall"], "wrong-sites"),
        ([*TILES, "monsoon"], "unknown-card"),
        ([*TILES, "snow", "river", *TILES, "snow"], "season-twice"),
    ],
)
def test_what_cannot_have_been_drawn_is_refused(server, drawn, rule):
    refused(lay(server, drawn), 422, rule)
