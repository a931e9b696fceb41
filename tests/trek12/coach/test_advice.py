import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import fmean

import pytest

from benchmarks.coach_games import legal_turns, play
from companion_api.games.contract import Refusal
from companion_api.games.trek12.assist import Assist
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.advice import advise, outlook, position_of
from companion_api.games.trek12.coach.network import WEIGHTS
from companion_api.games.trek12.dice import RED, YELLOW
from companion_api.games.trek12.sheet import BOX_SHEETS
from companion_api.games.trek12.writing import with_turn
from tests.trek12.coach.positions import LINKINGS, SHEETS, ascent

ROLLS = list(product(YELLOW, RED))
DUNAI = BOX_SHEETS["dunai"]


@pytest.mark.parametrize("linking", LINKINGS)
@pytest.mark.parametrize("name", SHEETS)
def test_every_legal_move_is_listed_once_and_the_best_first(name, linking):
    rolls, climbs = ascent(SHEETS[name], linking, 1)
    for turn, (dice, climb) in enumerate(zip(rolls, climbs, strict=False)):
        advice = advise(climb, dice, linking, "deep" if turn % 7 == 1 else "quick")
        assert Counter(it.turn for it in advice) == Counter(legal_turns(climb, dice, linking))
        assert [it.expected for it in advice] == sorted((it.expected for it in advice), reverse=True)


@pytest.mark.parametrize("linking", LINKINGS)
@pytest.mark.parametrize("name", SHEETS)
def test_the_coach_scores_as_the_game_does(name, linking):
    for seed in range(4):
        for climb in ascent(SHEETS[name], linking, seed)[1]:
            uncounted = len(climb.score["orphans"]) if len(climb.turns) < climb.sheet.size else 0
            assert position_of(climb, linking)[0].points == climb.score["total"] - 3 * uncounted


@pytest.mark.parametrize("name", ["kagkot", "largest"])
def test_the_outlook_is_the_mean_of_the_best_advice_over_all_rolls(name):
    climbs = ascent(SHEETS[name], "both", 2)[1]
    for climb in (climbs[3], climbs[12], climbs[-5], climbs[-3]):
        mean = fmean(advise(climb, dice, "both")[0].expected for dice in ROLLS)
        assert outlook(climb, "both") == pytest.approx(mean, abs=0.05)


def test_deep_advice_is_the_outlook_after_its_move():
    rolls, climbs = ascent(DUNAI, "both", 3)
    best = advise(climbs[8], rolls[8], "both", "deep")[0]
    assert best.expected == outlook(with_turn(climbs[8], best.turn), "both")


def test_a_full_sheet_has_its_total_as_outlook_and_no_advice():
    full = ascent(SHEETS["largest"], "both", 4)[1][-1]
    assert outlook(full, "both") == full.score["total"]
    assert advise(full, (2, 3), "both", "deep") == []


def test_a_sheet_is_known_by_its_circles_and_not_by_its_name():
    assert outlook(Climb(replace(DUNAI, id="mine")), "both") == outlook(Climb(DUNAI), "both")
    assert outlook(Climb(replace(SHEETS["small"], id="dunai")), "both") == outlook(
        Climb(SHEETS["small"]), "both"
    )


def test_it_says_that_it_does_not_know_assist_cards():
    climb = Climb(DUNAI, turns=(Turn("sum", 1, 7, ()), Turn("sum", 2, 9, (), Assist(number=9))))
    with pytest.raises(Refusal, match=r"coach-assisted.*2"):
        advise(climb, (1, 2), "both")


def test_the_shipped_weights_are_small_and_play_well():
    games = [play("quick", it, "both", f"test/{it.id}/{n}") for it in BOX_SHEETS.values() for n in range(8)]
    assert WEIGHTS.stat().st_size < 1_000_000
    assert fmean(game.total for game in games) > 85


FRESH_PROCESS = """
import sys
from companion_api.games.trek12.assist import Assist
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.coach import advice, network, review, rival
from companion_api.games.trek12.sheet import BOX_SHEETS
assert network.shipped.cache_info().currsize == 0
print(advice.advise(Climb(BOX_SHEETS["dunai"]), (3, 4), "both", "deep"))
assert not {"numpy", "numba", "training"} & set(sys.modules)
"""


def test_a_fresh_process_loads_nothing_until_asked_and_gives_the_same_answer():
    root = Path(__file__).parents[3]
    fresh = subprocess.run([sys.executable, "-c", FRESH_PROCESS], cwd=root, capture_output=True, text=True)
    assert fresh.stdout.strip() == str(advise(Climb(DUNAI), (3, 4), "both", "deep")), fresh.stderr
