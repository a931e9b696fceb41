"""Folds each kind of event into the state. Nothing here judges a move."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion_api.games.contract import Event
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.score import MAX_ORPHAN_POINTS
from companion_api.games.trek12.sheet import Sheet
from companion_api.games.trek12.state import MAX, Ascent, Climber, Roll, Trek


def blank_climb(sheet: Sheet, seat: int) -> Climb:
    return Climb(sheet, frown_points=MAX_ORPHAN_POINTS) if seat == MAX else Climb(sheet)


def _ascent(trek: Trek, entry: int, index: int = -1, **changes: Any) -> Trek:
    ascents = list(trek.ascents)
    ascents[index] = replace(ascents[index], **changes)
    return replace(trek, ascents=tuple(ascents), changed=entry)


def _climb(trek: Trek, index: int, seat: int, entry: int, **changes: Any) -> Trek:
    climbs = trek.ascents[index].climbs
    return _ascent(trek, entry, index, climbs={**climbs, seat: replace(climbs[seat], **changes)})


def _host_step(trek: Trek, event: Event, entry: int) -> tuple[tuple[str, int], ...]:
    return (*trek.ascent.history, (event["type"], entry))


def _seat_step(trek: Trek, event: Event, entry: int, **changes: Any) -> Trek:
    """Changes a climb as a step that its seat can undo."""
    index, seat = event.get("ascent", 0) - 1, event["seat"]
    history = (*trek.ascents[index].climbs[seat].history, (entry,))
    return _climb(trek, index, seat, entry, history=history, **changes)


def _joined(trek: Trek, event: Event, entry: int) -> Trek:
    seat = event["seat"]
    trek = replace(trek, climbers={**trek.climbers, seat: Climber(event["name"], event["paper"])})
    if event.get("first_ascent", 1) > len(trek.ascents):
        return trek
    return _ascent(trek, trek.changed, climbs={**trek.ascent.climbs, seat: Climb(trek.ascent.sheet)})


def _renamed(trek: Trek, event: Event, entry: int) -> Trek:
    seat = event["seat"]
    return replace(trek, climbers={**trek.climbers, seat: replace(trek.climbers[seat], name=event["name"])})


def _left(trek: Trek, event: Event, entry: int) -> Trek:
    seat = event["seat"]
    for index, ascent in enumerate(trek.ascents):
        trek = _ascent(
            trek, trek.changed, index, climbs={key: it for key, it in ascent.climbs.items() if key != seat}
        )
    return replace(trek, climbers={key: it for key, it in trek.climbers.items() if key != seat})


def _rolled(trek: Trek, event: Event, entry: int) -> Trek:
    rolls = (*trek.ascent.rolls, Roll((event["yellow"], event["red"]), entry, event["by"]))
    return _ascent(trek, entry, rolls=rolls, history=_host_step(trek, event, entry))


def _without_verdict(climb: Climb) -> Climb:
    """A paper sheet was checked on other dice. One that failed is asked for again."""
    if climb.paper and climb.paper["verdict"] == "valid":
        return replace(climb, paper=climb.paper | {"verdict": "unchecked"})
    return replace(climb, paper=None) if climb.paper and climb.paper["verdict"] == "faulty" else climb


def _roll_corrected(trek: Trek, event: Event, entry: int) -> Trek:
    index, rolls = event["ascent"] - 1, list(trek.ascents[event["ascent"] - 1].rolls)
    number = event["roll"] - 1
    rolls[number] = replace(rolls[number], dice=(event["yellow"], event["red"]), entry=entry)
    climbs = {seat: _without_verdict(climb) for seat, climb in trek.ascents[index].climbs.items()}
    trek = _ascent(trek, entry, index, rolls=tuple(rolls), climbs=climbs)
    return _ascent(trek, entry, history=_host_step(trek, event, entry))


def _wrote(trek: Trek, event: Event, entry: int) -> Trek:
    seat = event["seat"]
    turns = (*trek.ascent.climbs[seat].turns, Turn.from_json(event["turn"]))
    if seat != MAX:
        return _seat_step(trek, event, entry, turns=turns, final=event.get("score"))
    trek = _climb(trek, -1, MAX, entry, turns=turns, final=event.get("score"))
    # Max's move is undone with the move of the player that it copies, unless a corrected roll has fixed that.
    *earlier, last = trek.ascent.climbs[event["after"]].history or [()]
    return _climb(trek, -1, event["after"], entry, history=(*earlier, tuple(sorted({*last, entry}))))


def _rewrote(trek: Trek, event: Event, entry: int) -> Trek:
    index, seat = event["ascent"] - 1, event["seat"]
    climb = trek.ascents[index].climbs[seat]
    # Turns that were undone after this correction stay undone, and so do Max's copies of them.
    standing = len(trek.ascents[index].climbs[event.get("after", seat)].turns)
    turns = tuple(map(Turn.from_json, event["turns"][:standing]))
    final = event.get("score") if len(turns) == len(event["turns"]) else None
    if event["cause"] == "turn":
        return _seat_step(trek, event, entry, turns=turns, final=final, corrected=entry)
    # These turns build on the seat's own corrections, which can therefore no longer be taken back.
    history = tuple(step for step in climb.history if step[0] > climb.corrected)
    return _climb(trek, index, seat, entry, turns=turns, final=final, history=history)


def _paper_scored(trek: Trek, event: Event, entry: int) -> Trek:
    index = event["ascent"] - 1
    ascent = trek.ascents[index]
    if event["seat"] not in ascent.climbs:
        trek = _ascent(trek, entry, index, climbs={**ascent.climbs, event["seat"]: Climb(ascent.sheet)})
    return _seat_step(trek, event, entry, final=event["score"], paper=event.get("paper"))


def _cards_counted(trek: Trek, event: Event, entry: int) -> Trek:
    return _seat_step(trek, event, entry, **{f"cards_at_{event['when']}": event["count"]})


def _ascent_closed(trek: Trek, event: Event, entry: int) -> Trek:
    return _ascent(trek, entry, closed=True, history=_host_step(trek, event, entry))


def _ascent_begun(trek: Trek, event: Event, entry: int) -> Trek:
    sheet = trek.sheets[len(trek.ascents)]
    climbs = {seat: blank_climb(sheet, seat) for seat in trek.seats}
    ascent = Ascent(sheet, climbs=climbs, history=((event["type"], entry),))
    return replace(trek, ascents=(*trek.ascents, ascent), changed=entry)


def _record_entered(trek: Trek, event: Event, entry: int) -> Trek:
    record = {"total": event["total"], "name": event["name"], "entered": True}
    return replace(trek, records={**trek.records, event["sheet"]: record})


FOLDS: dict[str, Callable[[Trek, Event, int], Trek]] = {
    "joined": _joined,
    "renamed": _renamed,
    "left": _left,
    "started": lambda trek, event, entry: replace(trek, started=True),
    "finished": lambda trek, event, entry: replace(trek, stopped=entry),
    "rolled": _rolled,
    "roll_corrected": _roll_corrected,
    "wrote": _wrote,
    "rewrote": _rewrote,
    "paper_scored": _paper_scored,
    "cards_counted": _cards_counted,
    "ascent_closed": _ascent_closed,
    "ascent_begun": _ascent_begun,
    "record_entered": _record_entered,
}
