import pytest

from tests.openapi import validator
from tests.phones import ok, refused

TALLY = {"parks": [{"points": 4}], "photos": 1, "year_points": 0}


def scored(server, **player):
    return server.post("/parks/scores", {"players": [{"name": "Ana", **TALLY, **player}]})


def zion(listing):
    return next(park for park in listing["parks"] if park["id"] == "zion")


def test_the_same_seed_lays_out_the_same_four_seasons(server):
    first = ok(server.post("/parks/trails", {"players": 4}))
    validator(server, "Trails").validate(first)
    assert [len(season["trail"]) for season in first["seasons"]] == [7, 8, 9, 10]
    assert ok(server.post("/parks/trails", {"players": 4, "seed": first["seed"]})) == first
    zero, one = (ok(server.post("/parks/trails", {"players": 4, "seed": seed})) for seed in (0, 1))
    assert zero["seed"] == 0
    assert zero["seasons"] != one["seasons"]


@pytest.mark.parametrize("players", [0, 6, "3", 2.5, True])
def test_a_trail_is_for_one_to_five_players(server, players):
    assert "players" in refused(server.post("/parks/trails", {"players": players}), 422, "invalid-request")


def test_the_calculator_takes_names_ids_and_points(server):
    answer = ok(scored(server, parks=[" mt rainier ", "zion", {"points": 5}], first_hiker=True, extra=2))
    validator(server, "ParksScores").validate(answer)
    assert answer["results"][0]["total"] == 3 + 4 + 5 + 1 + 1 + 2


@pytest.mark.parametrize(
    ("player", "rule", "named"),
    [
        ({"photos": -1}, "invalid-request", "photos"),
        ({"gear_cost": -1}, "invalid-request", "gear_cost"),
        ({"parks": [{"points": -2}]}, "invalid-request", "points"),
        ({"parks": [{"points": 2, "cost": {"wildlife": 1}}]}, "invalid-request", "wildlife"),
        ({"parks": ["Yosemite"]}, "ambiguous-park", "Yosemite (Night)"),
        ({"year": "gear", "year_points": None}, "year-count-missing", "printed costs"),
    ],
)
def test_the_calculator_names_what_is_wrong(server, player, rule, named):
    assert named in refused(scored(server, **player), 422, rule)


def test_the_owner_keeps_a_corrected_card_for_later_games(server):
    earlier = server.create("parks")
    listing = ok(server.request("PUT", "/parks/cards/zion", {"points": 5}, token=server.owner_token))
    validator(server, "ParksCards").validate(listing)
    assert listing["corrected"] == ["zion"]
    server.restart()
    assert ok(scored(server, parks=["Zion"]))["results"][0]["parks"] == 5
    assert zion(ok(server.create("parks").request("GET", "/materials"))["materials"])["points"] == 5
    assert zion(ok(earlier.request("GET", "/materials"))["materials"])["points"] == 4

    ok(server.request("DELETE", "/parks/cards/zion", token=server.owner_token))
    assert zion(ok(server.get("/parks/cards")))["points"] == 4
    refused(server.request("DELETE", "/parks/cards/zion", token=server.owner_token), 404, "not-corrected")


def test_only_the_owner_corrects_a_card_and_only_with_sound_values(server):
    def put(card, body, token=server.owner_token):
        return server.request("PUT", f"/parks/cards/{card}", body, token=token)

    host = server.create("parks")
    refused(put("zion", {"points": 5}, None), 401, "token-needed")
    refused(put("zion", {"points": 5}, host.token), 403, "owner-only")
    refused(server.request("DELETE", "/parks/cards/zion", token=host.token), 403, "owner-only")
    refused(put("atlantis", {"points": 5}), 404, "unknown-card")
    for card, body in [("zion", {}), ("zion", {"cost": 2}), ("zion", {"cost": {}}), ("tent", {"points": 1})]:
        refused(put(card, body), 422, "card-values")
    refused(put("tent", {"cost": {"sun": 2}}), 422, "card-values")
    assert ok(server.get("/parks/cards"))["corrected"] == []


def test_an_illegal_hike_names_its_rule_and_a_correction_mends_the_table(server):
    host, ana, ben = server.started("parks", ["Ana", "Ben"], tracking="trail")
    refused(ana.try_move({"type": "hike", "from": 0, "to": 0}), 422, "backwards")
    refused(ben.try_correct(type="hiker", seat=1, to=2, **{"from": 0}), 403, "not-your-seat")
    assert ana.correct(type="hiker", seat=1, to=2, **{"from": 0})["state"]["players"][0]["hikers"] == [0, 2]
    assert host.correct(type="turn", seat=2)["state"]["turn"] == 2
    assert ana.decisions() == []


def test_a_year_card_is_in_nobody_else_s_view_or_log(server):
    host, ana, ben = server.started("parks", ["Ana", "Ben"], tracking="full")
    before = ben.decisions()
    validator(server, "View").validate(ana.correct(type="year", seat=1, year="plenty"))
    assert ana.own()["year"]["id"] == "plenty"
    assert ben.decisions() == before
    for phone in (host, ben):
        assert "plenty" not in (phone.request("GET").text + phone.request("GET", "/log").text).lower()
