"""Cards and rulings where they meet."""

from tests.parks.scenes import ADVANCED, CARDS, END, Scene


def test_the_camera_cuts_the_price_of_a_lens_photo_at_its_site():
    scene = Scene().fix("camera", seat=1).give(gear=["wide-angle-lens-valley"]).hike("valley")
    assert scene.do("photo").hand == {"sun": 1}


def test_the_tent_s_second_visit_uses_the_site_s_gear_and_the_season():
    scene = Scene(season="growth").give(gear=["tent", "wide-angle-lens-forest"]).put(1).do("tent", at=1)
    assert scene.listed("photo", "pay") == [{"forest": 1, "sun": 1}]


def test_a_water_bottle_bought_under_the_season_of_waves_comes_with_water_for_its_canteen():
    scene = Scene(season="waves").give(sun=1).hike(END).do("buy_gear", gear="water-bottle-ocean")
    assert scene.do("draw_canteen", canteen="sun").do("fill", canteen="sun").hand == {"sun": 2}


def test_gear_taken_instead_of_forest_earns_no_season_bonus():
    scene = Scene(season="growth").give(gear=["binoculars-forest"]).hike("forest")
    assert scene.do("take", tokens={"wildlife": 1}).hand == {"wildlife": 1}


def test_photos_do_not_count_toward_the_limit():
    scene = Scene().fix("photos", seat=1, photos=5).give(sun=11).hike("forest")
    assert (scene.ana.tokens.total, scene.asked) == (12, (2, "hike"))


def test_the_year_of_gear_counts_printed_costs_and_other_years_no_reserved_park():
    scene = Scene(season="wind").give(sun=1, reserved=["zion"]).hike(END).do("buy_gear", gear="tent")
    assert scene.fix("year", seat=1, year="gear").own()["year"]["count"] == 3
    assert scene.fix("year", seat=1, year="ascent").own()["year"]["count"] == 0


def test_a_vista_with_one_outcome_is_not_asked():
    every_canteen = [canteen for canteen in CARDS.canteens for _ in range(3)]
    scene = Scene().give(2, canteens=every_canteen).give(sun=2).hike("vista")
    assert (scene.ana.photos, scene.asked) == (1, (2, "hike"))


def test_a_fill_that_is_the_only_way_to_pay_is_made_for_the_player():
    scene = Scene(advanced="lookout").give(canteens=["forest"], forest=1).weather(ADVANCED, "water")
    scene.hike(ADVANCED).do("visit_park", park="congaree")
    assert ([park.id for park in scene.ana.parks], scene.hand) == (["congaree"], {})
