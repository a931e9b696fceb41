"""Splits an ascent's total into par, what the dice did and what the choices cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion_api.games.contract import Refusal
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.advice import advise, outlook
from companion_api.games.trek12.coach.search import Effort
from companion_api.games.trek12.coaching import require_full, require_unassisted
from companion_api.message import Message
from companion_api.problem import Problem

GRAIN = 2**-16  # floats add multiples of this with no rounding, so the sums come out exactly


@dataclass(frozen=True, slots=True)
class TurnReview:
    luck: float  # the best turn's worth once the roll was known, less the outlook before it
    loss: float  # the best turn's worth, less that of the turn made
    best: Turn


@dataclass(frozen=True, slots=True)
class Review:
    """par + luck − loss = total. Points for cards held are no part of it."""

    total: int
    par: float
    turns: tuple[TurnReview, ...]

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)

    @property
    def loss(self) -> float:
        return sum(turn.loss for turn in self.turns)


def review(climb: Climb, rolls: Sequence[tuple[int, int]], linking: str, effort: Effort = "deep") -> Review:
    """The climb must be full, with a roll for each turn."""
    require_unassisted(climb)
    require_full(climb)
    par = before = _grained(outlook(Climb(climb.sheet), linking))
    turns = []
    for index, (turn, dice) in enumerate(zip(climb.turns, rolls, strict=True)):
        advice = advise(Climb(climb.sheet, turns=climb.turns[:index]), dice, linking, effort)
        made = next((it for it in advice if _same(it.turn, turn)), None)
        if made is None:
            raise Refusal(Problem.WRONG_MOVE, Message("trek12-turn-fits-no-roll", turn=index + 1))
        most, after = _grained(advice[0].expected), _grained(made.expected)
        turns.append(TurnReview(most - before, most - after, (made if after == most else advice[0]).turn))
        before = after
    return Review(round(before), par, tuple(turns))


def _same(offered: Turn, made: Turn) -> bool:
    return offered == Turn(made.operation, made.circle, made.written, tuple(sorted(made.links)))


def _grained(value: float) -> float:
    return round(value / GRAIN) * GRAIN
