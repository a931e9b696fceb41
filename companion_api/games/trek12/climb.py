"""One player's sheet on one ascent."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from companion_api.games.contract import Json
from companion_api.games.shapes import About
from companion_api.games.trek12.assist import Assist
from companion_api.games.trek12.dice import Operation
from companion_api.games.trek12.handed_in import HandedIn
from companion_api.games.trek12.links import link
from companion_api.games.trek12.score import FROWN_POINTS, score
from companion_api.games.trek12.sheet import FROWN, Circle, Link, Sheet, Written


@dataclass(frozen=True)
class Turn:
    operation: Operation
    circle: Circle
    written: Written
    links: tuple[Circle, ...]
    assist: Assist | None = None
    earns_card: Annotated[bool, About("It made a new Zone of 0s, 1s or 2s.")] = False


@dataclass(frozen=True, slots=True)
class Change:
    """What a corrected roll did to one sheet."""

    entry: int
    roll: int
    circle: int
    was: Written
    written: Written
    relinked: tuple[int, ...]  # the rolls whose links were drawn differently


@dataclass(frozen=True, eq=False)
class Climb:
    sheet: Sheet
    frown_points: int = FROWN_POINTS
    turns: tuple[Turn, ...] = ()
    final: Mapping[str, Any] | None = (
        None  # the score as recorded, once the sheet is full or its total is typed
    )
    paper: HandedIn | None = None
    cards_at_start: int | None = None
    cards_at_end: int | None = None
    history: tuple[tuple[int, ...], ...] = ()  # the entries to undo, step by step
    corrected: int = 0  # the entry in which the seat last corrected a turn
    changes: tuple[Change, ...] = ()  # one for each corrected roll that the seat has not answered again

    @property
    def from_paper(self) -> bool:
        """Its result was entered, and does not follow from its turns."""
        return self.final is not None and len(self.turns) < self.sheet.size

    @cached_property
    def numbers(self) -> dict[int, Written]:
        return {turn.circle: turn.written for turn in self.turns}

    @cached_property
    def links(self) -> list[Link]:
        drawn = {link(turn.circle, other) for turn in self.turns for other in turn.links}
        for number, turn in enumerate(self.turns):
            extra = turn.assist.extra_link if turn.assist else None
            # A correction can move the far end away, or turn either end into a frown, which joins nothing.
            earlier = (it.written for it in self.turns[:number] if it.circle == extra)
            if extra and FROWN not in (turn.written, next(earlier, FROWN)):
                drawn.add(link(turn.circle, extra))
        return sorted(drawn)

    @cached_property
    def ticks(self) -> Counter[str]:
        return Counter(turn.operation for turn in self.turns if not (turn.assist and turn.assist.no_tick))

    @cached_property
    def score(self) -> Mapping[str, Any]:
        return self.final or score(self.sheet, self.numbers, self.links, self.frown_points)

    @property
    def cards(self) -> int:
        """Assist cards in hand: as the player said, or else by the app's own count."""
        if self.cards_at_end is not None:
            return self.cards_at_end
        held = self.cards_at_start or 0
        for turn in self.turns:
            held = max(0, held - bool(turn.assist)) + turn.earns_card
        return held

    def drawing(self) -> Json | None:
        """What is written and linked, as `/trek12/scores` takes it. None for a bare total."""
        if self.paper:
            return {"numbers": self.paper.numbers, "links": self.paper.links}
        if self.from_paper:
            return None
        return {
            "numbers": [self.numbers.get(circle) for circle in self.sheet.limits],
            "links": [list(pair) for pair in self.links],
        }


def relinked(old: Sequence[Turn], new: Sequence[Turn]) -> tuple[int, ...]:
    """The rolls whose links a correction changed."""
    pairs = enumerate(zip(old, new, strict=True), 1)
    return tuple(roll for roll, (before, after) in pairs if before.links != after.links)
