import random

import pytest

from benchmarks.parks_table import GAME, ParksTable
from companion_api.games.contract import Start
from companion_api.games.parks.turn.holdings import LOOK_AHEAD, Holdings, can_meet
from tests.parks.scenes import ADVANCED, CARDS, END, Scene, refusal
from tests.sentences import said

ALL_CANTEENS = [canteen for canteen in CARDS.canteens for _ in range(3)]


def test_everyone_names_a_starting_canteen_at_once_and_waves_give_nothing_for_it():
    table = ParksTable(2, tracking="full")
    table.send(Start())
    table.correct({"type": "season_card", "season_card": "waves"})
    key = GAME.decision_key(table.state, 1)
    table.move(2, {"type": "draw_canteen", "canteen": "sun"})
    assert (table.deciders(), GAME.decision_key(table.state, 1)) == ([1], key)
    table.answer({"type": "draw_canteen", "canteen": "swap"})
    assert table.decision().kind == "hike"
    assert [player.tokens.total for player in table.state.players] == [0, 0]


@pytest.mark.parametrize(
    ("at", "hand"),
    [
        (1, {"forest": 1}),
        (2, {"mountain": 1}),
        (3, {"sun": 2}),
        (4, {"water": 2}),
        (6, {"sun": 1, "water": 1}),
    ],
)
def test_a_plain_site_is_one_move(at, hand):
    scene = Scene(4).hike(at)
    assert (scene.hand, scene.asked) == (hand, (2, "hike"))


def test_a_turn_ends_in_a_line_of_what_to_take_and_return():
    scene = Scene(advanced="wildlife").give(forest=1).weather(ADVANCED, "sun").hike(ADVANCED)
    scene.do("trade_for_wildlife", give="forest")
    assert said(scene.lines)[-1] == "Ana: pick up 1 sun; take 1 wildlife; return 1 forest."


def test_a_site_is_closed_when_the_supply_lacks_its_tokens_or_the_player_its_payment():
    scene = Scene().give(2, sun=29).give(wildlife=1)
    refusal("supply-short", scene.hike, "valley")
    refusal("cannot-pay", scene.hike, ADVANCED)
    assert [(why["to"], why["rule"]) for why in scene.own()["blocked"]] == [
        (3, "supply-short"),
        (6, "cannot-pay"),
    ]


def test_weather_can_pay_for_the_action():
    assert Scene(advanced="wildlife").weather(ADVANCED, "sun").hike(ADVANCED).hand == {"wildlife": 1}


def test_the_lodge_swaps_once_or_twice_and_never_wildlife():
    scene = Scene().give(sun=2, wildlife=1).hike(ADVANCED)
    assert {(move["give"], move["take"]) for move in scene.moves("swap")} == {
        ("sun", take) for take in ("forest", "mountain", "sun", "water")
    }
    scene.do("swap", give="sun", take="forest")
    assert scene.moves("done")
    assert scene.do("swap", give="sun", take="mountain").asked == (2, "hike")
    assert scene.hand == {"forest": 1, "mountain": 1, "wildlife": 1}


def test_the_lookout_gives_no_marker_and_no_discount():
    scene = Scene(advanced="lookout").fix("marker", seat=2).hike(ADVANCED).do("reserve_park", park="zion")
    assert scene.state.marker == 2
    assert Scene(advanced="lookout").give(sun=3).hike(ADVANCED).do("buy_gear", gear="tent").hand == {}


def test_wildlife_counts_toward_the_limit_and_water_on_canteens_does_not():
    scene = Scene().give(wildlife=11, canteens=["forest"]).hike("ocean").do("fill", canteen="forest")
    assert scene.listed("discard", "tokens") == [{"water": 1}, {"forest": 1}, {"wildlife": 1}]
    refusal("token-limit", scene.do, "discard", tokens={"wildlife": 2})
    assert scene.do("discard", tokens={"water": 1, "sun": 0}).ana.tokens.total == 12


def test_wildlife_pays_for_parks_and_is_proposed_last():
    scene = Scene().give(forest=2, wildlife=2).hike(END).do("visit_park", park="congaree")
    assert scene.listed("pay", "pay") == [{"forest": 2}, {"forest": 1, "wildlife": 1}, {"wildlife": 2}]
    assert scene.do("pay").hand == {"wildlife": 2}


def test_wildlife_pays_for_gear_photos_and_the_river():
    assert Scene().give(wildlife=2).hike(END).do("buy_gear", gear="tent").hand == {}
    assert Scene().give(wildlife=2).hike("vista").do("photo", pay={"wildlife": 2}).ana.photos == 1
    assert Scene(advanced="river").give(wildlife=1).put(1, 2).hike(ADVANCED).hand == {"forest": 1}


def test_a_photo_at_the_vista_costs_two_and_takes_the_camera_and_then_costs_one():
    scene = Scene().give(sun=3).hike("vista").do("photo", pay={"sun": 2}).hike(1).hike("vista")
    assert (scene.state.camera, scene.listed("photo", "pay")) == (1, [{"sun": 1}])


def test_photos_never_run_out():
    assert Scene().fix("photos", seat=1, photos=99).give(sun=2).hike("vista").do("photo").ana.photos == 100


def test_an_empty_canteen_deck_cannot_be_drawn_from():
    scene = Scene().give(2, canteens=ALL_CANTEENS)
    refusal("cannot-pay", scene.hike, "vista")
    assert [choice.move.tag for choice in scene.give(sun=2, forest=1).hike("vista").decision().choices] == [
        "photo"
    ] * 2


def test_the_river_copying_the_vista_takes_the_camera():
    scene = Scene(advanced="river").give(water=1, sun=2).put(5, 2).hike(ADVANCED).do("photo")
    assert (scene.hand, scene.ana.photos, scene.state.camera) == ({}, 1, 1)


def test_the_river_takes_no_weather_and_no_gear_from_the_site_but_the_season_applies():
    scene = Scene(season="growth", advanced="river").put(1, 2).weather(1, "water")
    scene.give(water=1, gear=["binoculars-forest", "wide-angle-lens-forest"]).hike(ADVANCED)
    assert (scene.hand, scene.asked) == ({"forest": 1, "sun": 1}, (2, "hike"))
    assert scene.view["trail"][0]["weather"] == "water"


@pytest.mark.parametrize(("players", "paid"), [(3, [1, 2, 2]), (4, [1, 1, 2])])
def test_the_first_buyers_at_the_trail_end_pay_one_less(players, paid):
    scene = Scene(players)
    for seat, gear in enumerate(["compass-sun", "compass-water", "park-pass"], 1):
        scene.give(seat, sun=2).hike(scene.state.end).do("buy_gear", gear=gear)
    assert [2 - player.tokens.sun for player in scene.state.players[:3]] == paid


def test_a_card_is_offered_only_while_a_copy_is_unheld_and_reserving_has_no_limit():
    many = list(CARDS.parks)[:20]
    scene = Scene().give(reserved=many, sun=4).give(2, gear=["tent", "journal-forest"]).hike(END)
    assert set(scene.listed("reserve_park", "park")) == set(CARDS.parks) - set(many)
    assert {"tent", "journal-forest"} & set(scene.listed("buy_gear", "gear")) == {"journal-forest"}
    assert scene.listed("visit_park", "park") == ["gateway-arch"]
    refusal("cannot-pay", scene.do, "visit_park", park="zion")
    refusal("card-taken", scene.do, "reserve_park", park="acadia")
    refusal("must-act", scene.do, "pass")


def test_a_reserved_park_shows_what_is_lacking():
    scene = Scene().give(reserved=["zion"], gear=["compass-sun"], sun=1, forest=1, wildlife=1)
    price = {"forest": 1, "mountain": 1, "sun": 2}
    assert scene.own()["reserved"] == [
        {"park": "zion", "price": price, "lacks": {"mountain": 1, "sun": 1}, "short": 1}
    ]


def test_the_season_closes_with_the_camera_s_photo_and_then_all_is_cleared():
    scene = Scene(season="rain").give(2, sun=2).give(sun=1).weather(2, "sun")
    scene.fix("canteens", seat=1, canteens=[{"id": "sun", "filled": True}])
    scene.put(END).put(END).put(END, 2).put(END, 2)
    assert (scene.asked, scene.listed("photo", "pay")) == ((2, "season_photo"), [{"sun": 1}])
    scene.do("photo")
    assert (scene.view["supply"]["sun"], scene.view["supply"]["water"]) == (28, 30)
    assert not scene.ana.canteens[0].filled


@pytest.mark.parametrize(("canteen", "gain"), [("forest", 1), ("mountain", 1), ("sun", 2)])
def test_a_canteen_gives_its_tokens(canteen, gain):
    scene = Scene().give(canteens=[canteen]).hike("ocean").do("fill", canteen=canteen)
    assert (scene.hand, scene.ana.canteens[0].filled) == ({"water": 1, canteen: gain}, True)


def test_the_swap_canteen_is_the_lodge_s_action():
    scene = Scene().give(canteens=["swap"], sun=1).hike("ocean").do("fill", canteen="swap")
    scene.do("swap", give="sun", take="forest").do("swap", give="water", take="mountain")
    assert scene.hand == {"forest": 1, "mountain": 1}


def test_the_last_canteen_trades_for_wildlife_or_reserves_without_the_marker():
    scene = Scene().fix("marker", seat=2).give(canteens=["wildlife-or-reserve"] * 2, sun=1).hike("ocean")
    scene.do("fill", canteen="wildlife-or-reserve").do("trade_for_wildlife", give="sun")
    scene.do("fill", canteen="wildlife-or-reserve").do("reserve_park", park="zion")
    assert (scene.hand, scene.ana.reserved[0].id, scene.state.marker) == ({"wildlife": 1}, "zion", 2)


def test_only_water_gained_this_turn_fills_a_canteen():
    assert Scene().give(canteens=["sun"], water=3, wildlife=1).hike("forest").asked == (2, "hike")
    scene = Scene().give(canteens=["sun"], water=1).hike(ADVANCED)
    refusal("cannot-fill", scene.do, "fill", canteen="sun")
    assert scene.do("swap", give="water", take="water").moves("fill")


def test_a_canteen_is_filled_on_the_turn_it_is_drawn():
    scene = Scene(season="wind").weather(5, "water").hike("vista").do("draw_canteen", canteen="sun")
    assert scene.do("fill", canteen="sun").hand == {"sun": 2}


def test_older_water_is_spent_first():
    scene = Scene(advanced="river").give(canteens=["sun"], water=1).weather(ADVANCED, "water").put(1, 2)
    assert scene.hike(ADVANCED).do("copy", site="forest").moves("fill")


def test_a_bonus_gives_as_much_as_the_supply_has():
    assert (
        Scene().give(2, sun=29).give(canteens=["sun"]).hike("ocean").do("fill", canteen="sun").ana.tokens.sun
        == 1
    )
    assert Scene(season="growth").give(2, sun=30).hike("forest").hand == {"forest": 1}


def test_a_fill_that_would_leave_the_action_unpaid_is_not_offered():
    scene = Scene(advanced="river").give(canteens=["forest"]).weather(ADVANCED, "water").put(3, 2)
    assert scene.hike(ADVANCED).hand == {"sun": 2}


def test_a_canteen_s_swap_must_leave_the_action_paid():
    scene = Scene(advanced="river").give(canteens=["swap"], sun=1).weather(ADVANCED, "water").put(3, 2)
    scene.hike(ADVANCED).do("fill", canteen="swap").do("swap", give="sun", take="forest")
    assert "Ana swapped 1 forest for 1 water." in said(scene.lines)
    assert scene.hand == {"sun": 2}


def test_every_park_listed_for_a_hand_of_many_canteens_can_then_be_paid_for():
    rng = random.Random(0)
    scene = Scene(season="snow", advanced="lookout").give(canteens=["swap", "swap", "sun", "forest"], sun=4)
    at_lookout = scene.weather(ADVANCED, "water").hike(ADVANCED).state
    for park in rng.sample(scene.listed("visit_park", "park"), 4):
        scene.state = at_lookout
        scene.do("visit_park", park=park)
        while scene.asked[0] == 1 and not scene.ana.parks:
            scene.answer(rng.choice(scene.moves()))
        assert [visited.id for visited in scene.ana.parks] == [park]


def test_looking_ahead_is_bounded_however_many_canteens_are_held():
    scene = Scene().give(canteens=ALL_CANTEENS, forest=3, mountain=3, sun=3)
    tried = []
    assert not can_meet(tried.append, [Holdings.of(scene.state, scene.ana).pick_up("water")])
    assert len(tried) == 2 * LOOK_AHEAD
