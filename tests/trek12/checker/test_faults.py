from random import Random

import pytest

from benchmarks.checker_cases import played
from companion_api.games.contract import Refusal
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.sheet import BOX_SHEETS
from tests.sentences import said
from tests.trek12.checker.sheets import row, sheet_of


def marks(answer):
    return [(fault["rule"], fault["circles"]) for fault in answer["faults"]]


@pytest.mark.parametrize(
    ("numbers", "links", "rule", "circles", "words"),
    [
        ([13, 0, 0], [], "over-limit", [1], "marked 13 is above its circle's limit of 12"),
        ([0, 0, 7], [], "over-limit", [3], "limit of 6"),
        ([0, 0, 0], [(1, 9)], "link-unknown-circle", [1], "names 9"),
        ([0, 0, 0], [(-1, 0)], "link-unknown-circle", [], "names -1 and 0"),
        ([0, 0, 0], [(2, 2)], "link-to-itself", [2], "marked 0 is linked to itself"),
        ([4, 5, 0], [(1, 2), (2, 1)], "link-repeated", [1, 2], "marked 4 and 5 is given 2 times"),
        (["frown", 5, 0], [(1, 2)], "link-to-frown", [1, 2], "marked 5 and frown"),
        ([4, 0, 5], [(1, 3)], "link-not-touching", [1, 3], "marked 4 and 5 are linked, but do not touch"),
        ([10, 8, 0], [(1, 2)], "link-not-consecutive", [1, 2], "marked 8 and 10"),
        ([5, 4, 5], [(1, 2), (2, 3)], "line-branches", [1, 2, 3], "marked 4 is linked to more than one 5"),
        ([0, 1, 0], [(1, 2), (2, 3)], "line-branches", [1, 2, 3], "marked 1 is linked to more than one 0"),
        ([5, 4, 0], [], "link-missing", [1, 2], "marked 4 and 5"),
    ],
)
@pytest.mark.parametrize("linking", ["both", "one"])
def test_each_fault_marks_its_circles_and_names_their_numbers(numbers, links, rule, circles, words, linking):
    answer = check(row(3, dangerous=[3]), numbers, links, linking=linking)
    assert answer["valid"] is False
    assert marks(answer) == [(rule, circles)]
    assert words in said(answer["faults"][0]["detail"])
    assert answer["score"] is not None
    assert check(row(3, dangerous=[3]), numbers, links, [(4, 5)] * 3, linking)["faults"][0]["rule"] == rule


def test_all_faults_come_at_once_and_the_sheet_is_scored_as_entered():
    answer = check(row(6), [14, 3, 4, "frown", 8, 10], [(4, 5), (6, 5)], [(0, 1)] * 6)
    rules = [rule for rule, _ in marks(answer)]
    assert rules == [
        "over-limit",
        "link-to-frown",
        "link-not-consecutive",
        "link-missing",
        "no-order-of-play",
    ]
    assert answer["links"] == [[5, 6]]
    assert answer["score"]["total"] == 11 - 4 * 3


@pytest.mark.parametrize(
    ("numbers", "rolls", "rule"),
    [([1, 2], None, "number-count"), ([1, 2, 3], [(1, 1)] * 4, "roll-count"), ([1, 2, 3], [], "roll-count")],
)
def test_a_wrong_count_is_refused(numbers, rolls, rule):
    with pytest.raises(Refusal) as refusal:
        check(row(3), numbers, None, rolls)
    assert refusal.value.problem.slug == rule
    assert "has 3 circles" in said(refusal.value.detail)


def test_a_fifth_tick_stops_the_order_of_play():
    answer = check(row(5), [11] * 5, [], [(5, 6)] * 5)
    assert (answer["valid"], answer["reached"], answer["replay"]) == (False, 4, None)
    assert "fits 4 of the 5 rolls, but then roll 5, a yellow 5 and a red 6," in said(
        answer["faults"][0]["detail"]
    )


def test_the_number_that_no_roll_gives_is_the_one_marked():
    answer = check(row(4), [2, 2, 2, 11], [], [(2, 2)] * 4)
    assert marks(answer) == [("no-order-of-play", [4])]
    assert said(answer["faults"][0]["detail"]).startswith("None of the rolls gives the marked 11.")


def test_a_number_written_more_often_than_it_was_rolled_is_the_one_marked():
    answer = check(row(5), [2, 7, 2, 7, 2], [], [(2, 5), *[(2, 2)] * 4])
    assert marks(answer) == [("no-order-of-play", [2, 4])]
    assert "is here 2 times, and only 1 of the rolls" in said(answer["faults"][0]["detail"])


@pytest.mark.parametrize("linking", ["both", "one"])
def test_one_missing_link_marks_only_pairs_and_the_first_is_told_with_two_circles(linking):
    found = 0
    for seed in range(8):
        game = played(BOX_SHEETS["dunai"], Random(seed), linking=linking, taste=lambda it: it in (2, 3, 4))
        for dropped in game.links:
            links = [pair for pair in game.links if pair != dropped]
            faults = check(game.sheet, game.numbers, links, game.rolls, linking)["faults"]
            if faults and faults[0]["rule"] == "link-missing":
                found += 1
                assert {(it["rule"], len(it["circles"])) for it in faults} <= {
                    ("link-missing", 2),
                    ("no-order-of-play", 0),
                }
                mended = check(game.sheet, game.numbers, [*links, faults[0]["circles"]], None, linking)
                assert mended["valid"] or linking == "both"
    assert found > 10


@pytest.mark.parametrize(
    ("numbers", "circles", "words"),
    [
        ([12] * 5 + [0] * 4, [1, 2, 3, 4, 5], "5 circles can only come from Product, and there are just 4"),
        ([8] * 5 + [10] * 4, list(range(1, 10)), "from Sum or Product, and there are just 8"),
        ([12] * 4 + [7] * 4 + [0], None, None),
    ],
)
def test_numbers_that_the_boxes_cannot_give_are_named_beside_the_verdict(numbers, circles, words):
    answer = check(row(9), numbers, [])
    assert (answer["valid"], answer["faults"]) == (True, [])
    assert (answer["box_fault"] and answer["box_fault"]["circles"]) == circles
    assert not words or words in said(answer["box_fault"]["detail"])


def test_a_sheet_that_was_really_played_never_lacks_boxes():
    games = [played(sheet, Random(seed)) for sheet in BOX_SHEETS.values() for seed in range(10)]
    assert [check(it.sheet, it.numbers, it.links)["box_fault"] for it in games] == [None] * 30


def test_a_sheet_drawn_with_one_link_is_said_to_be_sound_that_way():
    answer = check(row(3), [1, 2, 3], [(1, 2)])
    assert (answer["valid"], answer["sound_with"]) == (False, "one")
    assert said(answer["notes"]) == ["This sheet is sound if a new number draws one link only."]


def test_a_number_that_joined_two_others_is_said_to_be_sound_with_both_links():
    triangle = sheet_of(3, [(1, 2), (2, 3), (1, 3)])
    answer = check(triangle, [0, 1, 2], [(1, 2), (2, 3)], [(0, 6), (2, 6), (1, 6)], "one")
    assert (answer["valid"], answer["reached"], answer["sound_with"]) == (False, 2, "both")


def test_without_links_the_lowest_drawing_is_scored_and_the_choice_is_asked():
    answer = check(row(4), [5, 4, 5, 6])
    assert answer["forced_links"] == [[3, 4]]
    assert answer["open_links"] == [{"circles": [1, 2, 3], "options": [[[1, 2]], [[2, 3]]]}]
    assert (answer["links"], answer["score"]["total"]) == ([[2, 3], [3, 4]], 8 + 1 - 3)


def test_rolls_settle_a_choice_that_only_one_order_allows():
    answer = check(row(4), [9, 8, 9, 10], None, [(4, 5), (4, 4), (4, 5), (5, 5)][::-1])
    assert (answer["forced_links"], answer["open_links"], answer["notes"]) == ([[2, 3], [3, 4]], [], [])


def test_the_lowest_drawing_counts_only_the_longest_lines_bonus():
    # Making 0-1-2-3 saves a point but earns a bonus of 3, unless another line has earned it already.
    assert check(row(6), [1, 1, 0, 1, 2, 3])["score"]["lines"] == [5, 2]
    assert check(row(10), [7, 8, 9, 10, 1, 1, 0, 1, 2, 3])["score"]["lines"] == [13, 6]
