"""The exact search for an order of play that writes a sheet's numbers with the given rolls.

It goes roll by roll, keeping each set of circles that can be filled by then, once, with all the ways
that the boxes can be ticked. Nothing is pruned, so where it stops is exactly how far any order gets.
"""

from collections.abc import Iterator, Sequence

from companion_api.games.contract import Json
from companion_api.games.trek12.checker.link_rule import LinkRule
from companion_api.games.trek12.checker.paper import Drawing, Paper, mask, members
from companion_api.games.trek12.checker.ticks import TICKS, UNTICKED, Tick, after, before
from companion_api.games.trek12.checker.work import TooMuchWork, Work
from companion_api.games.trek12.dice import results

Dice = tuple[int, int]  # yellow, red
Stage = dict[int, int]  # the ways of ticking, by filled circles
MOST_FILLINGS = 250_000  # bounds memory; no sheet of the box has as many connected sets of circles
_HALF = 11  # bits of a set of circles that one look-up covers


class Play:
    def __init__(self, paper: Paper, rolls: Sequence[Dice], work: Work) -> None:
        self.rolls = rolls
        self._paper, self._work = paper, work
        # For each roll: the circles that it can write, grouped by the operations that do so.
        self._writes = [self._writes_of(roll) for roll in rolls]
        self._moves = [
            [(circles, [TICKS[name][turn] for name in names]) for names, circles in writes.items()]
            for turn, writes in enumerate(self._writes)
        ]
        touches = [0, *(mask(others) for others in paper.sheet.touches.values())]
        self._beside_low, self._beside_high = _unions(touches[:_HALF]), _unions(touches[_HALF:])
        work.spend(400)

    def _writes_of(self, roll: Dice) -> dict[tuple[str, ...], int]:
        self._work.spend(60)
        sheet, given = self._paper.sheet, results(*roll).items()
        writes: dict[tuple[str, ...], int] = {}
        for circle, written in self._paper.numbers.items():
            if names := tuple(name for name, result in given if sheet.written(circle, result) == written):
                writes[names] = writes.get(names, 0) | 1 << circle
        return writes

    def _open(self, filled: int) -> int:
        """The circles that may be filled next."""
        if not filled:
            return -1
        return (self._beside_low[filled & (1 << _HALF) - 1] | self._beside_high[filled >> _HALF]) & ~filled

    def stages(self, rule: LinkRule | None = None) -> list[Stage]:
        """Before the first roll, and after each that any order gets through. With no rule, any links do."""
        stages = [{0: UNTICKED}]
        for moves in self._moves:
            if sum(map(len, stages)) > MOST_FILLINGS:
                raise TooMuchWork
            stage: Stage = {}
            for filled, ways in stages[-1].items():
                steps = 2
                free = self._open(filled)
                for circles, ticks in moves:
                    circles &= free
                    if circles and (following := after(ways, ticks)):
                        while circles:
                            bit = circles & -circles
                            circles ^= bit
                            steps += 1
                            if rule is None or rule.agreeing(bit.bit_length() - 1, filled):
                                stage[filled | bit] = stage.get(filled | bit, 0) | following
                self._work.spend(steps)
            if not stage:
                break
            stages.append(stage)
        return stages

    def replay(self, stages: Sequence[Stage], rule: LinkRule, drawing: Drawing) -> list[Json]:
        """One order of play, traced back through the complete stages that the drawing's rule gave."""
        [(filled, ways)] = stages[-1].items()
        turns = []
        for turn in reversed(range(len(self.rolls))):
            self._work.spend(20)
            operation, circle, ways = next(
                (name, circle, leading)
                for names, circles in self._writes[turn].items()
                for circle in members(circles & filled)
                if self._open(earlier := filled ^ 1 << circle) >> circle & 1
                and rule.agreeing(circle, earlier)
                for name in names
                if (leading := before(ways, [TICKS[name][turn]]) & stages[turn].get(earlier, 0))
            )
            filled ^= 1 << circle
            partners = [sum(pair) - circle for pair in drawing if circle in pair]
            turns.append(
                {
                    "roll": list(self.rolls[turn]),
                    "operation": operation,
                    "circle": circle,
                    "written": self._paper.numbers[circle],
                    "links": members(mask(partners) & filled),
                }
            )
        return turns[::-1]

    def playable(self, stages: Sequence[Stage], rule: LinkRule) -> int:
        """The rule's drawings that some order yields, given the complete stages for any links."""
        fronts = {0: {UNTICKED: rule.every}}  # by filled circles, then by ways of ticking: the drawings
        for turn, finishing in enumerate(self._finishing(stages)[1:]):
            arrivals: dict[int, dict[int, int]] = {}
            for filled, front in fronts.items():
                shares = self._shared_out(front, rule.weight).items()
                for circle, ticks in self._next_moves(turn, filled):
                    if good_ways := finishing.get(filled | 1 << circle):
                        self._work.spend(1 + len(shares) * (1 + rule.weight))
                        agreeing = rule.agreeing(circle, filled)
                        for ways, drawings in shares:
                            if (kept := drawings & agreeing) and (ways := after(ways, ticks) & good_ways):
                                arrived = arrivals.setdefault(filled | 1 << circle, {})
                                arrived[ways] = arrived.get(ways, 0) | kept
            fronts = arrivals
        return sum(drawings for front in fronts.values() for drawings in self._shared_out(front, 1).values())

    def _next_moves(self, turn: int, filled: int) -> Iterator[tuple[int, list[Tick]]]:
        free = self._open(filled)
        for circles, ticks in self._moves[turn]:
            self._work.spend(1 + (circles & free).bit_count())
            for circle in members(circles & free):
                yield circle, ticks

    def _finishing(self, stages: Sequence[Stage]) -> list[Stage]:
        """The stages, cut down to what lies on the way to a full sheet."""
        kept = [stages[-1]]
        for turn in reversed(range(len(self.rolls))):
            stage: Stage = {}
            for filled, ways in kept[-1].items():
                for circles, ticks in self._moves[turn]:
                    self._work.spend(2 + (circles & filled).bit_count())
                    leading = before(ways, ticks)
                    for circle in members(circles & filled):
                        earlier = filled ^ 1 << circle
                        if (met := leading & stages[turn].get(earlier, 0)) and self._open(
                            earlier
                        ) >> circle & 1:
                            stage[earlier] = stage.get(earlier, 0) | met
            kept.append(stage)
        return kept[::-1]

    def _shared_out(self, front: dict[int, int], weight: int) -> dict[int, int]:
        """The same front with each drawing listed once, under all its ways, so that fronts stay small."""
        shares: dict[int, int] = {}
        for ways, drawings in front.items():
            self._work.spend(1 + len(shares) * weight)
            for known_ways, known in list(shares.items()):
                if (common := known & drawings) and ways & ~known_ways:
                    shares[known_ways] ^= common
                    shares[known_ways | ways] = shares.get(known_ways | ways, 0) | common
                    if not shares[known_ways]:
                        del shares[known_ways]
                drawings ^= common
            if drawings:
                shares[ways] = shares.get(ways, 0) | drawings
        return shares


def _unions(masks: Sequence[int]) -> list[int]:
    """The union of each subset of the masks, by that subset's own mask."""
    unions = [0]
    for bits in masks:
        unions += [union | bits for union in unions]
    return unions
