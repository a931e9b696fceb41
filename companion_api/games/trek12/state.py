"""A Trek 12 table: its climbers, and one ascent or the three of an Expedition."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Final

from companion_api.games.contract import Json, Status
from companion_api.games.logbook import Mark
from companion_api.games.shapes import Shape
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.events import PracticeBegun, RivalWrote
from companion_api.games.trek12.score import MAX_ORPHAN_POINTS
from companion_api.games.trek12.sheet import Sheet

MAX: Final = 0  # Max has a sheet but no seat, and seats count from 1
RIVAL: Final = -1  # likewise
OPPONENTS: Final = {MAX: "Max", RIVAL: "Coach"}
CARD_POINTS = 3
SCORING_CARDS = 3


def blank_climb(sheet: Sheet, seat: int) -> Climb:
    return Climb(sheet, frown_points=MAX_ORPHAN_POINTS) if seat == MAX else Climb(sheet)


@dataclass(frozen=True, slots=True)
class Climber:
    name: str
    paper: bool


@dataclass(frozen=True, slots=True)
class Roll:
    dice: tuple[int, int]  # yellow, red
    entry: int  # the entry that last set these dice
    by: int | None  # the seat that rolled, or None for the host
    was: tuple[int, int] | None = None  # the dice before its last correction


@dataclass(frozen=True, eq=False)
class Ascent:
    sheet: Sheet
    rolls: tuple[Roll, ...] = ()
    climbs: Mapping[int, Climb] = field(default_factory=dict)  # by seat; whoever sits it out is absent
    closed: bool = False
    history: tuple[tuple[Shape, int], ...] = ()  # what the host can undo, as (event, entry)
    rival_answers: tuple[RivalWrote, ...] = ()

    @property
    def rolled_out(self) -> bool:
        return len(self.rolls) == self.sheet.size

    def rival_after(self, rolls: int) -> Climb:
        """An answer to dice that were since undone or corrected falls, and the later ones with it."""
        pairs = zip(self.rival_answers, self.rolls[:rolls], strict=False)
        standing = [
            it for it, _ in takewhile(lambda pair: (pair[0].yellow, pair[0].red) == pair[1].dice, pairs)
        ]
        final = standing[-1].score if standing else None
        return Climb(self.sheet, turns=tuple(it.turn for it in standing), final=final)

    @cached_property
    def rival(self) -> Climb:
        return self.rival_after(self.sheet.size)

    @cached_property
    def ranked_climbs(self) -> Mapping[int, Climb]:
        return {**self.climbs, RIVAL: self.rival} if self.rival_answers else self.climbs

    def card_points(self, seat: int) -> int:
        return 0 if seat in OPPONENTS else CARD_POINTS * min(self.climbs[seat].cards, SCORING_CARDS)

    @cached_property
    def best(self) -> tuple[int | None, list[int]]:
        """An Expedition's top score, and who has it. Kept, since every later move asks for the records."""
        totals = {
            seat: climb.final["total"] + self.card_points(seat)
            for seat, climb in self.ranked_climbs.items()
            if climb.final
        }
        top = max(totals.values(), default=None)
        return top, [seat for seat, total in totals.items() if total == top]


@dataclass(frozen=True, eq=False)
class Trek:
    options: Json
    sheets: tuple[Sheet, ...]
    records: Mapping[str, Json]  # by sheet id, as each stood when its ascent began, or as the host entered it
    ascents: tuple[Ascent, ...]
    climbers: Mapping[int, Climber] = field(default_factory=dict)
    entered: Mapping[str, Json] = field(default_factory=dict)  # the records that the host typed here
    started: bool = False
    stopped: int | None = None  # the entry in which the host finished the game
    changed: int = 0  # the last entry that touched an ascent
    hinted: frozenset[int] = frozenset()
    practice: PracticeBegun | None = None

    @property
    def ascent(self) -> Ascent:
        return self.ascents[-1]

    @property
    def expedition(self) -> bool:
        return bool(self.options["mode"] == "expedition")

    @property
    def linking(self) -> str:
        return str(self.options["linking"])

    @property
    def seats(self) -> list[int]:
        """With Max, if he plays."""
        return [*self.climbers, *([MAX] if self.options["opponent"] else [])]

    @property
    def ranked(self) -> list[int]:
        """With the rival too, whose sheet is kept apart from the others."""
        return [*self.seats, *([RIVAL] if self.options["rival"] else [])]

    def name(self, seat: int) -> str:
        return OPPONENTS.get(seat) or self.climbers[seat].name

    @property
    def hints_allowed(self) -> bool:
        return len(self.climbers) == 1 or self.options["hints"] == "allowed"

    def marks(self, seat: int) -> tuple[Mark, ...]:
        """Why the seat's game sets no record or best, if it does not."""
        found: dict[Mark, object] = {
            "hinted": seat in self.hinted,
            "practice": self.practice,
            "known_dice": self.options.get("dice_code"),
        }
        return tuple(mark for mark, applies in found.items() if applies)

    def on_paper(self, seat: int) -> bool:
        return seat not in OPPONENTS and self.climbers[seat].paper

    @cached_property
    def behind(self) -> list[int]:
        """The seats, and Max, that have yet to answer a roll."""
        rolled = len(self.ascent.rolls)
        return [
            seat
            for seat, climb in self.ascent.climbs.items()
            if len(climb.turns) < rolled and not self.on_paper(seat) and not climb.final
        ]

    @cached_property
    def unfinished(self) -> list[int]:
        """Whom the ascent waits for. Paper holds up an Expedition, whose stars need every score."""
        return [
            seat
            for seat, climb in self.ascent.climbs.items()
            if (self.expedition or not self.on_paper(seat))
            and (climb.final is None or (self.expedition and seat != MAX and climb.cards_at_end is None))
        ]

    @cached_property
    def ascent_over(self) -> bool:
        if self.stopped or self.ascent.closed:
            return True
        if not self.ascent.rolled_out or self.unfinished:
            return False
        return not self.options["rival"] or self.ascent.rival.final is not None

    @cached_property
    def status(self) -> Status:
        if not self.started:
            return "lobby"
        last = len(self.ascents) == len(self.sheets)
        return "finished" if self.stopped or (last and self.ascent_over) else "playing"
