"""Whole tables through the API, with values worked out from the rules."""

import pytest

from tests.phones import ok, refused

SITES = ["forest", "mountain", "valley", "ocean", "vista", "lookout"]
END = 7


def table(server, names, tracking, season="snow", **options):
    host, *phones = server.started(
        "parks", names, tracking=tracking, trail="table", seasons="table", **options
    )
    for phone in phones if tracking == "full" else ():
        host.correct(type="canteens", seat=phone.own()["seat"], canteens=[])
    for site in SITES:
        host.move({"type": "lay_site", "site": site})
    host.move({"type": "draw_season", "season_card": season})
    return host, *phones


def hike(to, origin=0):
    return {"type": "hike", "from": origin, "to": to}


def tally(**values):
    return {"type": "tally", "parks": [], "photos": 0, "year_points": 0} | values


def offered(phone):
    return [choice["move"]["type"] for choice in phone.decisions()[0]["choices"]]


def bring_home(host, seasons=1):
    for _ in range(seasons):
        state = host.view()["state"]
        for player in state["players"]:
            for at in player["hikers"]:
                host.correct(type="hiker", seat=player["seat"], to=len(state["trail"]) + 1, **{"from": at})


def test_a_full_solo_table_has_the_promised_fields(server):
    _, ana = table(server, ["Ana"], "full", gear="table")
    ana.move(hike(2))
    state = ana.move({"type": "flip_gear", "cost": 2})["state"]
    assert (state["season"], state["season_card"], state["rangers"]) == (1, "snow", [0, 3])
    weather = [None, None, None, "water", "sun", "water"]
    assert state["trail"] == [{"site": s, "weather": w} for s, w in zip(SITES, weather, strict=True)]
    assert state["tracker"] == {"sun": 0, "water": 1}
    assert state["supply"] == {"forest": 16, "mountain": 15, "sun": 28, "water": 26, "wildlife": 12}
    (player,) = state["players"]
    assert player["tokens"] == {"forest": 0, "mountain": 1, "sun": 1, "water": 1, "wildlife": 0}
    assert [player[key] for key in ("hikers", "photos", "parks", "gear")] == [[0, 2], 0, [], []]


def test_a_season_opens_with_only_the_weather_and_park_tokens_that_the_supply_has(server):
    host, _, ben = table(server, ["Ana", "Ben"], "full")
    for at in range(1, END):
        host.correct(type="weather", at=at, weather=None)
    host.correct(type="tokens", seat=1, tokens={"water": 28})
    bring_home(host)
    while host.decisions()[0]["kind"] == "lay_site":
        host.move()
    state = host.move({"type": "draw_season", "season_card": "rain"})["state"]
    assert [tile["weather"] for tile in state["trail"]] == [None, "sun", "water", "sun", "water", "sun", None]
    assert (state["park_tokens"], state["supply"]["water"], ben.decisions()) == (0, 0, [])


def test_the_marker_is_won_back_from_the_rangers_in_a_later_season(server):
    host, ana = server.started("parks", ["Ana"], gear="table", rangers_start=False)
    host.correct(type="marker", seat=None)
    bring_home(host)
    ana.move(hike(END + 1))
    assert ana.move({"type": "reserve_park"})["state"]["first_hiker"] == 1


def test_no_solo_gear_is_for_sale_before_a_card_is_flipped(server):
    _, ana = table(server, ["Ana"], "trail", gear="table")
    ana.move(hike(END))
    assert offered(ana) == ["visit_park", "reserve_park"]
    ana.move({"type": "visit_park"})
    ana.move({"type": "flip_gear", "cost": 1})
    ana.move(hike(END))
    assert offered(ana) == ["visit_park", "buy_gear", "reserve_park"]


def test_correcting_my_own_hand_leaves_another_player_s_decision_valid(server):
    _, ana, ben = table(server, ["Ana", "Ben"], "full")
    (decision,) = ana.decisions()
    ben.correct(type="photos", seat=2, photos=1)
    ben.correct(type="tokens", seat=2, tokens={"sun": 2})
    assert ana.move(hike(1), decision)["state"]["turn"] == 2


def test_a_correction_that_ends_a_step_or_moves_a_piece_overtakes_the_decision(server):
    _, ana, ben = table(server, ["Ana", "Ben"], "full")
    (decision,) = ana.decisions()
    ben.correct(type="hiker", seat=2, to=1, **{"from": 0})
    refused(ana.try_move(hike(1), decision), 409, "stale-decision")
    ana.correct(type="tokens", seat=1, tokens={"forest": 2, "wildlife": 11})
    ana.correct(type="tokens", seat=1, tokens={"sun": 1})
    ana.move(hike(END))
    ana.move({"type": "visit_park", "park": "congaree"})
    (paying,) = ana.decisions()
    ben.correct(type="parks", seat=2, parks=["congaree"])
    assert ana.decisions()[0]["kind"] == "discard"
    refused(ana.try_move({"type": "pay"}, paying), 409, "stale-decision")


def test_undoing_a_corrected_tally_cannot_make_two_marker_holders(server):
    _, ana, ben = server.started("parks", ["Ana", "Ben"], tracking="score")
    ana.move(tally(first_hiker=True))
    entry = ana.correct(seat=1, **tally(first_hiker=False))["you"]["undo"][0]["entry"]
    ben.move(tally(first_hiker=True))
    refused(ana.post("/undo", {"entry": entry}), 409, "cannot-undo")
    assert [result["first_hiker"] for result in ana.view()["results"]] == [1, 0]


@pytest.mark.parametrize(
    "correction",
    [
        {"type": "marker", "seat": None},
        {"type": "gear", "seat": 1, "gear": ["tent"]},
        {"type": "card", "card": "zion", "points": 5},
    ],
    ids=lambda correction: correction["type"],
)
def test_a_correction_that_a_tally_would_ignore_points_to_the_tally(server, correction):
    host, ana = server.started("parks", ["Ana"])
    bring_home(host, seasons=4)
    ana.move(tally(parks=["zion"]))
    assert "tally" in refused(ana.try_correct(**correction), 409, "already-tallied")


def test_a_year_card_is_no_result_in_a_game_that_was_cut_short(server):
    host, ana, _ = table(server, ["Ana", "Ben"], "full")
    ana.correct(type="year", seat=1, year="gear")
    view = ok(host.post("/finish"))
    assert [(result["rank"], result["year_card"]) for result in view["results"]] == [(None, None)] * 2
    assert view["state"]["tallied"] == []


def test_an_action_that_is_not_on_offer_is_not_blamed_on_its_price(server):
    _, ana, _ = table(server, ["Ana", "Ben"], "full")
    ana.correct(type="gear", seat=1, gear=["park-pass"])
    ana.correct(type="canteens", seat=1, canteens=[{"id": "wildlife-or-reserve"}])
    ana.correct(type="tokens", seat=1, tokens={"forest": 4, "sun": 3})
    ana.move(hike(6))
    ana.move({"type": "visit_park", "park": "congaree"})
    ana.move({"type": "pay"})
    refused(ana.try_move({"type": "buy_gear", "gear": "tent"}), 422, "not-a-choice")
    ana.move({"type": "fill", "canteen": "wildlife-or-reserve"})
    refused(ana.try_move({"type": "visit_park", "park": "saguaro"}), 422, "not-a-choice")


def test_water_can_no_longer_fill_a_canteen_once_the_turn_is_over(server):
    _, ana = table(server, ["Ana"], "full", gear="table")
    state = ana.move(hike(4))["state"]
    assert (state["step"], state["players"][0]["fresh_water"]) == ("flip_gear", 0)


def test_the_turn_s_line_names_the_photo_the_camera_and_the_marker(server):
    _, ana, ben = table(server, ["Ana", "Ben"], "full")
    ana.correct(type="tokens", seat=1, tokens={"forest": 2})
    ana.move(hike(5))
    line = ana.move({"type": "photo", "pay": {"forest": 2}})["state"]["last_turn"]["line"]
    assert line == "Ana: pick up 1 sun; take a Photo and the Camera; return 2 forest."
    ben.move(hike(END))
    line = ben.move({"type": "reserve_park", "park": "zion"})["state"]["last_turn"]["line"]
    assert line == "Ben: take the First Hiker Marker and Zion (reserved)."


@pytest.mark.parametrize(
    ("typed", "points"),
    [("Rocky Mt", 4), ("Great Smoky Mts.", 4), ("Guadalupe Mts", 3), ("Mtn Rainier", 3), ("Acadia N.P.", 3)],
)
def test_a_park_s_name_may_be_shortened_as_on_a_map(server, typed, points):
    player = {"name": "Ana", "parks": [typed], "photos": 0, "year_points": 0, "first_hiker": False}
    assert ok(server.post("/parks/scores", {"players": [player]}))["results"][0]["parks"] == points
