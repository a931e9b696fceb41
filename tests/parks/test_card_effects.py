"""Each Season and Gear card. The expected values are written out, not read from the data."""

import pytest

from tests.parks.scenes import ADVANCED, END, Scene, refusal

PLENTY = {"forest": 3, "mountain": 3, "sun": 3, "water": 3}
PLAIN = {"forest": {"forest": 1}, "mountain": {"mountain": 1}, "valley": {"sun": 2}, "ocean": {"water": 2}}


def price(scene, park):
    scene.give(**PLENTY).hike(END).do("visit_park", park=park)
    return scene.view["last_turn"]["return"]


@pytest.mark.parametrize(
    ("season", "paid"), [("flowers", {"sun": 2, "water": 1}), ("starlight", {"sun": 1, "water": 2})]
)
def test_a_season_s_park_discount(season, paid):
    assert price(Scene(season=season), "american-samoa") == {"forest": 2, **paid}


def test_the_season_of_wind_cuts_the_price_of_gear():
    scene = Scene(season="wind", advanced="lookout").give(sun=3).hike(ADVANCED)
    assert scene.do("buy_gear", gear="tent").hand == {"sun": 1}


@pytest.mark.parametrize(
    ("season", "token", "bonus"),
    [
        ("growth", "forest", "sun"),
        ("reefs", "forest", "water"),
        ("stone", "mountain", "sun"),
        ("snow", "mountain", "water"),
    ],
)
def test_a_season_s_bonus_comes_once_a_turn_from_any_source(season, token, bonus):
    assert Scene(season=season).hike(token).hand == {token: 1, bonus: 1}
    scene = Scene(season=season).give(canteens=[token] * 2).hike("ocean")
    assert scene.do("fill", canteen=token).do("fill", canteen=token).hand == {token: 2, bonus: 1}


def test_the_lodge_under_the_season_of_snow_swaps_the_bonus_water():
    scene = Scene(season="snow").give(sun=1).hike(ADVANCED).do("swap", give="sun", take="mountain")
    assert scene.do("swap", give="water", take="mountain").hand == {"mountain": 2}


def test_the_season_of_waves_gives_water_that_can_fill_the_new_canteen():
    scene = Scene(season="waves").hike("vista").do("draw_canteen", canteen="forest")
    assert scene.hand == {"water": 1}
    assert scene.do("fill", canteen="forest").hand == {"forest": 1}


@pytest.mark.parametrize(("season", "park"), [("rain", "dry-tortugas"), ("splendor", "gateway-arch")])
def test_a_park_s_token_pays_for_that_park(season, park):
    token = "water" if season == "rain" else "sun"
    scene = Scene(season=season).give(**{token: 3}).hike(END).do("visit_park", park=park)
    assert (scene.hand, scene.ana.parks[0].id, scene.view["park_tokens"]) == ({}, park, 2)


def test_a_park_s_token_is_asked_about_only_while_in_doubt():
    def visiting(left, **held):
        scene = Scene(season="splendor").fix("park_tokens", count=left).give(forest=2, **held)
        return scene.hike(END).do("visit_park", park="congaree")

    assert (visiting(3).hand, visiting(0).hand) == ({"sun": 1}, {})
    assert visiting(2).do("park_token", present=False).view["park_tokens"] == 2
    assert visiting(3, reserved=["congaree"]).hand == {}


def test_a_reserved_park_s_token_can_fill_a_canteen():
    scene = Scene(season="rain").give(canteens=["sun"]).hike(END).do("reserve_park", park="zion")
    assert scene.do("park_token", present=True).do("fill", canteen="sun").hand == {"sun": 2}


@pytest.mark.parametrize(
    ("gear", "site", "tokens"),
    [
        *((f"binoculars-{site}", site, {"wildlife": 1}) for site in PLAIN),
        *((f"sleeping-bag-{site}", site, {"sun": 3}) for site in ("forest", "mountain")),
        *((f"water-filter-{site}", site, {"water": 3}) for site in ("forest", "mountain")),
    ],
)
def test_gear_offers_other_tokens_at_its_site(gear, site, tokens):
    scene = Scene().give(gear=[gear]).hike(site)
    assert scene.listed("take", "tokens") == [PLAIN[site], tokens]
    assert scene.do("take", tokens=tokens).hand == tokens


def test_only_one_instead_card_works_a_visit_and_only_at_its_site():
    gear = ["binoculars-forest", "sleeping-bag-forest"]
    assert Scene().give(gear=gear).hike("forest").do("take", tokens={"sun": 3}).asked == (2, "hike")
    assert Scene().give(gear=gear).hike("mountain").asked == (2, "hike")


@pytest.mark.parametrize(
    ("gear", "park", "paid"),
    [
        (["trail-map-sun"], "gateway-arch", {"sun": 3}),
        (["trail-map-water"], "dry-tortugas", {"water": 3}),
        (["compass-sun"], "gateway-arch", {"sun": 2}),
        (["compass-water"], "dry-tortugas", {"water": 2}),
        (["compass-sun-water"], "acadia", {"forest": 2}),
        (["journal-forest"], "sequoia", {"forest": 3}),
        (["journal-mountain"], "denali", {"mountain": 3}),
        (["journal-forest"] * 3, "congaree", {}),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, list) else "",
)
def test_gear_discounts_on_parks_add_up_and_stop_at_zero(gear, park, paid):
    assert price(Scene().give(gear=gear), park) == paid


def test_the_flashlight_adds_to_other_gear_discounts_down_to_zero():
    assert Scene().give(gear=["flashlight"], sun=3).hike(END).do("buy_gear", gear="tent").hand == {"sun": 2}
    scene = Scene(season="wind").give(gear=["flashlight"]).hike(END).do("buy_gear", gear="trail-map-sun")
    assert (scene.hand, scene.ana.gear_cost) == ({}, 2)


@pytest.mark.parametrize(
    ("gear", "token", "park"),
    [
        ("sunscreen-forest", "sun", "congaree"),
        ("sunscreen-mountain", "sun", "mammoth-cave"),
        ("rain-gear-forest", "water", "congaree"),
        ("rain-gear-mountain", "water", "mammoth-cave"),
    ],
)
def test_a_stand_in_pays_for_a_park_s_symbols(gear, token, park):
    scene = Scene().give(gear=[gear], **{token: 2}).hike(END)
    refusal("cannot-pay", scene.do, "visit_park", park="shenandoah")
    assert scene.do("visit_park", park=park).hand == {}


def test_stand_ins_are_shared_out_so_that_both_symbols_are_paid():
    gear = ["sunscreen-forest", "sunscreen-mountain", "rain-gear-forest"]
    assert Scene().give(gear=gear, sun=1, water=1).hike(END).do("visit_park", park="shenandoah").hand == {}


def test_a_sun_discount_does_not_reduce_sunscreen_s_sun():
    scene = Scene(season="starlight").give(gear=["sunscreen-forest", "compass-sun"], sun=3).hike(END)
    assert scene.do("visit_park", park="saguaro").hand == {"sun": 2}


@pytest.mark.parametrize("site", PLAIN)
def test_a_water_bottle_fills_one_canteen_from_the_supply(site):
    scene = Scene().give(gear=[f"water-bottle-{site}"], canteens=["wildlife-or-reserve"] * 2).hike(site)
    scene.do("free_fill", canteen="wildlife-or-reserve").do("reserve_park", park="zion")
    assert (scene.hand, scene.moves("free_fill")) == (PLAIN[site], [])
    assert scene.view["supply"]["water"] == 29 - scene.ana.tokens.water


def test_buying_a_water_bottle_draws_a_canteen():
    scene = Scene().give(sun=1).hike(END).do("buy_gear", gear="water-bottle-ocean")
    assert scene.do("draw_canteen", canteen="swap").ana.canteens[0].card.id == "swap"


@pytest.mark.parametrize("site", PLAIN)
def test_a_lens_photo_does_not_take_the_camera(site):
    scene = (
        Scene().give(gear=[f"wide-angle-lens-{site}"], wildlife=4).hike(site).do("photo", pay={"wildlife": 2})
    )
    assert (scene.ana.photos, scene.state.camera, scene.asked) == (1, 2, (2, "hike"))


def test_buying_a_lens_offers_a_photo_and_the_camera_cuts_its_price():
    scene = Scene().fix("camera", seat=1).give(sun=3).hike(END).do("buy_gear", gear="wide-angle-lens-ocean")
    assert (scene.listed("photo", "pay"), len(scene.moves("done"))) == ([{"sun": 1}], 1)


def test_a_park_pass_visits_one_more_which_may_be_reserved():
    scene = Scene().give(gear=["park-pass"], reserved=["mammoth-cave"], forest=5, mountain=2).hike(END)
    assert scene.do("visit_park", park="congaree").listed("visit_park", "park")[0] == "mammoth-cave"
    scene.do("visit_park", park="mammoth-cave")
    assert (len(scene.ana.parks), scene.ana.reserved, scene.asked) == (2, (), (2, "hike"))


def test_a_park_reserved_this_turn_waits_for_the_next():
    scene = (
        Scene(advanced="lookout").give(canteens=["wildlife-or-reserve"], forest=2).weather(ADVANCED, "water")
    )
    scene.hike(ADVANCED).do("fill", canteen="wildlife-or-reserve").do("reserve_park", park="congaree")
    refusal("reserved-this-turn", scene.do, "visit_park", park="congaree")
    scene.do("reserve_park", park="zion").hike(1).hike(END).do("visit_park", park="congaree")
    assert scene.view["players"][0]["parks"] == ["congaree"]


def test_the_tent_visits_a_site_again_for_the_campfire():
    scene = Scene().put(3)
    refusal("no-tent", scene.do, "tent", at=3)
    scene.give(gear=["tent"]).do("tent", at=3)
    assert (scene.hand, scene.ana.campfire) == ({"sun": 2}, False)
    refusal("campfire-out", scene.hike(1).do, "tent", at=3)
