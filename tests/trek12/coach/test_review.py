from dataclasses import replace

import pytest

from benchmarks.coach_games import refereed, seeded_rolls
from companion_api.games.contract import Refusal
from companion_api.games.trek12.assist import Assist
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.coach.advice import advise, outlook
from companion_api.games.trek12.coach.review import review
from tests.trek12.coach.positions import SHEETS, ascent


@pytest.mark.parametrize(
    ("name", "linking", "effort"),
    [
        ("dunai", "both", "deep"),
        ("kagkot", "one", "quick"),
        ("smallest", "both", "deep"),
        ("largest", "one", "deep"),
    ],
)
def test_par_plus_luck_less_loss_is_the_total(name, linking, effort):
    rolls, climbs = ascent(SHEETS[name], linking, 6)
    found = review(climbs[-1], rolls, linking, effort)
    assert found.par + found.luck - found.loss == found.total == climbs[-1].score["total"]
    assert found.par == pytest.approx(outlook(climbs[0], linking), abs=1e-4)
    assert min(turn.loss for turn in found.turns) >= 0
    for climb, dice, turn in zip(climbs, rolls, found.turns, strict=False):
        assert refereed(climb, dice, turn.best, linking).turns[-1].written == turn.best.written


def test_only_a_turn_that_leaves_the_advice_loses_anything():
    climb, rolls = Climb(SHEETS["small"]), seeded_rolls("review", 7)
    for number, dice in enumerate(rolls):
        climb = refereed(
            climb, dice, advise(climb, dice, "both", "deep")[-1 if number == 2 else 0].turn, "both"
        )
    found = review(climb, rolls, "both")
    assert [number for number, turn in enumerate(found.turns) if turn.loss] == [2]
    assert found.turns[2].best != climb.turns[2]


def test_an_ascent_that_cannot_be_reviewed_says_why():
    rolls, climbs = ascent(SHEETS["small"], "both", 7)
    *earlier, last = climbs[-1].turns
    with pytest.raises(Refusal, match=r"needs-all-turns.*7"):
        review(climbs[-2], rolls[:-1], "both")
    with pytest.raises(Refusal, match=r"turn-fits-no-roll.*7"):
        review(replace(climbs[-1], turns=(*earlier, replace(last, circle=earlier[0].circle))), rolls, "both")
    with pytest.raises(Refusal, match=r"coach-assisted.*7"):
        review(
            replace(climbs[-1], turns=(*earlier, replace(last, assist=Assist(no_tick=True)))), rolls, "both"
        )
