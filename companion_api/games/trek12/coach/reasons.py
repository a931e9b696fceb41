"""Why one turn is better than another, in the game's words.

The network gives no reasons. Each one here is a fact about the two sheets, true of the better turn and not
of the other, and they are tried in the order in which they usually matter.
"""

from collections.abc import Iterator
from itertools import islice

from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.layout import DANGER_LIMIT
from companion_api.games.trek12.dice import BOXES
from companion_api.games.trek12.sheet import FROWN
from companion_api.games.trek12.writing import with_turn
from companion_api.message import Message

MOST_REASONS = 2


def reasons(climb: Climb, made: Turn, best: Turn) -> list[Message]:
    """`climb` is the sheet before either turn."""
    worse, better = with_turn(climb, made), with_turn(climb, best)
    found = list(islice(_plain(worse, better), MOST_REASONS))
    return found or [next(_slight(worse, better), Message("trek12-reason-in-the-long-run"))]


def _plain(worse: Climb, better: Climb) -> Iterator[Message]:
    made, best = worse.turns[-1], better.turns[-1]
    if made.written == FROWN != best.written:
        yield Message("trek12-reason-no-frown")
    yield from _joined(worse, better)
    if not _turns_left(better):
        return
    if made.operation != best.operation and worse.ticks[made.operation] == BOXES:
        yield Message("trek12-reason-last-box", operation=made.operation)
    yield from _kept_open(worse, better)
    if (stranded := _stranded(worse) - _stranded(better)) and len(_stranded(worse)) > len(_stranded(better)):
        yield Message("trek12-reason-stranded", number=worse.numbers[min(stranded)])
    limits = better.sheet.limits
    if best.written != FROWN and limits[best.circle] == DANGER_LIMIT < limits[made.circle]:
        yield Message("trek12-reason-dangerous-circle")


def _slight(worse: Climb, better: Climb) -> Iterator[Message]:
    made, best = worse.turns[-1], better.turns[-1]
    if (points := better.score["total"] - worse.score["total"]) > 0:
        yield Message("trek12-reason-more-points", points=points)
    if not _turns_left(better):
        return
    if made.operation != best.operation:
        left = BOXES - better.ticks[made.operation]
        yield Message("trek12-reason-saves-box", operation=made.operation, left=left)
    here, there = len(_empty_beside(better, best.circle)), len(_empty_beside(worse, made.circle))
    if best.written != FROWN and here > there:
        yield Message("trek12-reason-more-room", number=best.written, here=here, there=there)
    if best.circle != made.circle and there > here:
        yield Message("trek12-reason-tucked-away", here=here, there=there)


def _joined(worse: Climb, better: Climb) -> Iterator[Message]:
    """What the better turn makes at once, where the other makes less of the same kind."""
    made, best = worse.turns[-1], better.turns[-1]
    line, zone = _group(better, "line_circles", best.circle), _group(better, "zone_circles", best.circle)
    if len(line) > len(_group(worse, "line_circles", made.circle)):
        yield Message("trek12-reason-makes-line", **_span(better, line))
    if len(zone) > len(_group(worse, "zone_circles", made.circle)):
        yield Message("trek12-reason-makes-zone", number=best.written, count=len(zone))


def _kept_open(worse: Climb, better: Climb) -> Iterator[Message]:
    for line in sorted(better.score["line_circles"], key=len, reverse=True):
        other = _as_on(worse, better, "line_circles", line)
        if other and (ends := _open_ends(better, line)) > _open_ends(worse, other):
            kept = "trek12-reason-both-ends" if ends == 2 else "trek12-reason-one-end"
            yield Message(kept, **_span(better, line))
    for zone in sorted(better.score["zone_circles"], key=len, reverse=True):
        other, number = _as_on(worse, better, "zone_circles", zone), int(better.numbers[zone[0]])
        if other and _fits(better, zone, number) and not _fits(worse, other, number):
            yield Message("trek12-reason-zone-open", number=number)


def _as_on(worse: Climb, better: Climb, kind: str, group: list[int]) -> list[int]:
    """A line or a zone of the better sheet as the other has it, or nothing."""
    older = (circle for circle in group if circle != better.turns[-1].circle)
    return max((_group(worse, kind, circle) for circle in older), key=len)


def _group(climb: Climb, kind: str, circle: int) -> list[int]:
    return next((group for group in climb.score[kind] if circle in group), [])


def _span(climb: Climb, line: list[int]) -> dict[str, int]:
    numbers = [int(climb.numbers[circle]) for circle in line]
    return {"low": min(numbers), "high": max(numbers)}


def _open_ends(climb: Climb, line: list[int]) -> int:
    low, *_, high = sorted((int(climb.numbers[circle]), circle) for circle in line)
    return _fits(climb, [low[1]], low[0] - 1) + _fits(climb, [high[1]], high[0] + 1)


def _fits(climb: Climb, beside: list[int], number: int) -> bool:
    empty = (other for circle in beside for other in _empty_beside(climb, circle))
    return any(0 <= number <= climb.sheet.limits[circle] for circle in empty)


def _empty_beside(climb: Climb, circle: int) -> list[int]:
    return [other for other in climb.sheet.touches[circle] if other not in climb.numbers]


def _stranded(climb: Climb) -> set[int]:
    """The orphans that nothing can join any more."""
    return {circle for circle in climb.score["orphans"] if not _empty_beside(climb, circle)}


def _turns_left(climb: Climb) -> int:
    return climb.sheet.size - len(climb.turns)
