"""The coach for programs: advice, reviews and its own ascent, with no table."""

import subprocess
import sys
import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest

from companion_api import limits
from companion_api.games.trek12.coach.answers import Coach
from companion_api.games.trek12.coach.pausing import pausing
from companion_api.games.trek12.dice import MOST_CIRCLES
from tests.openapi import validator
from tests.phones import ok, refused
from tests.processes import ROOT
from tests.trek12.checker.sheets import row_file
from tests.trek12.coach.positions import SHEETS, ascent
from tests.trek12.coach.tables import advised, alone, at_roll, play_on, turns_of


def turn(yellow, red, operation, circle, **more):
    return {"yellow": yellow, "red": red, "operation": operation, "circle": circle} | more


def advice(server, **body):
    return server.post("/trek12/advice", {"sheet": "dunai", "turns": [], "roll": [2, 3]} | body)


@pytest.mark.parametrize(("effort", "linking"), [("quick", "both"), ("deep", "one")])
def test_advice_lists_the_tables_own_choices_once_the_best_first_and_alike_each_time(server, effort, linking):
    view = play_on(alone(server, linking=linking), until=at_roll(9))
    asked = {
        "turns": turns_of(view),
        "roll": view["state"]["rolls"][-1],
        "effort": effort,
        "linking": linking,
    }
    first = advice(server, **asked)
    validator(server, "Advice").validate(ok(first))
    [choices] = [it["choices"] for it in view["you"]["decisions"] if it["kind"] == "write"]
    assert sorted(str(it["move"]) for it in first.json["moves"]) == sorted(str(it["move"]) for it in choices)
    worths = [it["expected"] for it in first.json["moves"]]
    assert worths == sorted(worths, reverse=True)
    assert advice(server, **asked).data == first.data


def test_a_review_adds_up_exactly_and_as_shown(server):
    view = play_on(alone(server))
    asked = {"sheet": "dunai", "turns": turns_of(view)}
    review = ok(server.post("/trek12/reviews", asked))
    validator(server, "Review").validate(review)
    assert ok(server.post("/trek12/reviews", asked)) == review
    for figures in (review, review["rounded"]):
        assert figures["par"] + figures["luck"] - figures["loss"] == view["results"][0]["total"]
    assert all(abs(review[part] - shown) <= 1 for part, shown in review["rounded"].items())
    losses = [it["loss"] for it in review["turns"]]
    assert [it["loss"] for it in review["costliest"]] == sorted(losses, reverse=True)[:3]
    for costly in review["costliest"]:
        assert costly["best"]["move"] == review["turns"][costly["turn"] - 1]["best"] != costly["made"]["move"]
        assert sum(it is not None for it in costly["best"]["drawing"]["numbers"]) == costly["turn"]
    short = asked | {"turns": asked["turns"][:-1]}
    assert "19 turns of an ascent, not 18" in refused(
        server.post("/trek12/reviews", short), 422, "turn-count"
    )
    assert "full" in refused(advice(server, **asked), 422, "turn-count")


def test_the_coachs_own_ascent_is_what_its_deep_advice_scores_and_loses_nothing(server):
    view = play_on(alone(server, sheet="kagkot"), advised(server, "deep"))
    own = ok(server.post("/trek12/ascents", {"sheet": "kagkot", "rolls": view["state"]["rolls"]}))
    validator(server, "CoachAscent").validate(own)
    assert (own["total"], own["drawing"]) == (view["results"][0]["total"], view["results"][0]["drawing"])
    review = ok(server.post("/trek12/reviews", {"sheet": "kagkot", "turns": turns_of(view)}))
    assert (review["loss"], review["costliest"], review["par"]) == (0, [], pytest.approx(own["par"]))
    refused(server.post("/trek12/ascents", {"sheet": "kagkot", "rolls": [[1, 1]]}), 422, "roll-count")


@pytest.mark.parametrize(
    ("turns", "rule"),
    [
        ([turn(1, 2, "sum", 20)], "no-such-circle"),
        ([turn(1, 2, "sum", 1), turn(1, 2, "sum", 1)], "circle-filled"),
        ([turn(1, 2, "sum", 1), turn(1, 2, "sum", 5)], "circle-not-touching"),
        ([turn(1, 2, "sum", 1), turn(2, 2, "sum", 2, links=[])], "wrong-links"),
        ([turn(1, 2, "sum", circle) for circle in range(1, 6)], "no-box-left"),
    ],
)
def test_an_illegal_turn_is_refused_with_its_number_and_its_rule(server, turns, rule):
    body = {"sheet": row_file(8), "turns": turns}
    for answer in (advice(server, **body), server.post("/trek12/reviews", body)):
        assert refused(answer, 422, rule).startswith(f"Turn {len(turns)} is illegal. ")
        assert answer.json["turn"] == len(turns)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"roll": [6, 1]}, "yellow (0 to 5)"),
        ({"roll": [1]}, "roll"),
        ({"effort": "endless"}, "effort"),
        ({"turns": [turn(1, 0, "sum", 1)]}, "turns[0].red"),
        ({"turns": [turn(1, 1, "sum", 1, assist={})]}, "assist"),
    ],
)
def test_a_malformed_question_is_refused_with_its_cause(server, body, cause):
    assert cause in refused(advice(server, **body), 422, "invalid-request")


def test_a_mountain_at_the_size_limit_is_climbed_and_reviewed_and_a_larger_is_refused(server):
    sheet = ok(server.post("/trek12/sheets", row_file(MOST_CIRCLES)), 201)["id"]
    view = play_on(alone(server, sheet=sheet), advised(server))
    review = ok(server.post("/trek12/reviews", {"sheet": row_file(MOST_CIRCLES), "turns": turns_of(view)}))
    assert (len(review["turns"]), review["total"]) == (MOST_CIRCLES, view["results"][0]["total"])
    refused(advice(server, sheet=row_file(MOST_CIRCLES + 1)), 422, "too-many-circles")
    refused(advice(server, sheet="everest"), 422, "unknown-sheet")


def test_while_the_coach_is_full_another_question_is_turned_away_and_moves_go_on(server, monkeypatch):
    phone, release = alone(server), threading.Event()
    monkeypatch.setattr(Coach, "moves", lambda *asked: [release.wait(20)])
    with ThreadPoolExecutor(limits.QUESTIONS + 1) as pool:
        sent = [pool.submit(advice, server) for _ in range(limits.QUESTIONS + 1)]
        try:
            [turned_away], running = wait(sent, 20, FIRST_COMPLETED)
            refused(turned_away.result(), 429, "coach-busy")
            play_on(phone, until=at_roll(2))
            hint = server.post(f"/trek12/tables/{phone.code}/seats/1/hints", token=phone.token)
            refused(hint, 429, "coach-busy")
        finally:
            release.set()
    assert [each.result().status_code for each in running] == [200] * limits.QUESTIONS
    assert phone.own()["marks"] == []


def test_the_queues_leave_threads_for_moves():
    assert limits.CHECKS + limits.QUESTIONS < limits.THREADS


def test_the_coach_pauses_at_every_turn_and_answers_alike():
    rolls, climbs = ascent(SHEETS["dunai"], "both", 3)
    for climb, dice in zip(climbs, rolls, strict=False):
        pauses = []
        with pausing(lambda pauses=pauses: pauses.append(1)):
            paused = Coach.moves(climb, dice, "both", "quick")
        assert pauses
        assert paused == Coach.moves(climb, dice, "both", "quick")


def test_the_server_loads_no_network_until_the_coach_is_asked():
    check = (
        "import sys, companion_api.api.app; assert not [it for it in sys.modules if 'coach.network' in it]"
    )
    subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=True, timeout=120)
