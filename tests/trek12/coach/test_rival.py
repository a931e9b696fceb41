from statistics import fmean

import pytest

from benchmarks.coach_games import play
from companion_api.games.chance import Chance
from companion_api.games.trek12.coach.advice import advise
from companion_api.games.trek12.coach.rival import rival_turn
from companion_api.games.trek12.sheet import BOX_SHEETS, FROWN
from tests.trek12.coach.positions import ascent

ROLLS, CLIMBS = ascent(BOX_SHEETS["kagkot"], "both", 8)


def turns_of(level, seed):
    return [
        rival_turn(climb, dice, "both", level, Chance(seed))
        for dice, climb in zip(ROLLS, CLIMBS, strict=False)
    ]


@pytest.mark.parametrize(("level", "mean"), [("easy", 55), ("good", 72)])
def test_a_level_averages_what_it_says(level, mean):
    games = [play(level, it, "both", f"test/{it.id}/{n}") for it in BOX_SHEETS.values() for n in range(8)]
    assert fmean(game.total for game in games) == pytest.approx(mean, abs=6)


def test_its_slips_follow_from_the_chance():
    assert turns_of("good", b"one") == turns_of("good", b"one") != turns_of("good", b"two")


def test_a_slip_scores_most_at_once_of_the_results_that_it_saw():
    slips, oversights = 0, 0
    for seed in (b"one", b"two", b"three"):
        for dice, climb, turn in zip(ROLLS, CLIMBS, turns_of("easy", seed), strict=False):
            gains = {it.turn: it.gain for it in advise(climb, dice, "both")}
            missed = {it.operation for it in gains if gains[it] > gains[turn] and it.written != FROWN}
            assert len(missed) <= 1 and turn.operation not in missed
            assert not (missed and turn.written == FROWN)
            slips += turn != next(iter(gains))
            oversights += len(missed)
    assert slips > oversights > 0


def test_the_best_level_takes_the_deep_advice():
    best = advise(CLIMBS[9], ROLLS[9], "both", "deep")[0]
    assert rival_turn(CLIMBS[9], ROLLS[9], "both", "best", Chance(b"one")) == best.turn
