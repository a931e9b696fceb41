from itertools import pairwise

import pytest

from benchmarks.checker_cases import seeded_cases
from companion_api.games.trek12.checker import check, play
from companion_api.games.trek12.checker.verdict import check_within
from companion_api.games.trek12.checker.work import STEPS_BETWEEN_PAUSES, Work
from tests.sentences import said
from tests.trek12.checker.sheets import all_touching, row

[CASE] = seeded_cases(1)


def rules(answer):
    return [fault["rule"] for fault in answer["faults"]]


@pytest.mark.parametrize("links", [CASE.links, None])
def test_wherever_the_cap_falls_the_answer_is_undecided_and_never_a_guess(links):
    enough = Work()
    assert check_within(enough, CASE.sheet, CASE.numbers, links, CASE.rolls, "both")["valid"] is True
    for cap in [*range(0, enough.steps, enough.steps // 20), enough.steps - 1]:
        answer = check_within(Work(cap=cap), CASE.sheet, CASE.numbers, links, CASE.rolls, "both")
        assert (answer["valid"], rules(answer), answer["replay"]) == (None, ["undecided"], None)
        assert (answer["score"] is None) == (links is None)


def test_a_fault_found_before_the_cap_still_makes_the_sheet_invalid():
    answer = check_within(Work(cap=0), row(2), [13, 0], [], [(0, 1)] * 2, "both")
    assert (answer["valid"], rules(answer)) == (False, ["over-limit", "undecided"])


def test_running_out_on_the_other_linking_loses_only_the_hint():
    answer = check_within(Work(cap=0), row(3), [1, 2, 3], [(1, 2)], None, "both")
    assert (answer["valid"], rules(answer), answer["sound_with"]) == (False, ["link-missing"], None)


def test_millions_of_drawings_are_undecided_until_the_links_are_given():
    sheet, numbers = all_touching(20), [4, 5] * 10
    answer = check(sheet, numbers)
    assert (answer["valid"], rules(answer), answer["score"]) == (None, ["undecided"], None)
    assert "Enter the links" in said(answer["faults"][0]["detail"])
    for linking in ("both", "one"):
        assert check(sheet, numbers, [(low, low + 1) for low in range(1, 20, 2)], None, linking)["valid"]


def test_a_search_that_would_fill_the_memory_is_undecided(monkeypatch):
    monkeypatch.setattr(play, "MOST_FILLINGS", 1000)
    assert rules(check(all_touching(12), [1] * 12, [], [(1, 1)] * 12)) == ["undecided"]


@pytest.mark.parametrize("linking", ["both", "one"])
def test_a_check_pauses_all_the_way_through(linking):
    pauses = [0]
    work = Work(lambda: pauses.append(work.steps))
    check_within(work, CASE.sheet, CASE.numbers, None, CASE.rolls, linking)
    gaps = [later - earlier for earlier, later in pairwise([*pauses, work.steps])]
    assert len(gaps) > 5
    assert max(gaps) <= 2 * STEPS_BETWEEN_PAUSES


def test_the_callers_pause_is_the_one_called():
    pauses = []
    check(CASE.sheet, CASE.numbers, CASE.links, CASE.rolls, pause=lambda: pauses.append(True))
    assert pauses
