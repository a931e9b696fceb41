"""Whether some order of filling yields a drawing when a new number draws one link only.

No number can then join two lines, so each line grows outward from the circle where it starts. Growing
is always allowed; starting is allowed only beside no number that is free to link. As with two links,
a check without rolls does not ask that each circle touch an earlier one.
"""

from collections.abc import Sequence

from companion_api.games.trek12.checker.paper import Drawing, Paper, mask, members
from companion_api.games.trek12.checker.work import Work
from companion_api.games.trek12.score import groups


def stuck_circles(paper: Paper, circles: Sequence[int], drawing: Drawing, work: Work) -> list[int]:
    """The circles of a cluster whose lines cannot all be started, or none. No line may branch."""
    work.spend(10 + 6 * len(circles))
    up = dict(paper.linkable[pair] for pair in drawing)
    down = {high: low for low, high in up.items()}
    linked_up, linked_down = mask(up), mask(down)
    # Neighbours that stay free for good: a line cannot start in a circle once one of these is filled.
    blockers = {
        circle: paper.below[circle] & ~linked_up | paper.above[circle] & ~linked_down for circle in circles
    }
    lines = groups(drawing) + [[circle] for circle in circles if circle not in up and circle not in down]

    # A line that can start after all the others are complete is no obstacle to them.
    left = mask(circles)
    while last := [line for line in lines if any(not blockers[circle] & left for circle in line)]:
        work.spend(4 * len(lines))
        lines = [line for line in lines if line not in last]
        left -= sum(map(mask, last))

    tried: set[int] = set()

    def can_start(waiting: list[list[int]], filled: int) -> bool:
        if not waiting:
            return True
        if filled in tried:
            return False
        tried.add(filled)
        work.spend(4 + 3 * len(waiting))
        starts = [[circle for circle in line if not blockers[circle] & filled] for line in waiting]
        if not all(starts):
            return False
        for index, line_starts in enumerate(starts):
            others = waiting[:index] + waiting[index + 1 :]
            for start in line_starts:
                work.spend(5)
                # Lines grow only as far as they must to stop being free: more could only block.
                grown = mask(up[low] for low in members(paper.below[start] & filled))
                grown |= mask(down[high] for high in members(paper.above[start] & filled))
                if can_start(others, filled | grown | 1 << start):
                    return True
        return False

    return [] if can_start(lines, 0) else members(left)
