"""What can be wrong with a sheet, each with a sentence that says how to mend it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from companion_api.games.contract import Json
from companion_api.games.trek12.checker.one_link import stuck_circles
from companion_api.games.trek12.checker.paper import Drawing, Paper, mask
from companion_api.games.trek12.checker.work import Work
from companion_api.games.trek12.sheet import FROWN, Link
from companion_api.games.wording import listed


def fault(rule: str, circles: Iterable[int], detail: str) -> Json:
    return {"rule": rule, "circles": sorted(set(circles)), "detail": detail}


def number_faults(paper: Paper) -> Iterator[Json]:
    for circle, number in paper.numbers.items():
        limit = paper.sheet.limits[circle]
        if number != FROWN and number > limit:
            detail = f"The marked {number} is above its circle's limit of {limit}. "
            yield fault("over-limit", [circle], detail + "Correct it, or make it a frown.")


def read_links(paper: Paper, links: Sequence[Link]) -> tuple[Drawing, list[Json]]:
    """The links that join two numbers, once each, and a fault for each of the others."""
    drawing, faults = [], []
    for pair, times in sorted(Counter(links).items()):
        known = [circle for circle in pair if circle in paper.numbers]
        names = paper.named(known)
        if len(known) < 2:
            unknown = listed(sorted(set(pair) - set(known)))
            detail = f"This sheet has circles 1 to {paper.sheet.size}, but a link names {unknown}. Remove it."
            faults.append(fault("link-unknown-circle", known, detail))
        elif pair[0] == pair[1]:
            detail = f"The marked {names[0]} is linked to itself. Remove that link."
            faults.append(fault("link-to-itself", pair, detail))
        elif FROWN in names:
            detail = (
                f"The marked {listed(names)} are linked, but a frown joins nothing. "
                "Remove the link, or enter the number if one was written there."
            )
            faults.append(fault("link-to-frown", pair, detail))
        else:
            drawing.append(pair)
            if times > 1:
                detail = f"The link between the marked {listed(names)} is given {times} times. Give it once."
                faults.append(fault("link-repeated", pair, detail))
    return tuple(drawing), faults


def shape_faults(paper: Paper, drawing: Drawing) -> Iterator[Json]:
    """Links that neither linking allows."""
    for pair in drawing:
        start = f"The marked {listed(paper.named(pair))} are linked, but "
        if pair[1] not in paper.sheet.touches[pair[0]]:
            yield fault("link-not-touching", pair, start + "do not touch. Remove the link.")
        if abs(int(paper.numbers[pair[0]]) - int(paper.numbers[pair[1]])) != 1:
            detail = start + "are not consecutive. Remove the link, or correct a number."
            yield fault("link-not-consecutive", pair, detail)
    for circle, others in _branches(paper, drawing):
        detail = (
            f"The marked {paper.numbers[circle]} is linked to more than one {paper.numbers[others[0]]}, "
            "but a line never branches. Keep only one of those links."
        )
        yield fault("line-branches", [circle, *others], detail)


def clashes(paper: Paper, drawing: Drawing) -> list[int]:
    """The sets of circles that no play fills all of, since it would have to draw a misshapen link."""
    return [mask(pair) for pair in drawing if pair not in paper.linkable] + [
        mask((circle, *two))
        for circle, others in _branches(paper, drawing)
        for two in combinations(others, 2)
    ]


def _branches(paper: Paper, drawing: Drawing) -> list[tuple[int, list[int]]]:
    """Each circle with several links up, or several down, and where they lead."""
    leads: dict[int, list[int]] = {}
    for pair in drawing:
        if pair in paper.linkable:
            for end, far_end in (paper.ends(pair), paper.ends(pair)[::-1]):
                leads.setdefault(end, []).append(far_end // 2)
    return [(end // 2, others) for end, others in sorted(leads.items()) if len(others) > 1]


def missing_links(paper: Paper, drawing: Drawing, linking: str, work: Work) -> Iterator[Json]:
    """Links are compulsory: the places where this linking would have drawn another."""
    if linking == "both":
        used = {end for pair in drawing if pair in paper.linkable for end in paper.ends(pair)}
        for pair in paper.linkable:
            if used.isdisjoint(paper.ends(pair)):
                detail = f"The marked {listed(paper.named(pair))} touch and are both free to link. Link them."
                yield fault("link-missing", pair, detail)
        return
    branching = {circle for circle, _ in _branches(paper, drawing)}
    for cluster in paper.clusters():
        circles = sorted({circle for pair in cluster for circle in pair})
        drawn = tuple(pair for pair in cluster if pair in drawing)
        if branching.isdisjoint(circles) and (stuck := stuck_circles(paper, circles, drawn, work)):
            detail = (
                f"In whatever order the marked {listed(paper.named(stuck))} were written, one of them "
                "had to draw a link that is not here. Add the missing link."
            )
            yield fault("link-missing", stuck, detail)
