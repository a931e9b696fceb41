"""The sheet checker against a plain search, then a hunt for hard sheets: `python -m benchmarks.checker`."""

import argparse
import sys
from collections.abc import Sequence
from functools import cache
from statistics import median
from time import process_time

from benchmarks.checker_cases import (
    HARD_KINDS,
    Case,
    hard_cases,
    reference_cases,
    seeded_cases,
    with_shuffles,
)
from companion_api.games.contract import Json
from companion_api.games.trek12.checker.verdict import check_within
from companion_api.games.trek12.checker.work import CAP, Work
from companion_api.games.trek12.dice import BOXES, OPERATIONS, results
from companion_api.games.trek12.links import link_choices

BAR = 10  # times quicker, worst case against worst case


def baseline(case: Case) -> int:
    """How many rolls any order gets through, by memoised depth-first search over (filled, ticks)."""
    sheet, numbers = case.sheet, dict(enumerate(case.numbers, 1))

    def links_agree(circle: int, filled: frozenset[int]) -> bool:
        drawn = [pair for pair in case.links if filled.issuperset(pair)]
        wanted = sorted(filled.intersection(sum(pair) - circle for pair in case.links if circle in pair))
        so_far = {other: numbers[other] for other in filled}
        return tuple(wanted) in link_choices(sheet, so_far, drawn, circle, numbers[circle], "both")

    @cache
    def furthest(filled: frozenset[int], ticks: tuple[int, ...]) -> int:
        best = len(filled)
        if best == sheet.size:
            return best
        for index, result in enumerate(results(*case.rolls[len(filled)]).values()):
            if ticks[index] == BOXES:
                continue
            ticked = (*ticks[:index], ticks[index] + 1, *ticks[index + 1 :])
            for circle, written in numbers.items():
                if circle in filled or sheet.written(circle, result) != written:
                    continue
                if (not filled or not filled.isdisjoint(sheet.touches[circle])) and links_agree(
                    circle, filled
                ):
                    best = max(best, furthest(filled | {circle}, ticked))
                    if best == sheet.size:
                        return best
        return best

    reached = furthest(frozenset(), (0,) * len(OPERATIONS))
    furthest.cache_clear()
    return reached


def checked(case: Case, with_links: bool, linking: str = "both") -> tuple[Json, float, int]:
    """The answer, its milliseconds and its steps."""
    work, start = Work(), process_time()
    links = case.links if with_links else None
    answer = check_within(work, case.sheet, case.numbers, links, case.rolls, linking)
    return answer, (process_time() - start) * 1000, work.steps


def spread(times: Sequence[float]) -> str:
    return f"median {median(times):6.1f} ms, worst {max(times):7.1f} ms"


def compare(cases: Sequence[Case]) -> bool:
    plain_times, same = [], 0
    ours = [checked(case, with_links=True) for case in cases]
    for case, (answer, _, _) in zip(cases, ours, strict=True):
        start = process_time()
        reached = baseline(case)
        plain_times.append((process_time() - start) * 1000)
        same += (answer["valid"], answer["reached"]) == (reached == case.sheet.size, reached)
    unlinked = [checked(case, with_links=False) for case in cases]
    ratio = max(plain_times) / max(time for _, time, _ in ours)
    steps = max(steps for _, _, steps in ours + unlinked)
    valid = sum(answer["valid"] is True for answer, _, _ in ours)
    print(f"  same verdict and rolls reached: {same} of {len(cases)} ({valid} valid)")
    print(f"  plain search        {spread(plain_times)}")
    print(f"  checker             {spread([time for _, time, _ in ours])}")
    print(f"  checker, no links   {spread([time for _, time, _ in unlinked])}")
    print(f"  worst case {ratio:.0f} times quicker (the bar is {BAR})")
    print(f"  hardest case {steps:,} steps; the cap is {CAP / steps:.0f} times that")
    return same == len(cases) and ratio >= BAR


def hunt(count: int) -> None:
    for kind in HARD_KINDS:
        for with_links in (True, False):
            runs = [
                checked(case, with_links, linking)
                for linking in ("both", "one")
                for case in hard_cases(kind, count, linking)
            ]
            undecided = sum(any(fault["rule"] == "undecided" for fault in run[0]["faults"]) for run in runs)
            print(
                f"  {kind:27} {'links' if with_links else 'no links':9}{spread([run[1] for run in runs])}, "
                f"{max(run[2] for run in runs) / CAP:4.0%} of the cap, {undecided} of {len(runs)} undecided"
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hunt", type=int, default=6, help="games of each hard kind, for each linking")
    games = parser.parse_args().hunt
    reference = reference_cases()
    print(f"{'Reference' if reference else 'Seeded'} games, with true and shuffled rolls (processor time):")
    passed = compare(list(with_shuffles(reference or seeded_cases(60))))
    if games > 0:
        print("Hard sheets, under both linkings:")
        hunt(games)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
