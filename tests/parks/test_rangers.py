from itertools import combinations_with_replacement, product

import pytest

from benchmarks.parks_table import GAME, HOST
from companion_api.games.parks.solo.rangers import stride
from tests.parks.scenes import ADVANCED, AT, CARDS, END, Scene, phone, refusal
from tests.sentences import said


def solo(tracking="trail", gear="table", **options):
    return Scene(1, tracking, gear=gear, **options)


def flip(scene, cost):
    return scene.fix("turn", seat=None).do("flip_gear", cost=cost)


@pytest.mark.parametrize(
    ("hikers", "rangers", "cost", "after"),
    [
        ([0, 2], [0, 0], 2, [0, 3]),
        ([0, 3], [1, 3], 1, [2, 3]),
        ([2, 3], [0, 1], 1, [0, 4]),
        ([2, 6], [1, 4], 2, [1, 7]),
        ([2, 7], [1, 5], 1, [1, 6]),
        ([2, 4], [3, 7], 1, [5, 7]),
        ([0, 1], [2, 3], 1, [3, 3]),
    ],
)
def test_the_worked_examples(hikers, rangers, cost, after):
    scene = solo().put(hikers[1]).put(hikers[0]).put_ranger(rangers[1]).put_ranger(rangers[0])
    assert flip(scene, cost).view["rangers"] == after


@pytest.mark.parametrize("home_counts", [True, False])
def test_every_position_on_nine_sites(home_counts):
    end = 10
    pairs = [pair for pair in combinations_with_replacement(range(end + 1), 2) if pair[0] < end]
    for hikers, (back, front), cost in product(pairs, pairs, (1, 2, 3)):
        move = stride(hikers, (back, front), cost, end, home_counts=home_counts)
        leader = hikers[1] if home_counts or hikers[1] < end else hikers[0]
        assert move.origin == (front if leader > back and leader > front else back)
        assert move.origin < move.to <= end
        assert move.to == end or (move.to not in hikers and move.to >= move.origin + cost)
        assert set(range(move.origin + cost, move.to)) <= set(hikers)


def test_a_hiker_at_the_trail_end_can_be_ignored():
    scene = solo(trail_end_hiker="ignored").put(END).put(3).put_ranger(5).put_ranger(1)
    assert flip(scene, 1).view["rangers"] == [2, 5]


def test_the_player_starts_with_the_marker_and_camera_and_a_plain_round_is_one_move():
    scene = solo(gear="app")
    assert (scene.state.marker, scene.state.camera) == (1, 1)
    move = scene.hike("ocean").view["ranger_move"]
    assert scene.asked == (1, "hike")
    assert move["to"] == move["cost"] == CARDS.gear[move["card"]].cost
    assert scene.view["piles"][move["cost"] - 1]["top"]["id"] == move["card"]


def test_undo_takes_the_rangers_reply_back_and_the_same_card_is_flipped_again():
    scene = solo(gear="app").hike(1)
    card = scene.view["ranger_move"]["card"]
    scene.undo(GAME.undos(scene.state, phone(1))[0])
    assert scene.view["rangers"] == [0, 0]
    assert scene.hike(4).view["ranger_move"]["card"] == card
    scene = solo().hike(1).do("flip_gear", cost=2)
    assert GAME.undos(scene.state, phone(1)) == [(scene.last,), (scene.last - 1, scene.last)]


def test_a_ranger_s_site_costs_the_campfire_and_cannot_be_copied():
    scene = solo(advanced="river").put_ranger(2)
    refusal("nothing-to-copy", scene.hike, ADVANCED)
    assert not scene.hike(2).ana.campfire


def event(tracking="trail", cost=2):
    return flip(solo(tracking).fix("tracker", sun=2, water=1).weather(cost, "sun"), cost)


def test_the_third_token_sets_off_its_row_and_the_other_row_stays():
    scene = event("full")
    assert (scene.view["tracker"], scene.view["event"]) == ({"sun": 0, "water": 1}, {"row": "sun", "at": 2})
    assert scene.view["supply"]["sun"] == 30
    assert scene.do("carry_on").asked == (1, "hike")


def test_a_hiker_that_an_event_moves_to_a_site_takes_no_action():
    scene = event("full").weather(3, "water").put(3)
    assert (scene.hand, scene.asked, scene.view["trail"][2]["weather"]) == ({}, (1, "event"), "water")


def test_a_hiker_that_an_event_moves_to_the_trail_end_arrives_as_usual():
    scene = event().fix("campfire", seat=1, lit=False).put(END)
    assert (scene.asked, scene.ana.campfire) == ((1, "trail_end"), True)
    assert scene.do("visit_park").asked == (1, "event")


def test_a_ranger_that_an_event_moves_to_the_trail_end_acts_by_the_last_card():
    assert event().put_ranger(END, origin=2).state.camera is None
    assert event().do("carry_on").put_ranger(END, origin=2).state.camera == 1


def test_the_season_s_end_is_checked_after_an_event_and_after_a_correction():
    scene = event().put_ranger(END).put_ranger(END, origin=2).do("carry_on")
    assert (scene.asked, scene.ana.hikers) == ((1, "trail_end"), (END, END))
    assert solo().put(END).put(END).state.season == 2


def arrival(scene, cost):
    return flip(scene.put_ranger(6).put_ranger(6), cost)


def test_cost_1_takes_the_marker_and_it_cannot_be_won_back():
    scene = arrival(solo("full"), 1).hike(END).do("reserve_park", park="zion")
    assert (scene.state.marker, scene.view["trail_end"]["empty_slots"]) == (None, [1])


def test_cost_1_closes_reserving_if_the_player_took_the_marker_so_they_may_have_to_pass():
    scene = solo("full").hike(END).do("reserve_park", park="zion")
    scene = flip(scene.put_ranger(6), 1).fix("pile", cost=1, gear=[]).hike(END)
    assert (scene.state.marker, scene.state.season) == (1, 2)
    assert "Ana could take no action." in said(scene.lines)


def test_cost_2_sends_the_camera_to_the_supply():
    assert arrival(solo(), 2).state.camera is None


def test_cost_3_shuffles_its_pile_back():
    scene = arrival(solo().fix("pile", cost=3, gear=["tent"]), 3)
    assert scene.view["piles"][2]["gear"] == []


def test_a_second_arrival_by_the_same_cost_does_nothing():
    scene = flip(arrival(solo(), 2).fix("camera", seat=1), 2)
    assert (scene.state.camera, scene.view["trail_end"]["empty_slots"]) == (1, [2])


def test_a_token_on_a_discarded_park_returns_to_the_supply():
    scene = arrival(solo("full", season="rain"), 2)
    assert (scene.view["park_tokens"], scene.view["supply"]["water"], scene.hand) == (2, 28, {})
    assert arrival(solo("full", season="rain").fix("park_tokens", count=1), 2).asked == (1, "park_token")


def test_when_both_rangers_are_home_both_hikers_follow_for_one_action():
    scene = flip(arrival(solo(), 2), 3)
    assert scene.ana.hikers == (END, END)
    assert scene.do("visit_park").state.season == 2


def test_when_both_hikers_are_home_the_rangers_follow_without_acting_and_the_tracker_stays():
    scene = solo().fix("tracker", sun=2).put_ranger(6).put(END).hike(END).do("visit_park").next_season("snow")
    assert (scene.view["rangers"], scene.view["tracker"]["sun"], scene.view["ranger_move"]) == (
        [0, 0],
        2,
        None,
    )


@pytest.mark.parametrize(("rangers_start", "first"), [(True, "flip_gear"), (False, "hike")])
def test_who_starts_when_the_rangers_have_the_marker(rangers_start, first):
    scene = solo(rangers_start=rangers_start).fix("marker", seat=None).put(END).put(END)
    assert scene.next_season("snow").asked == (1, first)


def test_the_last_hiker_is_not_hurried_in_solo():
    assert solo().put(END).hike(1).ana.hikers == (1, END)


def test_only_a_pile_s_top_card_is_for_sale_and_buying_uncovers_the_next():
    scene = solo(gear="app", advanced="lookout").fix("pile", cost=3, gear=["journal-forest", "tent"])
    assert scene.hike(ADVANCED).listed("buy_gear", "gear") == ["tent"]
    refusal("card-taken", scene.do, "buy_gear", gear="journal-forest")
    scene.do("buy_gear", gear="tent")
    assert (scene.view["piles"][2]["gear"][0], scene.own()["known"]["gear_cost"]) == ("journal-forest", 3)


def test_the_trail_end_gives_no_discount_but_the_flashlight_and_the_wind_do():
    scene = solo("full", "app", season="wind").fix("pile", cost=3, gear=["tent"])
    assert scene.give(gear=["flashlight"], sun=3).hike(END).do("buy_gear", gear="tent").hand == {"sun": 2}


def every_copy(cost=None):
    return [gear.id for gear in CARDS.gear.values() for _ in range(gear.copies) if cost in (None, gear.cost)]


def test_an_empty_gear_deck_is_remade_from_the_covered_cards():
    scene = solo(gear="app")
    for cost in (1, 2, 3):
        scene.fix("pile", cost=cost, gear=every_copy(cost))
    piles = [pile["gear"] for pile in scene.hike(1).view["piles"]]
    assert [pile[0] for pile in piles] == ["flashlight", "park-pass", "tent"]
    assert sum(map(len, piles)) == 4


def test_with_no_gear_left_to_flip_the_app_says_so_and_asks():
    scene = solo(gear="app").give(gear=every_copy()).hike(1)
    assert "No Gear is left" in said(scene.decision().prompt)
    assert scene.do("flip_gear", cost=2).view["rangers"] == [0, 2]


def test_gear_that_an_event_hands_over_comes_off_its_pile():
    scene = solo(gear="app").fix("pile", cost=3, gear=["tent"]).fix("gear", HOST, seat=1, gear=["tent"])
    assert scene.view["piles"][2]["gear"] == []


def test_the_move_that_ends_a_season_is_still_shown_after_the_rangers_start_the_next():
    scene = flip(solo().put_ranger(END).put_ranger(END - 1), 1)
    assert scene.view["laying"]
    scene.next_season("snow").do("flip_gear", cost=2)
    moves = [scene.view["ranger_move_before"], scene.view["ranger_move"]]
    assert [(move["season"], move["to"]) for move in moves] == [(1, END), (2, 2)]
    assert not scene.view["laying"]


def test_the_river_offers_solo_gear_when_it_copies_the_lookout():
    scene = solo(gear="app", advanced="lookout").put(END).hike(END).do("visit_park").next_season("snow")
    scene.fix("trail", sites=[*AT, "lookout", "river"]).fix("pile", cost=3, gear=["tent"])
    scene.put(ADVANCED).hike(ADVANCED + 1, origin=0)
    assert scene.listed("buy_gear", "gear") == ["tent"]
    assert [gear.id for gear in scene.do("buy_gear", gear="tent").ana.gear] == ["tent"]


def test_the_sentence_leads_with_the_move_and_ends_with_its_reason():
    assert flip(solo().put(2).weather(3, "sun"), 2).view["ranger_move"]["sentence"] == (
        "Move a Ranger from the Trailhead to the Valley (Site 3), past your Hiker. Put its sun on the "
        "Tracker, making 1 sun and 0 water. The card costs 2, and your front Hiker is ahead of both."
    )
