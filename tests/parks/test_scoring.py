import json

from benchmarks.parks_table import GAME, HOST, ParksTable
from companion_api.games.contract import Finish, HandOver, Join, Leave, Start
from tests.parks.scenes import CARDS, END, Scene, phone, refusal
from tests.sentences import said


def tally(photos=0, **values):
    return {"type": "tally", "parks": [], "photos": photos, "year_points": 0} | values


def scoring(players=3):
    table = ParksTable(players, tracking="score")
    table.send(Start())
    return table


def totals(table):
    return {result["name"]: result["total"] for result in GAME.results(table.state)}


def to_the_end(scene):
    """Brings every Hiker home in each Season, declining the closing Photos."""
    for card in ("snow", "stone", "reefs", None):
        for seat in [*scene.state.seats] * 2:
            scene.put(scene.state.end, seat)
        if scene.asked[1] == "season_photo":
            scene.do("done")
        if card:
            scene.next_season(card)
    return scene


def test_tallies_are_secret_until_all_are_in_and_leave_other_decisions_valid():
    table = scoring(2)
    before, key = GAME.shared(table.state), GAME.decision_key(table.state, 1)
    table.move(2, tally(17))
    assert GAME.shared(table.state) == before | {"tallied": [2]}
    assert (said(table.lines), GAME.decision_key(table.state, 1)) == (["Ben's tally is in."], key)
    table.move(1, tally(4))
    assert (GAME.status(table.state), totals(table)) == ("finished", {"Ben": 17, "Ana": 4})


def test_a_seat_undoes_or_corrects_its_tally_whatever_others_did_since():
    table = scoring()
    for seat in (1, 2, 3):
        table.move(seat, tally(seat))
    refusal("not-your-seat", table.correct, tally(9, seat=2), phone(1))
    table.correct(tally(9, seat=2), phone(2))
    assert totals(table) == {"Ben": 9, "Cai": 3, "Ana": 1}
    (group,) = GAME.undos(table.state, phone(1))
    table.undo(group)
    assert (GAME.status(table.state), table.deciders()) == ("playing", [1])


def test_a_second_marker_or_park_is_refused_at_the_table():
    table = scoring()
    table.move(1, tally(parks=["zion"], first_hiker=True))
    refusal("two-markers", table.move, 2, tally(first_hiker=True))
    refusal("park-twice", table.move, 2, tally(parks=["Zion"]))


def test_finishing_leaves_those_with_no_tally_unranked_and_the_host_can_undo_it():
    table = scoring(2)
    table.move(2, tally(3))
    table.send(Finish())
    assert [(result["rank"], result["total"]) for result in GAME.results(table.state)] == [
        (1, 3),
        (None, None),
    ]
    assert (table.deciders(), GAME.undos(table.state, phone(2))) == ([], [])
    table.undo(*GAME.undos(table.state, HOST))
    assert table.deciders() == [1]


def test_the_marker_and_solo_gear_are_carried_to_the_tally():
    scene = to_the_end(Scene(1, "trail").give(gear=["tent", "journal-forest", "flashlight"]))
    scene.answer(tally(year="gear", year_points=None))
    (result,) = said(GAME.results(scene.state))
    assert (result["first_hiker"], result["year"], result["rating"]["band"]) == (1, 2, "under 20")


def test_a_player_who_says_they_have_the_marker_overrules_the_tracked_one():
    scene = to_the_end(Scene(2, "trail"))
    scene.move(2, tally(first_hiker=True))
    scene.move(1, tally())
    assert totals(scene) == {"Ben": 1, "Ana": 0}


def test_a_year_card_named_early_is_private_and_disturbs_nothing():
    scene = Scene().fix("parks", seat=2, parks=["zion", "denali", "sequoia"]).hike(1)

    def seen_by_others():
        return scene.view, scene.own(1), GAME.undos(scene.state, phone(1)), GAME.decision_key(scene.state, 2)

    before = seen_by_others()
    scene.fix("year", phone(2), seat=2, year="ascent")
    assert (seen_by_others(), said(scene.lines)) == (before, ["Ben named a Year card."])
    assert (scene.own(2)["year"]["count"], scene.own(2)["year"]["points"]) == (3, 2)

    scene.send(HandOver(2))
    assert "ascent" not in json.dumps(scene.own(2)).lower()
    scene.put(0, origin=1)
    assert to_the_end(scene).deciders() == [1]
    assert scene.listed("year", "year") == list(CARDS.years)
    ben, ana = said(GAME.results(scene.do("year", year="ascent").state))
    assert (ben["total"], ana["total"]) == (14, 1)
    assert "Ben and Ana named the same" in ben["year_clash"]
    scene.fix("year", phone(1), seat=1, year="woods")
    assert said(scene.lines) == ["Corrected: Ana's Year card is Year of Woods."]


def test_a_tally_is_hidden_from_the_phone_that_takes_over_the_seat():
    table = scoring()
    table.move(1, tally(2, parks=["Zion", {"points": 3}]))
    assert GAME.own(table.state, 1)["tally"]["parks"] == ["zion", {"points": 3}]
    table.send(HandOver(1))
    assert GAME.own(table.state, 1)["tally"] is None


def test_dropping_from_full_in_mid_turn_keeps_what_is_known_for_the_tally():
    scene = Scene().give(forest=2, wildlife=1).fix("photos", seat=1, photos=3)
    scene.hike(END).do("visit_park", park="congaree").fix("tracking", tracking="trail")
    assert (scene.asked, "supply" in scene.view) == ((2, "hike"), False)
    refusal("tracking-only-drops", scene.fix, "tracking", tracking="trail")
    assert scene.fix("tracking", tracking="setup").asked == (None, "next_season")
    assert (scene.own()["known"]["parks"], scene.own()["known"]["photos"]) == (["congaree"], 3)


def final_marker(table):
    return tuple(GAME.shared(table.state)["final_marker"].values())


def test_the_marker_is_answered_once_for_the_table_and_the_api_finishes_without_it():
    table = scoring(2)
    table.move(1, tally(4))
    table.move(2, tally(4))
    assert (GAME.status(table.state), final_marker(table)) == ("finished", (False, None))
    for seat, ana, ben in ((1, 5, 4), (2, 4, 5), (None, 4, 4)):
        table.correct({"type": "first_hiker", "seat": seat}, phone(2))
        assert (final_marker(table), totals(table)) == ((True, seat), {"Ana": ana, "Ben": ben})
    table.undo(GAME.undos(table.state, phone(2))[0])
    assert final_marker(table) == (True, 2)
    refusal("host-only", table.correct, {"type": "first_hiker", "seat": 1}, phone())
    refusal("no-tally", Scene().fix, "first_hiker", seat=1)


def test_an_early_answer_reaches_the_tally_and_leaves_with_its_holder():
    table = scoring()
    key = GAME.decision_key(table.state, 1)
    table.correct({"type": "first_hiker", "seat": 2}, phone(3))
    assert GAME.decision_key(table.state, 1) == key
    table.move(2, tally())
    assert GAME.own(table.state, 2)["tally"]["first_hiker"]
    table.send(Leave(2))
    assert final_marker(table) == (False, None)


def test_the_marker_is_known_where_it_is_tracked_or_every_tally_denies_it():
    assert final_marker(to_the_end(Scene(2, "trail"))) == (True, 1)
    table = scoring(2)
    table.move(1, tally(first_hiker=False))
    assert final_marker(table) == (False, None)
    table.move(2, tally(first_hiker=False))
    assert final_marker(table) == (True, None)


def test_a_corrected_tally_takes_the_marker_from_whoever_had_it():
    table = scoring(2)
    table.move(1, tally())
    table.move(2, tally(first_hiker=True))
    table.correct(tally(seat=1, first_hiker=True), phone(1))
    assert totals(table) == {"Ana": 1, "Ben": 0}
    table.undo(GAME.undos(table.state, phone(1))[0])
    assert totals(table) == {"Ana": 0, "Ben": 1}


def test_seats_join_a_scored_game_after_the_reveal():
    table = scoring(1)
    table.move(1, tally(4))
    table.send(Join(2, "Ben"))
    assert (GAME.status(table.state), table.deciders()) == ("playing", [2])
    assert GAME.shared(table.state)["tallies"] == []
    table.move(2, tally(7))
    assert [(it["name"], it["rating"]) for it in GAME.results(table.state)] == [("Ben", None), ("Ana", None)]
    refusal("already-started", Scene().send, Join(3, "Cai"))


def test_a_part_of_a_tally_is_corrected_and_the_rest_stands():
    def part(by=HOST, **values):
        table.correct({"type": "tally_part", "seat": 2, **values}, by)

    table = scoring(2)
    refusal("no-tally", part, phone(2), photos=1)
    table.move(2, tally(3, parks=[{"points": 5}] * 2, year="woods", year_points=None, year_count=6))
    refusal("no-tally", part, photos=1)
    part(phone(2), extra=1)
    table.move(1, tally())
    table.correct({"type": "first_hiker", "seat": 2})
    part(photos=4)
    assert totals(table)["Ben"] == 10 + 4 + 2 + 1 + 1
    part(parks=["Zion"])
    part(park_points=9, year_points=3)
    entered = tally(4, park_points=9, year_points=3, first_hiker=True, extra=1)
    assert said(GAME.shared(table.state))["tallies"][1]["tally"] | {"type": "tally"} == entered
