import pytest

from benchmarks.parks_table import GAME, HOST
from tests.parks.scenes import END, Scene, phone, refusal


def test_undo_offers_the_step_and_then_the_turn():
    scene = Scene().give(sun=2).hike(6).do("swap", give="sun", take="forest").do("done")
    step, turn = GAME.undos(scene.state, phone(1))
    assert (step, turn) == ((scene.last,), (scene.last - 2, scene.last - 1, scene.last))
    scene.undo(turn)
    assert (scene.asked, scene.hand) == ((1, "hike"), {"sun": 2})


def test_undo_stops_at_another_player_s_move_except_for_the_host():
    scene = Scene().hike(1).hike(2)
    assert GAME.undos(scene.state, phone(1)) == []
    assert GAME.undos(scene.state, HOST) == GAME.undos(scene.state, phone(2)) == [(scene.last,)]
    scene.undo((scene.last,))
    assert GAME.undos(scene.state, phone(1)) == [(scene.last - 1,)]


def test_players_correct_their_own_things_and_a_solo_player_everything():
    scene = Scene().fix("photos", phone(2), seat=2, photos=1)
    refusal("not-your-seat", scene.fix, "photos", phone(2), seat=1, photos=1)
    refusal("host-only", scene.fix, "camera", phone(1), seat=1)
    assert Scene(1).fix("camera", phone(1), seat=None).state.camera is None


@pytest.mark.parametrize(
    ("kind", "values", "rule"),
    [
        ("tokens", {"seat": 1, "tokens": {"sun": 1}}, "beyond-the-box"),
        ("weather", {"at": 2, "weather": "sun"}, "beyond-the-box"),
        ("parks", {"seat": 1, "parks": ["zion"]}, "beyond-the-box"),
        ("gear", {"seat": 1, "gear": ["tent", "tent"]}, "beyond-the-box"),
        ("canteens", {"seat": 1, "canteens": [{"id": "sun"}] * 4}, "beyond-the-box"),
        ("park_tokens", {"count": 1}, "park-tokens"),
        ("trail_end", {"gear_discounts": 2}, "gear-discounts"),
        ("trail_end", {"empty_slots": [1]}, "not-tracked"),
        ("trail_end", {"reserving_closed": True}, "not-tracked"),
        ("reserved", {"seat": 1, "parks": ["atlantis"]}, "unknown-card"),
        ("photos", {"seat": 9, "photos": 1}, "unknown-seat"),
        ("marker", {"seat": None}, "unknown-seat"),
        ("hiker", {"seat": 1, "from": 3, "to": 4}, "no-hiker-there"),
        ("hiker", {"seat": 1, "from": 0, "to": END + 1}, "off-the-trail"),
        ("weather", {"at": END, "weather": None}, "off-the-trail"),
        ("ranger", {"from": 0, "to": 1}, "not-tracked"),
        ("trail", {"sites": ["forest", "mountain", "valley", "ocean", "river", "lodge"]}, "wrong-sites"),
        ("tally", {"seat": 1, "parks": [], "photos": 0, "year_points": 0}, "no-tally"),
    ],
)
def test_an_impossible_correction_is_refused(kind, values, rule):
    refusal(rule, Scene().give(2, sun=30, reserved=["zion"]).fix, kind, **values)


def test_a_card_s_true_values_are_entered_on_the_spot():
    scene = Scene().give(sun=1).hike(END).fix("card", phone(1), card="zion", cost={"sun": 1}, points=5)
    scene.do("visit_park", park="zion")
    assert (scene.hand, scene.view["players"][0]["score"]) == ({}, 5 + 1)
    assert scene.fix("card", card="zion", points=2).view["players"][0]["score"] == 2 + 1


def test_the_view_tells_when_the_materials_have_changed():
    scene = Scene()
    changes = [{"card": "zion", "points": 5}, {"card": "zion", "points": 2}, {"card": "tent", "cost": 1}]
    tags = [scene.view["materials_tag"], *(scene.fix("card", **it).view["materials_tag"] for it in changes)]
    assert len(set(tags)) == 4
    assert scene.hike(1).view["materials_tag"] == tags[-1]


def test_a_corrected_season_card_lays_its_weather_except_where_it_was_taken():
    scene = Scene().fix("season_card", season_card="snow")
    assert [tile["weather"] for tile in scene.view["trail"]] == [
        None,
        "sun",
        "water",
        "water",
        "sun",
        "water",
    ]
    scene.hike(2).fix("season_card", season_card="rain")
    assert [tile["weather"] for tile in scene.view["trail"]] == [None, None, "water", "sun", "water", "sun"]
    assert scene.view["park_tokens"] == 3


def test_a_corrected_trail_keeps_its_weather_in_place():
    sites = ["river", "vista", "ocean", "valley", "mountain", "forest"]
    trail = Scene().weather(2, "sun").fix("trail", sites=sites).view["trail"]
    assert ([tile["site"] for tile in trail], trail[1]["weather"]) == (sites, "sun")


def test_a_corrected_trail_end_decides_the_discount_and_the_marker():
    def buys_a_tent(scene):
        return scene.give(sun=3).hike(END).do("buy_gear", gear="tent").hand.get("sun", 0)

    assert buys_a_tent(Scene().fix("trail_end", gear_discounts=0)) == buys_a_tent(Scene()) - 1
    for taken, holder in ((True, 1), (False, 2)):
        scene = Scene().fix("trail_end", marker_taken=taken).hike(1).hike(END)
        assert scene.do("reserve_park", park="zion").view["first_hiker"] == holder


def test_what_the_rangers_did_at_the_trail_end_can_be_put_right():
    scene = Scene(1, season="rain").fix("trail_end", reserving_closed=True, empty_slots=[3, 1, 3])
    assert (scene.view["trail_end"]["empty_slots"], scene.view["park_tokens"]) == ([1, 3], 1)
    assert not scene.give(forest=3, sun=3).hike(END).moves("reserve_park")
    scene.fix("trail_end", reserving_closed=False)
    assert scene.moves("reserve_park")
    assert scene.view["trail_end"]["empty_slots"] == [1, 3]


def test_the_turn_moves_on_when_a_correction_brings_its_player_home():
    scene = Scene().put(END).put(END)
    assert scene.asked == (2, "hike")
    refusal("hikers-home", scene.fix, "turn", seat=1)


def test_a_payment_that_a_correction_makes_impossible_is_dropped():
    scene = Scene().give(forest=2, wildlife=1).hike(END).do("visit_park", park="congaree").give(sun=1)
    assert (scene.asked, scene.ana.parks) == ((2, "hike"), ())


def test_an_adjustment_keeps_what_was_gained_meanwhile():
    scene = Scene().give(water=3).fix("adjust", seat=1, wildlife=1, water=-1, photos=2)
    assert (scene.hand, scene.ana.photos) == ({"water": 2, "wildlife": 1}, 2)
    refusal("not-held", scene.fix, "adjust", seat=1, sun=-1)
    refusal("beyond-the-box", scene.fix, "adjust", seat=1, wildlife=12)


def test_one_card_is_added_replaced_or_removed_and_the_others_stay():
    scene = Scene().give(gear=["tent"], canteens=["sun", "sun"])
    scene.fix("holding", seat=1, among="gear", add={"id": "flashlight"})
    scene.fix("holding", seat=1, among="canteens", remove={"id": "sun"}, add={"id": "sun", "filled": True})
    held = scene.fix("holding", seat=1, among="gear", remove={"id": "tent"}).view["players"][0]
    assert (held["gear"], [it["filled"] for it in held["canteens"]]) == (["flashlight"], [True, False])
    refusal("not-held", scene.fix, "holding", seat=1, among="gear", remove={"id": "tent"})


def test_a_park_is_corrected_from_reserved_to_visited_and_back():
    scene = Scene().give(reserved=["haleakala", "zion"])
    held = scene.fix("parks", seat=1, parks=["haleakala"]).view["players"][0]
    assert (held["parks"], held["reserved"]) == (["haleakala"], ["zion"])
    held = scene.fix("holding", seat=1, among="reserved", add={"id": "haleakala"}).view["players"][0]
    assert (held["parks"], held["reserved"]) == ([], ["zion", "haleakala"])
