import pytest

from tests.parks.scenes import ADVANCED, AT, END, Scene, refusal


def trail(players=2, **options):
    return Scene(players, "trail", **options)


def test_a_plain_site_takes_its_weather_and_passes_the_turn():
    scene = trail(season="snow").weather(2, "sun").hike("mountain")
    assert (scene.asked, scene.view["trail"][1]["weather"]) == ((2, "hike"), None)
    assert (
        scene.view["last_turn"]["line"] == "Ana: pick up 1 sun; gain 1 mountain; Season of Snow adds 1 water."
    )


def test_hikers_only_move_forward_along_the_trail():
    scene = trail().put(3)
    refusal("backwards", scene.hike, 2, origin=3)
    refusal("no-hiker-there", scene.hike, 4, origin=1)
    refusal("off-the-trail", scene.hike, END + 1)


@pytest.mark.parametrize("occupant", [1, 2])
def test_any_hiker_s_site_costs_the_campfire(occupant):
    scene = trail().put(2, occupant).put(3, 2).hike(2).fix("turn", seat=1)
    assert not scene.ana.campfire
    refusal("campfire-out", scene.hike, 3, origin=2)
    assert ("campfire-out", 2, 3) in [(why["rule"], why["from"], why["to"]) for why in scene.own()["blocked"]]


def test_the_trail_end_relights_the_campfire_and_never_costs_it():
    scene = trail().put(END, 2).fix("campfire", seat=1, lit=False).hike(END)
    assert scene.ana.campfire


def test_the_vista_asks_only_a_player_without_the_camera():
    assert trail().fix("camera", seat=1).hike("vista").asked == (2, "hike")
    assert trail().hike("vista").do("photo").state.camera == 1
    assert trail().hike("vista").do("draw_canteen").state.camera == 2


def test_a_turn_s_line_says_when_to_flip_the_campfire():
    scene = trail().put(1, 2).hike(1)
    assert scene.view["last_turn"]["line"] == "Ana: put out the Campfire; gain 1 forest."
    scene.hike(2).hike(END).do("reserve_park")
    line = "Ana: light the Campfire; take one Trail End action; take the First Hiker Marker."
    assert scene.view["last_turn"]["line"] == line


def test_the_river_needs_a_hiker_on_another_site():
    scene = trail(advanced="river").put(2)
    refusal("nothing-to-copy", scene.hike, ADVANCED, origin=2)
    assert scene.hike(ADVANCED).asked == (2, "hike")


def test_the_river_asks_about_a_photo_when_it_can_copy_the_vista():
    scene = trail(advanced="river").put(5, 2).put(1, 2).hike(ADVANCED)
    assert scene.do("copy", site="vista").do("photo").state.camera == 1


def test_only_the_first_to_reserve_takes_the_marker_and_starts_the_next_season():
    scene = trail().hike(END).do("visit_park").hike(END).do("reserve_park").hike(END).do("reserve_park")
    scene.hike(END).do("visit_park").next_season("snow")
    assert (scene.state.marker, scene.asked, scene.ana.hikers) == (2, (2, "hike"), (0, 0))
    first, second, *_, last = scene.view["season_change"]
    assert (first, second) == (
        "Ben, with the Camera, may take one Photo for 1 token.",
        "Empty the Canteens into the supply.",
    )
    [added] = {tile["site"] for tile in scene.view["trail"]} - {*AT, "lodge"}
    assert last.startswith(f"Add the {added.capitalize()}")
    assert scene.hike(1).view["season_change"] == []


def test_the_trail_end_is_not_asked_once_nothing_can_change():
    scene = trail().hike(END).do("reserve_park").hike(END).do("buy_gear")
    assert scene.hike(END).asked == (2, "hike")


def test_the_last_hiker_must_go_to_the_trail_end_with_no_tent():
    scene = trail().put(END, 2).put(END, 2).put(END).put(2)
    assert scene.moves() == [{"type": "hike", "from": 2, "to": END}]
    refusal("last-hiker", scene.hike, 3, origin=2)
    refusal("last-hiker", scene.do, "tent", at=2)


def test_a_player_with_both_hikers_out_is_not_hurried_and_others_are_skipped():
    assert trail().put(END, 2).put(END, 2).hike(1).hike(2).asked == (1, "hike")


def test_staying_put_with_the_tent_is_a_turn():
    scene = trail().put(2).do("tent", at=2)
    assert (scene.asked, scene.ana.hikers, scene.ana.campfire) == ((2, "hike"), (0, 2), False)
    assert scene.hike(1).moves("tent") == []


def test_the_player_to_move_is_told_which_sites_cost_the_campfire():
    scene = trail().put(2).put(4, 2).put(END, 2)
    assert (scene.own(1)["campfire_sites"], scene.own(2)["campfire_sites"]) == ([2, 4], [])
