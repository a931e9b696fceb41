"""The checker against playing out every possible game, which shares none of its reasoning."""

from dataclasses import replace
from itertools import chain, combinations, product
from random import Random

import pytest

from benchmarks.checker_cases import ALL_ROLLS, Case, played
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.dice import results
from companion_api.games.trek12.links import link, link_choices
from companion_api.games.trek12.score import score
from tests.trek12.checker.replays import assert_replays
from tests.trek12.checker.sheets import random_sheet, row, sheet_of

LOW_ROLLS = [(0, 1), (1, 1), (1, 2), (0, 2), (1, 3), (2, 3)]


def play_out(case, rolls, linking, wanted=None):
    """The drawings that full games end in, and the most rolls that any game gets through."""
    sheet, numbers = case.sheet, dict(enumerate(case.numbers, 1))
    games = {(frozenset(), frozenset(), ())}
    for turn in range(sheet.size):
        following = set()
        for (filled, links, ticked), circle in product(games, numbers):
            if circle in filled or (rolls and filled and filled.isdisjoint(sheet.touches[circle])):
                continue
            tickings = [()]
            if rolls:
                tickings = [
                    tuple(sorted((*ticked, operation)))
                    for operation, result in results(*rolls[turn]).items()
                    if ticked.count(operation) < 4 and sheet.written(circle, result) == numbers[circle]
                ]
            so_far, now_filled = {other: numbers[other] for other in filled}, filled | {circle}
            for others in link_choices(sheet, so_far, links, circle, numbers[circle], linking):
                drawn = links | {link(circle, other) for other in others}
                if wanted is None or drawn == {pair for pair in wanted if now_filled.issuperset(pair)}:
                    following.update((now_filled, drawn, ticking) for ticking in tickings)
        if not following:
            return set(), turn
        games = following
    return {links for _, links, _ in games}, sheet.size


def damaged(case, random):
    numbers, links, rolls = list(case.numbers), list(case.links), list(case.rolls)
    one, other = random.sample(range(case.sheet.size), 2)
    match random.choice(["nothing", "number", "drop", "add", "move", "swap"]):
        case "number":
            numbers[one] = random.choice([numbers[other], random.randrange(9), "frown"])
        case "swap":
            rolls[one], rolls[other] = rolls[other], rolls[one]
        case "drop" | "add" | "move" as damage:
            if damage != "add" and links:
                links.remove(random.choice(links))
            spare = [pair for pair in combinations(case.sheet.limits, 2) if pair not in links]
            touching = [pair for pair in spare if pair[1] in case.sheet.touches[pair[0]]]
            if damage != "drop" and spare:
                links.append(random.choice(touching * 5 + spare))
    return replace(case, numbers=numbers, links=links, rolls=rolls)


def as_set(pairs):
    return frozenset(map(tuple, pairs))


def within_limits(case):
    return all(
        n == "frown" or n <= limit for n, limit in zip(case.numbers, case.sheet.limits.values(), strict=True)
    )


def compare_with_links(case, rolls, linking):
    answer = check(case.sheet, case.numbers, case.links, rolls, linking)
    # A link to a frown is a fault of its own, and the rest of the sheet is judged without it.
    links = [pair for pair in case.links if all(case.numbers[circle - 1] != "frown" for circle in pair)]
    well_written = within_limits(case) and links == case.links
    drawings, reached = play_out(case, rolls, linking, links)
    valid = bool(drawings) and well_written
    other = "one" if linking == "both" else "both"
    sound_otherwise = not valid and well_written and play_out(case, rolls, other, case.links)[0]
    assert answer["valid"] is valid
    assert bool(answer["faults"]) is not valid
    assert answer["reached"] == (reached if rolls else None)
    assert answer["sound_with"] == (other if sound_otherwise else None)
    if valid and rolls:
        assert_replays(answer, case.sheet, case.numbers, rolls, linking)
    return valid


def compare_without_links(case, rolls, linking):
    answer = check(case.sheet, case.numbers, None, rolls, linking)
    playable, reached = play_out(case, rolls, linking)
    assert answer["valid"] is (bool(playable) and within_limits(case))
    assert answer["reached"] == (reached if rolls else None)
    sound = play_out(case, None, linking)[0]
    counting = playable or sound
    numbers = dict(enumerate(case.numbers, 1))
    assert as_set(answer["links"]) in counting
    assert answer["score"]["total"] == min(score(case.sheet, numbers, links)["total"] for links in counting)
    assert as_set(answer["forced_links"]) == frozenset.intersection(*counting)
    questions = [question["options"] for question in answer["open_links"]]
    offered = {as_set(chain(answer["forced_links"], *options)) for options in product(*questions)}
    assert counting <= offered <= sound
    for options in questions:
        asked = as_set(chain(*options))
        assert len(options) > 1
        assert sorted(map(sorted, map(as_set, options))) == sorted(map(sorted, {asked & d for d in counting}))
    if answer["valid"] and rolls:
        assert_replays(answer, case.sheet, case.numbers, rolls, linking)


@pytest.mark.parametrize("linking", ["both", "one"])
def test_damaged_small_sheets_get_the_answer_that_brute_force_gives(linking):
    verdicts = []
    for seed in range(200):
        random = Random(seed)
        sheet = random_sheet(random, random.randint(2, 7), random.randint(0, 7))
        dice = random.choice([ALL_ROLLS, LOW_ROLLS, LOW_ROLLS])
        case = damaged(played(sheet, random, random.choice([linking, linking, "both", "one"]), dice), random)
        for rolls in (case.rolls, None):
            verdicts.append(compare_with_links(case, rolls, linking))
            compare_without_links(case, rolls, linking)
    assert min(verdicts.count(True), verdicts.count(False)) > 100


@pytest.mark.parametrize("linking", ["both", "one"])
def test_tangles_of_consecutive_numbers_have_the_drawings_that_brute_force_finds(linking):
    for seed in range(30):
        random = Random(seed)
        case = played(random_sheet(random, 7, 9), random)
        compare_without_links(replace(case, numbers=random.choices(range(1, 5), k=7)), None, linking)


@pytest.mark.parametrize("linking", ["both", "one"])
def test_long_sheets_run_out_of_boxes_where_brute_force_does(linking):
    verdicts = []
    for seed in range(30):
        random = Random(seed)
        case = damaged(played(row(random.choice([12, 19, 20]), [3, 9]), random, linking), random)
        verdicts.append(compare_with_links(case, case.rolls, linking))
    assert set(verdicts) == {True, False}


def test_with_one_link_a_line_may_have_to_start_before_another_is_complete():
    sheet = sheet_of(5, [(1, 2), (1, 4), (2, 3), (2, 5), (3, 4), (4, 5)])
    compare_without_links(Case(sheet, [4, 3, 2, 3, 4], [], []), None, "one")
