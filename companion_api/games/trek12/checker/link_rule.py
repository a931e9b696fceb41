"""Which drawings agree with a circle being filled next, asked of many drawings at once.

A set of drawings is a bit mask over their list. A drawing fixes the links among the circles filled so
far, so the answer depends only on which circles nearby are filled.
"""

from collections.abc import Sequence

from companion_api.games.trek12.checker.paper import Drawing, Paper, mask, members
from companion_api.games.trek12.checker.work import Work
from companion_api.games.trek12.links import link


class LinkRule:
    def __init__(
        self, paper: Paper, drawings: Sequence[Drawing], linking: str, work: Work, clashes: Sequence[int] = ()
    ) -> None:
        self.every = (1 << len(drawings)) - 1
        self.weight = 1 + len(drawings) // 1000  # of one operation on a set of drawings, in steps
        self._paper, self._linking, self._work = paper, linking, work
        self._having = dict.fromkeys(paper.linkable, 0)
        for index, drawing in enumerate(drawings):
            work.spend(self.weight + len(drawing))
            for pair in self._having.keys() & drawing:
                self._having[pair] |= 1 << index
        self._clashes = {circle: [bits for bits in clashes if bits >> circle & 1] for circle in paper.numbers}
        self._nearby = {circle: self._deciders(circle) for circle in paper.numbers}
        self._known: dict[int, dict[int, int]] = {circle: {} for circle in paper.numbers}

    def agreeing(self, circle: int, filled: int) -> int:
        filled &= self._nearby[circle]
        known = self._known[circle]
        if filled not in known:
            self._work.spend(self.weight * (4 + 3 * filled.bit_count()))
            known[filled] = self._judge(circle, filled)
        return known[filled]

    def _deciders(self, circle: int) -> int:
        below, above = self._paper.below, self._paper.above
        nearby = below[circle] | above[circle]
        for side, facing in ((below, above), (above, below)):
            for near in members(side[circle]):
                nearby |= mask(far for far in members(facing[near]) if self._having[link(near, far)])
        for clash in self._clashes[circle]:
            nearby |= clash
        return nearby

    def _judge(self, circle: int, filled: int) -> int:
        if any(clash & ~filled == 1 << circle for clash in self._clashes[circle]):
            return 0
        below, above = self._paper.below, self._paper.above
        links_down = self._linking_to(circle, below[circle] & filled)
        links_up = self._linking_to(circle, above[circle] & filled)
        none_free_below = none_free_above = self.every
        for low in members(below[circle] & filled):
            none_free_below &= self._linking_to(low, above[low] & filled)
        for high in members(above[circle] & filled):
            none_free_above &= self._linking_to(high, below[high] & filled)
        if self._linking == "one":
            return (links_down ^ links_up) | (none_free_below & none_free_above)
        return (links_down | none_free_below) & (links_up | none_free_above)

    def _linking_to(self, circle: int, others: int) -> int:
        """The drawings that link the circle to one of the others."""
        drawings = 0
        for other in members(others):
            drawings |= self._having[link(circle, other)]
        return drawings
