"""A `write` choice says what it is worth, and no two choices read the same."""

import random
from dataclasses import replace

import pytest

from companion_api.games.trek12.assist import Assist
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.dice import RED, YELLOW
from companion_api.games.trek12.score import score
from companion_api.games.trek12.sheet import BOX_SHEETS
from companion_api.games.trek12.write_choices import write_choices
from companion_api.games.trek12.writing import draw_links, place, with_turn
from tests.sentences import said
from tests.trek12.checker.sheets import sheet_of
from tests.trek12.climbing import due, roll, solo, turn, write


def total(climb):
    return score(climb.sheet, climb.numbers, climb.links)["total"]


def after(climb, dice, move, linking):
    return with_turn(climb, draw_links(climb, place(climb, dice, move), move.links, linking))


@pytest.mark.parametrize("linking", ["both", "one"])
@pytest.mark.parametrize("sheet", BOX_SHEETS)
def test_points_are_the_real_change_of_the_total_for_every_choice(sheet, linking):
    seen = set()
    for seed in range(4):
        rng, climb = random.Random(f"{sheet}{linking}{seed}"), Climb(BOX_SHEETS[sheet])
        for _ in range(climb.sheet.size):
            dice, before = (rng.choice(YELLOW), rng.choice(RED)), total(climb)
            choices = list(write_choices(climb, dice, linking))
            changes = [total(after(climb, dice, choice.move, linking)) - before for choice in choices]
            assert [choice.points for choice in choices] == changes
            seen.update(changes)
            # Greedy play makes the long lines and large zones that earn bonuses.
            move = (max(choices, key=lambda it: it.points) if seed % 2 else rng.choice(choices)).move
            climb = after(climb, dice, move, linking)
            if seed > 1 and len(climb.turns) % 5 == 0:
                linked = replace(
                    climb.turns[-1], assist=Assist(extra_link=rng.choice(climb.turns[:-1]).circle)
                )
                climb = replace(climb, turns=(*climb.turns[:-1], linked))
    assert {-3, 0, 1, 2, 5} <= seen


def test_a_phone_reads_where_a_choice_writes_and_its_points(server):
    ana = solo(server)
    turn(ana, (1, 4), "higher", 1)
    roll(ana, 5, 4)
    beside = {it["label"]: it["points"] for it in due(ana, "write")["choices"] if it["move"]["circle"] == 2}
    assert beside == {
        "Lower: 4 in circle 2": 5,
        "Higher: 5 in circle 2": 6,
        "Difference: 1 in circle 2": 0,
        "Sum: 9 in circle 2": 0,
        "Product: 20 in circle 2, a frown": -3,
    }
    assert write(ana, "higher", 2)["state"]["scores"] == [6]


def test_choices_that_differ_only_in_their_links_name_them():
    triangle = sheet_of(3, [(1, 2), (2, 3), (1, 3)])
    climb = Climb(triangle, turns=(Turn("higher", 1, 4, ()), Turn("higher", 2, 4, ())))
    labels = [it.label for it in write_choices(climb, (5, 5), "both") if it.move.operation == "higher"]
    assert said(labels) == [f"Higher: 5 in circle 3, linked to circle {other}" for other in (1, 2)]


def test_a_roll_names_the_zones_that_each_result_would_join_but_not_for_a_frown(server):
    ana = solo(server, sheet="kagkot")
    turn(ana, (4, 4), "sum", 2)
    roll(ana, 2, 4)
    # Circle 2 touches 1, and the dangerous 4, where an 8 is a frown.
    zones = ana.own()["sheet"]["roll"]["zones"]
    assert zones == {"lower": [], "higher": [], "difference": [], "sum": [], "product": [[1, 2]]}
