import json

import pytest

from benchmarks.checker import baseline, checked
from benchmarks.checker_cases import reference_cases, seeded_cases, with_shuffles
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.checker.work import CAP
from companion_api.message import revived
from companion_api.tables.encoding import stored
from tests.reference_games import GAMES, needs_reference_games
from tests.sentences import said
from tests.trek12.checker.replays import assert_replays


@needs_reference_games
@pytest.mark.parametrize("with_rolls", [True, False])
def test_each_reference_game_is_valid_with_its_recorded_score(with_rolls):
    for game, case in zip(GAMES, reference_cases(), strict=True):
        answer = check(case.sheet, case.numbers, case.links, case.rolls if with_rolls else None)
        assert (answer["valid"], answer["faults"], answer["open_links"]) == (True, [], [])
        assert {part: answer["score"][part] for part in game["score"]} == game["score"]
        if with_rolls:
            assert_replays(answer, case.sheet, case.numbers, case.rolls, "both")


@needs_reference_games
@pytest.mark.parametrize("with_rolls", [True, False])
def test_without_links_each_reference_game_is_offered_its_own_drawing(with_rolls):
    in_doubt = 0
    for game, case in zip(GAMES, reference_cases(), strict=True):
        answer = check(case.sheet, case.numbers, None, case.rolls if with_rolls else None)
        assert answer["valid"] is True
        assert answer == revived(json.loads(stored(answer)))
        assert answer["score"]["total"] <= game["score"]["total"]
        drawn, tapped = sorted(map(list, case.links)), list(answer["forced_links"])
        for question in answer["open_links"]:
            tapped += next(option for option in question["options"] if all(pair in drawn for pair in option))
        assert sorted(tapped) == drawn
        assert any("lowest" in note for note in said(answer["notes"])) == bool(answer["open_links"])
        in_doubt += bool(answer["open_links"])
        if with_rolls:
            assert_replays(answer, case.sheet, case.numbers, case.rolls, "both")
    assert with_rolls or in_doubt == 48


@needs_reference_games
def test_the_cap_is_twenty_times_what_the_hardest_reference_case_needs():
    cases = with_shuffles(reference_cases())
    assert 20 * max(checked(case, with_links)[2] for case in cases for with_links in (True, False)) <= CAP


@needs_reference_games
def test_each_reference_game_is_decided_with_one_link_and_no_links_given():
    for case in reference_cases():
        assert check(case.sheet, case.numbers, linking="one")["valid"] is True


def test_seeded_games_with_shuffled_rolls_get_as_far_as_the_plain_search_does():
    cases = list(with_shuffles(seeded_cases(3)[1:]))
    reached = [check(case.sheet, case.numbers, case.links, case.rolls)["reached"] for case in cases]
    assert reached == [baseline(case) for case in cases]
    assert min(reached) < max(reached) == 19
