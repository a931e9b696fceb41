from functools import cache
from itertools import product
from statistics import fmean

import pytest

from benchmarks.coach_games import legal_turns
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.advice import advise, outlook
from companion_api.games.trek12.dice import OPERATIONS, RED, YELLOW
from companion_api.games.trek12.writing import with_turn
from tests.trek12.coach.positions import LINKINGS, SHEETS, ascent, tangle


def brute_force(sheet, linking):
    """The value of some turns by the game's own rules and score, with every roll and every answer tried."""

    @cache
    def value(turns):
        climb = Climb(sheet, turns=turns)
        if len(turns) == sheet.size:
            return climb.score["total"]
        return fmean(
            max(value((*turns, turn)) for turn in legal_turns(climb, dice, linking))
            for dice in product(YELLOW, RED)
        )

    return value


@pytest.mark.parametrize(
    ("name", "linking", "effort"),
    [
        ("dunai", "both", "quick"),
        ("kagkot", "one", "deep"),
        ("dhaulagiri", "both", "deep"),
        ("largest", "both", "quick"),
    ],
)
def test_the_last_three_turns_equal_brute_force(name, linking, effort):
    rolls, climbs = ascent(SHEETS[name], linking, 5)
    value = brute_force(SHEETS[name], linking)
    for dice, climb in zip(rolls[-3:], climbs[-4:-1], strict=True):
        for advice in advise(climb, dice, linking, effort):
            assert advice.expected == pytest.approx(value(with_turn(climb, advice.turn).turns))


@pytest.mark.parametrize("linking", LINKINGS)
def test_the_smallest_mountain_is_exact_from_the_start(linking):
    assert outlook(Climb(SHEETS["smallest"]), linking) == pytest.approx(
        brute_force(SHEETS["smallest"], linking)(())
    )


@pytest.mark.parametrize("linking", LINKINGS)
def test_link_choices_that_are_alike_are_dropped_with_no_loss(linking):
    written = [(4, ()), (4, ()), (4, ()), (3, (1,)), (6, ()), (6, ()), (7, (5,)), (9, ()), (9, ())]
    turns = tuple(
        Turn(OPERATIONS[it % 3], it, number, links) for it, (number, links) in enumerate(written, 1)
    )
    sheet = tangle(len(turns) + 2)
    assert outlook(Climb(sheet, turns=turns), linking) == pytest.approx(brute_force(sheet, linking)(turns))
