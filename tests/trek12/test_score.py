from itertools import pairwise

import pytest

from companion_api.games.trek12.score import bonus, score
from companion_api.games.trek12.sheet import BOX_SHEETS

DUNAI = BOX_SHEETS["dunai"]
ZERO_TO_SEVEN = dict(zip((2, 1, 3, 7, 8, 10, 12, 14), range(8), strict=True))


def scored(lines, others):
    numbers = {circle: number for line in [*lines, others] for circle, number in line.items()}
    links = [tuple(sorted(pair)) for line in lines for pair in pairwise(line)]
    assert all(other in DUNAI.touches[one] for one, other in links)
    return score(DUNAI, numbers, links)


def breakdown(it):
    return sum(it["lines"]), it["line_bonus"], sum(it["zones"]), it["zone_bonus"], it["frowns"], it["total"]


def test_the_booklets_first_example_is_88():
    lines = [ZERO_TO_SEVEN, {6: 1, 5: 2, 11: 3}, {19: 11, 18: 12}, {16: 11, 17: 12}]
    assert breakdown(scored(lines, {13: 6, 15: 6, 4: 3, 9: "frown"})) == (45, 20, 25, 1, 1, 88)


def test_the_booklets_second_example_is_76():
    lines = [ZERO_TO_SEVEN, {15: 10, 16: 11, 17: 12}, {19: 11, 18: 12}, {6: 1, 5: 2}]
    assert breakdown(scored(lines, {11: 2, 13: 2, 4: "frown", 9: 9})) == (44, 20, 17, 1, 2, 76)


def test_a_line_of_11_and_12_is_13():
    assert scored([{1: 11, 2: 12}], {})["lines"] == [13]


def test_three_6s_are_8():
    assert scored([], {1: 6, 2: 6, 3: 6})["zones"] == [8]


def test_equal_numbers_that_do_not_touch_are_no_zone():
    assert scored([], {2: 6, 3: 6})["zones"] == []


def test_touching_frowns_are_no_zone():
    assert breakdown(scored([], {1: "frown", 2: "frown"})) == (0, 0, 0, 0, 2, -6)


def test_two_longest_lines_earn_one_bonus():
    assert scored([{2: 1, 1: 2, 3: 3}, {16: 7, 18: 8, 19: 9}], {})["line_bonus"] == 1


@pytest.mark.parametrize(
    ("circles", "points"), {0: 0, 2: 0, 3: 1, 4: 3, 5: 6, 6: 10, 7: 15, 8: 20, 9: 25, 10: 30, 13: 45}.items()
)
def test_the_bonus_follows_the_printed_table(circles, points):
    assert bonus(circles) == points
