"""Folds each kind of event into the state. Nothing here judges a move."""

from dataclasses import replace
from typing import Any

from companion_api.games.trek12 import events
from companion_api.games.trek12.climb import Change, Climb, Turn, relinked
from companion_api.games.trek12.state import MAX, Ascent, Climber, Roll, Trek, blank_climb


def fold(trek: Trek, event: events.TrekEvent, entry: int) -> Trek:
    match event:
        case events.Wrote():
            return _wrote(trek, event, entry)
        case events.Rolled(yellow, red, by):
            return _host_step(trek, event, entry, rolls=(*trek.ascent.rolls, Roll((yellow, red), entry, by)))
        case events.RivalWrote():
            return _rival_wrote(trek, event)
        case events.Joined():
            return _joined(trek, event)
        case events.Renamed(seat, name):
            return replace(trek, climbers={**trek.climbers, seat: replace(trek.climbers[seat], name=name)})
        case events.Left(seat):
            return _left(trek, seat)
        case events.Started(record):
            return _to_beat(replace(trek, started=True), record)
        case events.Finished():
            return replace(trek, stopped=entry)
        case events.RollCorrected():
            return _roll_corrected(trek, event, entry)
        case events.Rewrote():
            return _rewrote(trek, event, entry)
        case events.PaperScored():
            return _paper_scored(trek, event, entry)
        case events.CardsCounted(ascent, seat, when, count):
            return _seat_step(trek, ascent - 1, seat, entry, **{f"cards_at_{when}": count})
        case events.AscentClosed():
            return _host_step(trek, event, entry, closed=True)
        case events.AscentBegun():
            return _to_beat(_ascent_begun(trek, event, entry), event.record)
        case events.RecordEntered(sheet, total, holder):
            typed = {sheet: {"total": total, "name": holder}}
            return replace(trek, records={**trek.records, **typed}, entered={**trek.entered, **typed})
        case events.Hinted(seat):
            return replace(trek, hinted=trek.hinted | {seat})
        case events.PracticeBegun():
            return _practice_begun(trek, event, entry)


def _to_beat(trek: Trek, record: events.StandingRecord | None) -> Trek:
    """Format 1 gave none, and compares with the records as they stood when the table was set."""
    if record is None:
        return trek
    standing = {"total": record.total, "name": record.name}
    return replace(trek, records={**trek.records, trek.ascent.sheet.id: standing})


def _ascent(trek: Trek, entry: int, index: int = -1, **changes: Any) -> Trek:
    ascents = list(trek.ascents)
    ascents[index] = replace(ascents[index], **changes)
    return replace(trek, ascents=tuple(ascents), changed=entry)


def _climb(trek: Trek, index: int, seat: int, entry: int, **changes: Any) -> Trek:
    climbs = trek.ascents[index].climbs
    return _ascent(trek, entry, index, climbs={**climbs, seat: replace(climbs[seat], **changes)})


def _host_step(trek: Trek, event: events.TrekEvent, entry: int, **changes: Any) -> Trek:
    """Changes the present ascent as a step that the host can undo."""
    return _ascent(trek, entry, history=(*trek.ascent.history, (event, entry)), **changes)


def _seat_step(trek: Trek, index: int, seat: int, entry: int, **changes: Any) -> Trek:
    """Changes a climb as a step that its seat can undo."""
    history = (*trek.ascents[index].climbs[seat].history, (entry,))
    return _climb(trek, index, seat, entry, history=history, **changes)


def _joined(trek: Trek, event: events.Joined) -> Trek:
    trek = replace(trek, climbers={**trek.climbers, event.seat: Climber(event.name, event.paper)})
    if event.first_ascent > len(trek.ascents):
        return trek
    return _ascent(trek, trek.changed, climbs={**trek.ascent.climbs, event.seat: Climb(trek.ascent.sheet)})


def _left(trek: Trek, seat: int) -> Trek:
    for index, ascent in enumerate(trek.ascents):
        trek = _ascent(
            trek, trek.changed, index, climbs={key: it for key, it in ascent.climbs.items() if key != seat}
        )
    return replace(trek, climbers={key: it for key, it in trek.climbers.items() if key != seat})


def _without_verdict(climb: Climb) -> Climb:
    """A paper sheet was checked on other dice. One that failed is asked for again."""
    if climb.paper and climb.paper.verdict == "valid":
        return replace(climb, paper=replace(climb.paper, verdict="unchecked"))
    return replace(climb, paper=None) if climb.paper and climb.paper.verdict == "faulty" else climb


def _roll_corrected(trek: Trek, event: events.RollCorrected, entry: int) -> Trek:
    index, number = event.ascent - 1, event.roll - 1
    rolls = list(trek.ascents[index].rolls)
    rolls[number] = replace(
        rolls[number], dice=(event.yellow, event.red), entry=entry, was=rolls[number].dice
    )
    climbs = {seat: _without_verdict(climb) for seat, climb in trek.ascents[index].climbs.items()}
    return _host_step(_ascent(trek, entry, index, rolls=tuple(rolls), climbs=climbs), event, entry)


def _wrote(trek: Trek, event: events.Wrote, entry: int) -> Trek:
    turns = (*trek.ascent.climbs[event.seat].turns, event.turn)
    if event.after is None:
        return _seat_step(trek, -1, event.seat, entry, turns=turns, final=event.score)
    trek = _climb(trek, -1, MAX, entry, turns=turns, final=event.score)
    # Max's move is undone with the move of the player that it copies, unless a corrected roll has fixed that.
    *earlier, last = trek.ascent.climbs[event.after].history or [()]
    return _climb(trek, -1, event.after, entry, history=(*earlier, tuple(sorted({*last, entry}))))


def _rival_wrote(trek: Trek, event: events.RivalWrote) -> Trek:
    index = event.ascent - 1
    if index >= len(trek.ascents):
        return trek  # the ascent's beginning was undone
    answers = (*trek.ascents[index].rival_answers[: event.roll - 1], event)
    # `changed` stays, so that the rival is never in the way of an undo.
    return _ascent(trek, trek.changed, index, rival_answers=answers)


def _changes(climb: Climb, event: events.Rewrote, turns: tuple[Turn, ...], entry: int) -> tuple[Change, ...]:
    others = tuple(change for change in climb.changes if change.roll != event.roll)
    if event.cause != "roll" or event.roll is None or event.roll > len(turns):
        return others
    before, after = climb.turns[event.roll - 1], turns[event.roll - 1]
    links = relinked(climb.turns, turns)
    return (*others, Change(entry, event.roll, after.circle, before.written, after.written, links))


def _rewrote(trek: Trek, event: events.Rewrote, entry: int) -> Trek:
    index, seat = event.ascent - 1, event.seat
    climbs = trek.ascents[index].climbs
    # Turns that were undone after this correction stay undone, and so do Max's copies of them.
    turns = event.turns[: len(climbs[event.after or seat].turns)]
    final = event.score if len(turns) == len(event.turns) else None
    rewritten: dict[str, Any] = {
        "turns": turns,
        "final": climbs[seat].final if climbs[seat].from_paper else final,
        "changes": _changes(climbs[seat], event, turns, entry),
    }
    if event.cause == "turn":
        return _seat_step(trek, index, seat, entry, corrected=entry, **rewritten)
    # These turns build on the seat's own corrections, which can therefore no longer be taken back.
    history = tuple(step for step in climbs[seat].history if step[0] > climbs[seat].corrected)
    return _climb(trek, index, seat, entry, history=history, **rewritten)


def _paper_scored(trek: Trek, event: events.PaperScored, entry: int) -> Trek:
    index = event.ascent - 1
    ascent = trek.ascents[index]
    if event.seat not in ascent.climbs:
        trek = _ascent(trek, entry, index, climbs={**ascent.climbs, event.seat: Climb(ascent.sheet)})
    return _seat_step(trek, index, event.seat, entry, final=event.score, paper=event.paper)


def _practice_begun(trek: Trek, event: events.PracticeBegun, entry: int) -> Trek:
    rolls = tuple(Roll(dice, entry, None) for dice in event.dice[: len(event.turns) + 1])
    trek = _ascent(replace(trek, practice=event), entry, rolls=rolls)
    return _climb(trek, -1, event.seat, entry, turns=event.turns)


def _ascent_begun(trek: Trek, event: events.AscentBegun, entry: int) -> Trek:
    sheet = trek.sheets[len(trek.ascents)]
    climbs = {seat: blank_climb(sheet, seat) for seat in trek.seats}
    ascent = Ascent(sheet, climbs=climbs, history=((event, entry),))
    return replace(trek, ascents=(*trek.ascents, ascent), changed=entry)
