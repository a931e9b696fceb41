"""The Rangers' reply in brief, and what a solo table says between Seasons."""

import gzip
import json
from pathlib import Path
from statistics import mean

import pytest

from benchmarks.parks_table import GAME
from benchmarks.solo_effort import LANGUAGES, measure, words
from companion_api.storage.database import FILE_NAME
from tests.parks.scenes import END, phone
from tests.parks.test_rangers import event, flip, solo
from tests.phones import Phone, Server

TO_THE_END = "Front Ranger to the Trail End."
HOME = ["Both Rangers are home.", "Hikers follow, for one action."]
NEXT_EVENT = "Event card under its deck. Turn up the next."


def brief(scene):
    assert scene.view["ranger_news"]["brief"] == scene.view["ranger_move"]["brief"]
    return scene.view["ranger_move"]["brief"]


def about_to_arrive():
    """A Hiker is home, so the front Ranger moves, from the last Site."""
    return solo().put(END).put_ranger(END - 1)


def test_the_first_line_names_the_ranger_and_where_it_goes():
    assert brief(flip(solo(), 1)) == ["A Ranger to the Forest."]
    assert brief(flip(solo().put_ranger(3), 2)) == ["Back Ranger to the Mountain."]
    assert brief(flip(solo().put_ranger(END), 3)) == ["Last Ranger to the Valley."]
    scene = flip(solo().put_ranger(1).put(3).weather(4, "sun"), 2)
    assert brief(scene) == ["Front Ranger to the Ocean.", "Its sun to the Tracker."]


@pytest.mark.parametrize(
    ("cost", "lines"),
    [
        (1, ["Discard the left Park. No refill.", "Rangers take the marker."]),
        (2, ["Discard the middle Park. No refill.", "Camera to the supply."]),
        (3, ["Discard the right Park. No refill.", "Cost-3 pile back into the deck."]),
    ],
)
def test_an_arrival_has_a_line_for_each_thing_to_do(cost, lines):
    assert brief(flip(about_to_arrive(), cost)) == [TO_THE_END, *lines]
    again = about_to_arrive().fix("trail_end", empty_slots=[cost])
    assert brief(flip(again, cost)) == [TO_THE_END, "No effect."]


@pytest.mark.parametrize(("cost", "piece"), [(1, "marker"), (2, "camera")])
def test_nothing_is_said_of_a_piece_that_the_player_has_already_lost(cost, piece):
    [_, discard] = brief(flip(about_to_arrive().fix(piece, seat=None), cost))
    assert discard.startswith("Discard")


def test_a_marker_that_is_won_closes_reserving_instead():
    scene = flip(about_to_arrive().fix("trail_end", marker_taken=True), 1)
    assert brief(scene)[-1] == "No reserving there this Season."


def test_an_event_is_told_then_put_away_and_a_hike_ends_the_news():
    scene = event()
    assert brief(scene)[1:] == ["Third sun: return all three.", "Read the event's sun row."]
    assert scene.do("carry_on").view["ranger_news"]["brief"] == [NEXT_EVENT]
    assert scene.hike(1).view["ranger_news"] is None


def test_a_ranger_that_an_event_moves_has_its_own_reply_or_none():
    scene = event().put_ranger(END, origin=2)
    assert brief(scene) == [TO_THE_END, "Discard the middle Park. No refill.", "Camera to the supply."]
    move = scene.view["ranger_move"]
    assert move["steps"][0] == "Move the front Ranger from the Mountain (Site 2) to the Trail End."
    assert move["why"] == "The event moved it, so it acts by the last card, of cost 2."
    assert brief(scene.put_ranger(END))[1:] == ["No effect.", *HOME]
    assert scene.do("carry_on").view["ranger_news"]["brief"] == [NEXT_EVENT, *HOME]
    assert event().put_ranger(4, origin=2).view["ranger_news"] is None


def test_a_move_that_closes_the_season_is_kept_with_its_trail_unless_the_player_has_answered_since():
    def last_ranger():
        return solo().put_ranger(END).put_ranger(END - 1)

    scene = flip(last_ranger(), 1)
    closed = scene.view["closed_season"]
    assert (closed["season"], closed["rangers"], len(closed["trail"])) == (1, [END, END], END - 1)
    assert closed["brief"] == closed["ranger_move"]["brief"]
    assert closed["brief"][-2:] == HOME
    scene.undo(GAME.undos(scene.state, phone(1))[0])
    assert scene.view["closed_season"] is None

    scene = flip(last_ranger(), 2)
    assert brief(scene)[-2:] == HOME
    closed = scene.do("visit_park").view["closed_season"]
    assert (closed["brief"], closed["ranger_move"]) == ([], None)


def test_rangers_follow_hikers_who_are_home():
    scene = solo().put(END).hike(END).do("visit_park")
    told = ["Both your Hikers are home.", "The Rangers follow without acting."]
    assert scene.view["closed_season"]["brief"] == told
    assert scene.next_season("snow").hike(1).view["closed_season"] is None


def test_replies_are_short_and_have_no_brackets():
    effort = measure(10)
    english = effort.briefs("en")
    assert mean(map(words, english)) <= 12
    assert max(words([line]) for lines in english for line in lines) <= 10
    assert not [line for tag in LANGUAGES for lines in effort.briefs(tag) for line in lines if "(" in line]


def test_a_move_that_format_1_stored_has_a_brief(tmp_path):
    folder = Path(__file__).parents[1] / "released" / "format-1"
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress((folder / "database.sqlite.gz").read_bytes()))
    tables = json.loads(gzip.decompress((folder / "tables.json.gz").read_bytes()))["tables"]
    server = Server(tmp_path)
    states = [Phone(server, table["code"]).view()["state"] for table in tables]
    server.close()
    under_way = [it for it in states if it.get("ranger_move") and it["ranger_move"]["season"] == it["season"]]
    assert under_way
    for state in under_way:
        move, names = state["ranger_move"], [state["sites"][tile["site"]]["name"] for tile in state["trail"]]
        assert move["brief"][0].endswith(f"Ranger to the {[*names, 'Trail End'][move['to'] - 1]}.")
        assert (len(move["brief"]) > 1) == bool(move["weather"] or move["trail_end"])
