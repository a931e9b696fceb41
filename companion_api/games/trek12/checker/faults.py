"""What can be wrong with a sheet, each with a message that says how to mend it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from companion_api.games.trek12.checker.one_link import stuck_circles
from companion_api.games.trek12.checker.paper import Drawing, Paper, mask
from companion_api.games.trek12.checker.work import Work
from companion_api.games.trek12.handed_in import Fault
from companion_api.games.trek12.sheet import FROWN, Link
from companion_api.message import Message


def fault(rule: str, circles: Iterable[int], detail: Message) -> Fault:
    return {"rule": rule, "circles": sorted(set(circles)), "detail": detail}


def number_faults(paper: Paper) -> Iterator[Fault]:
    for circle, number in paper.numbers.items():
        limit = paper.sheet.limits[circle]
        if number != FROWN and number > limit:
            detail = Message("trek12-fault-over-limit", number=number, limit=limit)
            yield fault("over-limit", [circle], detail)


def read_links(paper: Paper, links: Sequence[Link]) -> tuple[Drawing, list[Fault]]:
    """The links that join two numbers, once each, and a fault for each of the others."""
    drawing, faults = [], []
    for pair, times in sorted(Counter(links).items()):
        known = [circle for circle in pair if circle in paper.numbers]
        numbers = paper.named(known)
        if len(known) < 2:
            unknown = sorted(set(pair) - set(known))
            detail = Message("trek12-fault-unknown-circle", size=paper.sheet.size, unknown=unknown)
            faults.append(fault("link-unknown-circle", known, detail))
        elif pair[0] == pair[1]:
            detail = Message("trek12-fault-link-to-itself", written=paper.numbers[pair[0]])
            faults.append(fault("link-to-itself", pair, detail))
        elif len(numbers) < 2:
            detail = Message("trek12-fault-link-to-frown", written=numbers[0] if numbers else FROWN)
            faults.append(fault("link-to-frown", pair, detail))
        else:
            drawing.append(pair)
            if times > 1:
                detail = Message("trek12-fault-link-repeated", numbers=numbers, times=times)
                faults.append(fault("link-repeated", pair, detail))
    return tuple(drawing), faults


def shape_faults(paper: Paper, drawing: Drawing) -> Iterator[Fault]:
    """Links that neither linking allows."""
    for pair in drawing:
        low, high = numbers = paper.named(pair)
        if pair[1] not in paper.sheet.touches[pair[0]]:
            yield fault("link-not-touching", pair, Message("trek12-fault-not-touching", numbers=numbers))
        if high - low != 1:
            yield fault(
                "link-not-consecutive", pair, Message("trek12-fault-not-consecutive", numbers=numbers)
            )
    for circle, others in _branches(paper, drawing):
        detail = Message(
            "trek12-fault-branches", number=paper.numbers[circle], other=paper.numbers[others[0]]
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


def missing_links(paper: Paper, drawing: Drawing, linking: str, work: Work) -> Iterator[Fault]:
    """Links are compulsory: the places where this linking would have drawn another."""
    if linking == "both":
        used = {end for pair in drawing if pair in paper.linkable for end in paper.ends(pair)}
        for pair in paper.linkable:
            if used.isdisjoint(paper.ends(pair)):
                detail = Message("trek12-fault-link-missing", numbers=paper.named(pair))
                yield fault("link-missing", pair, detail)
        return
    branching = {circle for circle, _ in _branches(paper, drawing)}
    for cluster in paper.clusters():
        circles = sorted({circle for pair in cluster for circle in pair})
        drawn = tuple(pair for pair in cluster if pair in drawing)
        if branching.isdisjoint(circles) and (stuck := stuck_circles(paper, circles, drawn, work)):
            detail = Message("trek12-fault-one-link-missing", numbers=paper.named(stuck))
            yield fault("link-missing", stuck, detail)


def pinned_down(paper: Paper, drawing: Drawing, stuck: Fault, work: Work) -> Fault:
    """With one link a number, narrows a missing link from its whole cluster to the pair that helps most."""
    used = {end for pair in drawing if pair in paper.linkable for end in paper.ends(pair)}
    cluster = next(it for it in paper.clusters() if any(stuck["circles"][0] in pair for pair in it))
    circles = sorted({circle for pair in cluster for circle in pair})
    drawn = tuple(pair for pair in cluster if pair in drawing)
    still_stuck = {
        pair: len(stuck_circles(paper, circles, (*drawn, pair), work))
        for pair in cluster
        if used.isdisjoint(paper.ends(pair)) and set(pair) <= set(stuck["circles"])
    }
    if not still_stuck:
        return stuck
    pair = min(still_stuck, key=still_stuck.__getitem__)
    return fault("link-missing", pair, Message("trek12-fault-one-link-likely", numbers=paper.named(pair)))
