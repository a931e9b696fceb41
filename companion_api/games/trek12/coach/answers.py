"""The coach's answers as the API gives them."""

from collections.abc import Sequence

from companion_api.games.contract import Json
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.advice import advise, outlook
from companion_api.games.trek12.coach.reasons import reasons
from companion_api.games.trek12.coach.review import Review, review
from companion_api.games.trek12.coach.search import Effort
from companion_api.games.trek12.commands import WriteMove
from companion_api.games.trek12.sheet import Sheet
from companion_api.games.trek12.writing import with_turn

Rolls = Sequence[tuple[int, int]]

COSTLIEST = 3
NOTICEABLE = 0.05  # a smaller loss would be shown as 0.0


def _move(turn: Turn) -> WriteMove:
    return WriteMove(turn.operation, turn.circle, turn.links)


def _shown(turn: Turn) -> Json:
    return {"move": _move(turn), "written": turn.written}


def moves(climb: Climb, dice: tuple[int, int], linking: str, effort: Effort) -> list[Json]:
    return [_shown(it.turn) | {"expected": it.expected} for it in advise(climb, dice, linking, effort)]


def reviewed(climb: Climb, rolls: Rolls, linking: str) -> Json:
    found = review(climb, rolls, linking)
    par, loss = round(found.par), round(found.loss)
    costliest = sorted(range(len(rolls)), key=lambda index: -found.turns[index].loss)[:COSTLIEST]
    return {
        "total": found.total,
        "par": found.par,
        "luck": found.luck,
        "loss": found.loss,
        # The dice take up the rounding, so that the figures add up and a faultless ascent still loses 0.
        "rounded": {"par": par, "luck": found.total - par + loss, "loss": loss},
        "turns": [{"luck": it.luck, "loss": it.loss, "best": _move(it.best)} for it in found.turns],
        "costliest": [
            _costly(climb, rolls, found, index)
            for index in costliest
            if found.turns[index].loss >= NOTICEABLE
        ],
    }


def _costly(climb: Climb, rolls: Rolls, found: Review, index: int) -> Json:
    before = Climb(climb.sheet, turns=climb.turns[:index])
    made, best = climb.turns[index], found.turns[index].best
    return {
        "turn": index + 1,
        "roll": rolls[index],
        "loss": found.turns[index].loss,
        "made": _drawn(before, made),
        "best": _drawn(before, best),
        "reasons": reasons(before, made, best),
    }


def _drawn(before: Climb, turn: Turn) -> Json:
    after = with_turn(before, turn)
    return _shown(turn) | {"drawing": after.drawing(), "score": after.score}


def points_lost(climb: Climb, rolls: Rolls, linking: str) -> float:
    return review(climb, rolls, linking).loss


def own_ascent(sheet: Sheet, rolls: Rolls, linking: str) -> Json:
    """The coach's own sheet on these dice, each roll answered before it sees the next."""
    climb = Climb(sheet)
    par = outlook(climb, linking)
    for dice in rolls:
        climb = with_turn(climb, advise(climb, dice, linking, "deep")[0].turn)
    return {"total": climb.score["total"], "par": par, "drawing": climb.drawing(), "score": climb.score}


class Coach:
    """All that a route may ask."""

    moves = staticmethod(moves)
    reviewed = staticmethod(reviewed)
    points_lost = staticmethod(points_lost)
    own_ascent = staticmethod(own_ascent)
