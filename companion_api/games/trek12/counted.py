"""A paper sheet whose player has counted each line and zone, and leaves the rest of the sum to the app."""

from dataclasses import dataclass
from typing import Annotated

from companion_api.games.contract import Refusal
from companion_api.games.shapes import About, Between
from companion_api.games.trek12.dice import MOST_CIRCLES
from companion_api.games.trek12.score import ScoreParts, added_up
from companion_api.message import Message
from companion_api.problem import Problem

MOST_POINTS = 49  # the highest product in every circle, which only Assist cards could allow
Groups = Annotated[tuple[Annotated[int, Between(1, MOST_POINTS)], ...], Between(0, MOST_CIRCLES // 2)]
Circles = Annotated[int, Between(0, MOST_CIRCLES)]


@dataclass(frozen=True, slots=True)
class Counted:
    lines: Annotated[Groups, About("Each Fixed Line's points.", example=(14, 5, 13, 13))] = ()
    longest_line: Annotated[Circles, About("How many circles it has.", example=8)] = 0
    zones: Annotated[Groups, About("Each Zone's points.", example=(13, 8, 4))] = ()
    largest_zone: Annotated[Circles, About("How many circles it has.", example=3)] = 0
    frowns: Annotated[Circles, About("How many, with the orphans.", example=1)] = 0

    def score(self) -> ScoreParts:
        # A group scores a point for each circle but one, whatever its numbers are.
        if max(self.lines, default=0) < self.longest_line - 1:
            raise Refusal(Problem.COUNTS_DISAGREE, Message("trek12-line-too-long", circles=self.longest_line))
        if max(self.zones, default=0) < self.largest_zone - 1:
            raise Refusal(
                Problem.COUNTS_DISAGREE, Message("trek12-zone-too-large", circles=self.largest_zone)
            )
        lines, zones = sorted(self.lines, reverse=True), sorted(self.zones, reverse=True)
        return added_up(lines, self.longest_line, zones, self.largest_zone, self.frowns)
