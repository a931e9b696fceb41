"""The ways to draw a sheet's links, kept as independent questions so that they add and do not multiply."""

from collections.abc import Iterator, Sequence
from itertools import chain, product
from math import prod

from companion_api.games.contract import Json
from companion_api.games.trek12.checker.one_link import stuck_circles
from companion_api.games.trek12.checker.paper import Drawing, Paper, mask
from companion_api.games.trek12.checker.work import TooMuchWork, Work
from companion_api.games.trek12.score import TrekScore, groups, score
from companion_api.games.trek12.sheet import Link

Question = list[Drawing]  # its options: a drawing takes exactly one from each question

MOST_DRAWINGS = 20_000  # in one list: this bounds memory and the answer's size, as the cap bounds time
SCORE_STEPS = 120


def questions_by_cluster(paper: Paper, linking: str, work: Work) -> list[list[Question]]:
    return [
        [_options(paper, pairs, linking, work) for pairs in _rivals(paper, cluster, linking)]
        for cluster in paper.clusters()
    ]


def _rivals(paper: Paper, cluster: list[Link], linking: str) -> list[list[Link]]:
    """The pairs whose links depend on each other. With two links, a number's two ends are independent."""
    if linking == "one":
        return [cluster]
    return [
        [pair for pair in cluster if paper.ends(pair)[0] in ends] for ends in groups(map(paper.ends, cluster))
    ]


def _options(paper: Paper, pairs: list[Link], linking: str, work: Work) -> Question:
    circles = sorted(set(chain(*pairs)))
    options = []
    for drawing in _unbranched(paper, pairs, linking, work):
        if linking == "both" or not stuck_circles(paper, circles, drawing, work):
            options.append(drawing)
            if len(options) > MOST_DRAWINGS:
                raise TooMuchWork
    return options


def _unbranched(paper: Paper, pairs: list[Link], linking: str, work: Work) -> Iterator[Drawing]:
    """The choices of pairs that use no end twice, less those that plainly lack a link."""
    ends = [mask(paper.ends(pair)) for pair in pairs]
    # A pair may go unlinked only if one of these ends is used: its own or, with one link, its circles'.
    excuses = ends if linking == "both" else [3 << 2 * one | 3 << 2 * other for one, other in pairs]
    due: list[list[int]] = [[] for _ in pairs]  # after each pair, the excuses that can no longer come
    for excuse in excuses:
        work.spend(len(pairs) // 4)
        due[max(index for index, used in enumerate(ends) if used & excuse)].append(excuse)

    stack: list[tuple[int, int, Drawing]] = [(0, 0, ())]
    while stack:
        index, used, drawing = stack.pop()
        if index == len(pairs):
            yield drawing
            continue
        work.spend(4)
        if all(used & excuse for excuse in due[index]):
            stack.append((index + 1, used, drawing))
        if not used & ends[index]:  # its ends are the last chance of each excuse that is due, so meet them
            stack.append((index + 1, used | ends[index], (*drawing, pairs[index])))


def combined(questions: Sequence[Question], work: Work) -> list[Drawing]:
    """Every way to answer all the questions."""
    if prod(map(len, questions)) > MOST_DRAWINGS:
        raise TooMuchWork
    drawings = []
    for options in product(*questions):
        work.spend(2)
        drawings.append(tuple(chain(*options)))
    return drawings


def lowest(paper: Paper, drawings: Sequence[Drawing], work: Work) -> Drawing:
    return min(drawings, key=lambda drawing: _scored(paper, drawing, work)["total"])


def lowest_of_all(paper: Paper, clusters: Sequence[Sequence[Question]], work: Work) -> Drawing:
    """Clusters score apart but for the longest line's bonus, so one drawing for each bonus is enough."""
    cheapest: dict[int, tuple[int, Drawing]] = {0: (0, ())}  # by bonus: the points without it, and how
    for questions in clusters:
        so_far, cheapest = cheapest, {}
        for drawing in combined(questions, work):
            scored = _scored(paper, drawing, work)
            for earlier_bonus, (earlier_points, earlier) in so_far.items():
                bonus = max(earlier_bonus, scored["line_bonus"])
                points = earlier_points + scored["total"] - scored["line_bonus"]
                if bonus not in cheapest or points < cheapest[bonus][0]:
                    cheapest[bonus] = (points, earlier + drawing)
    return lowest(paper, [drawing for _, drawing in cheapest.values()], work)


def _scored(paper: Paper, drawing: Drawing, work: Work) -> TrekScore:
    work.spend(SCORE_STEPS)
    return score(paper.sheet, paper.numbers, drawing)


def narrowed(questions: Sequence[Question], drawings: Sequence[Drawing], work: Work) -> list[Question]:
    """The questions with only the options that one of the drawings uses."""
    kept = []
    for options in questions:
        pairs = set(chain(*options))
        used = set()
        for drawing in drawings:
            work.spend(3)
            used.add(tuple(sorted(pairs.intersection(drawing))))
        kept.append(sorted(used))
    return kept


def forced_and_open(questions: Sequence[Question], work: Work) -> tuple[list[Link], list[Json]]:
    """The links that every option of a question shares, and what is left to ask."""
    forced: list[Link] = []
    asked = []
    for options in questions:
        shared = set(options[0]).intersection(*options)
        forced += shared
        if len(options) > 1:
            circles: set[int] = set()
            answers = []
            for option in sorted(options, key=len, reverse=True):
                work.spend(4 + len(option))
                answers.append([list(pair) for pair in option if pair not in shared])
                circles.update(*answers[-1])
            asked.append({"circles": sorted(circles), "options": answers})
    return sorted(forced), asked
