"""Corrections: one turn or one typed roll is replaced, and the later turns are checked again."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest

from companion_api.games.contract import Actor, Event, Json, NotNow, Outcome, Refusal
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.events import blank_climb
from companion_api.games.trek12.moves import checked_turn, count_cards, describe
from companion_api.games.trek12.paper import accept_paper, enter_paper
from companion_api.games.trek12.state import MAX, Trek
from companion_api.games.trek12.writing import (
    final_score,
    links_for,
    max_turn,
    place,
    redraw_links,
    with_turn,
)
from companion_api.games.wording import listed

Dice = Sequence[tuple[int, int]]


def correct(trek: Trek, actor: Actor, correction: Json) -> Outcome:
    ascent = correction.get("ascent", len(trek.ascents))
    if ascent > len(trek.ascents):
        raise Refusal("no-such-ascent", f"Ascent {ascent} has not begun.")
    if "seat" in correction:
        seat = correction["seat"]
        actor.require_seat(seat, "correct a sheet")
        # Someone who climbed on paper may take a seat only afterwards.
        latecomer = seat in trek.climbers and CORRECTIONS[correction["type"]] is _paper
        if seat not in trek.ascents[ascent - 1].climbs and not latecomer:
            raise Refusal("no-such-seat", f"Seat {seat} has no sheet on this ascent.")
    return CORRECTIONS[correction["type"]](trek, actor, ascent, correction)


def _play_again(climb: Climb, turns: Sequence[Turn], dice: Dice, linking: str) -> Climb:
    """Plays `turns` on from `climb`, with the same operations and circles."""
    for before in turns:
        number = len(climb.turns)
        move = {"operation": before.operation, "circle": before.circle, "assist": before.assist}
        try:
            turn = place(climb, dice[number], move)
        except Refusal as refusal:
            detail = f"Your later move for roll {number + 1} would no longer be legal. {refusal.detail}"
            raise Refusal("later-turn-illegal", detail, roll=number + 1) from refusal
        climb = with_turn(climb, redraw_links(climb, turn, before.links, linking))
    return climb


def _copy_again(old: Climb, copied: Climb, dice: Dice, linking: str) -> Climb:
    """Max's sheet. A link that the player had yet to choose waits only if there is still a choice."""
    copy = blank_climb(copied.sheet, MAX)
    for before, played, roll in zip_longest(old.turns, copied.turns, dice[: len(copied.turns)]):
        turn = max_turn(played.circle, roll)
        if before or len(links_for(copy, turn.circle, turn.written, linking)) == 1:
            copy = with_turn(copy, redraw_links(copy, turn, before.links if before else (), linking))
    return copy


def _rewrite(trek: Trek, ascent: int, seat: int, climb: Climb, dice: Dice, cause: str) -> list[Event]:
    """The events that give a seat these turns, and Max his copy of them."""
    rewritten: list[tuple[Json, Climb]] = [({"seat": seat, "cause": cause}, climb)]
    if old := trek.ascents[ascent - 1].climbs.get(MAX):
        copy = _copy_again(old, climb, dice, trek.linking)
        rewritten.append(({"seat": MAX, "cause": "copy", "after": seat}, copy))
    return [
        {"type": "rewrote", "ascent": ascent, **whose}
        | {"turns": [turn.to_json() for turn in new.turns], **final_score(new)}
        for whose, new in rewritten
    ]


def _redrawn(name: str, old: Climb, new: Climb, but: int = 0) -> list[str]:
    pairs = enumerate(zip(old.turns, new.turns, strict=True), 1)
    rolls = [number for number, (before, after) in pairs if before.links != after.links and number != but]
    return [f"{name}’s links changed on roll {listed(rolls)}"] if rolls else []


def _turn(trek: Trek, actor: Actor, ascent: int, correction: Json) -> Outcome:
    seat, number = correction["seat"], correction["roll"]
    old = trek.ascents[ascent - 1].climbs[seat]
    if number > len(old.turns):
        raise Refusal("no-such-turn", f"{trek.name(seat)} has not written roll {number}.")
    dice = [roll.dice for roll in trek.ascents[ascent - 1].rolls]
    before = replace(old, turns=old.turns[: number - 1], final=None)
    turn = checked_turn(trek, before, dice[number - 1], correction)
    new = _play_again(with_turn(before, turn), old.turns[number:], dice, trek.linking)
    name = trek.name(seat)
    lines = [f"{name}’s roll {number} was corrected to {describe(turn)}", *_redrawn(name, old, new, number)]
    return Outcome(_rewrite(trek, ascent, seat, new, dice, "turn"), lines, seat)


def _roll(trek: Trek, actor: Actor, ascent: int, correction: Json) -> Outcome:
    number, yellow, red = correction["roll"], correction["yellow"], correction["red"]
    rolls = trek.ascents[ascent - 1].rolls
    if trek.options["dice"] == "app":
        raise Refusal("app-rolls", "The app rolled these dice. Only a typed roll can be corrected.")
    if number > len(rolls):
        raise Refusal("no-such-roll", f"Roll {number} has not been made.")
    if rolls[number - 1].by not in actor.seats:
        actor.require_host("correct a roll that someone else typed")
    dice = [roll.dice for roll in rolls]
    dice[number - 1] = (yellow, red)
    events = [{"type": "roll_corrected", "ascent": ascent, "roll": number, "yellow": yellow, "red": red}]
    lines = [f"Roll {number} was corrected to yellow {yellow}, red {red}"]
    for seat, old in trek.ascents[ascent - 1].climbs.items():
        if seat != MAX and len(old.turns) >= number:
            before = replace(old, turns=old.turns[: number - 1], final=None)
            new = _play_again(before, old.turns[number - 1 :], dice, trek.linking)
            events += _rewrite(trek, ascent, seat, new, dice, "roll")
            lines += _redrawn(trek.name(seat), old, new)
    return Outcome(events, lines)


def _paper(trek: Trek, actor: Actor, ascent: int, correction: Json) -> Outcome:
    seat = correction["seat"]
    if not trek.on_paper(seat):
        raise Refusal("not-on-paper", f"{trek.name(seat)} plays on a phone. Correct a turn instead.")
    played = trek.ascents[ascent - 1]
    if not (played.rolled_out or played.closed or trek.stopped):
        raise NotNow("rolls-remain", "A paper result is entered after the last roll.")
    return enter_paper(trek, ascent, seat, correction)


def _accept(trek: Trek, actor: Actor, ascent: int, correction: Json) -> Outcome:
    actor.require_host("accept a faulty sheet")
    return accept_paper(trek, ascent, correction["seat"])


def _require_expedition(trek: Trek, things: str) -> None:
    if not trek.expedition:
        raise Refusal("not-an-expedition", f"Only an Expedition has {things}.")


def _cards(trek: Trek, actor: Actor, ascent: int, correction: Json) -> Outcome:
    _require_expedition(trek, "Assist cards")
    seat, when = correction["seat"], correction["when"]
    climb = trek.ascents[ascent - 1].climbs[seat]
    if when == "end" and climb.final is None:
        raise NotNow("sheet-unfinished", "The cards at the end are counted once the sheet is scored.")
    return count_cards(trek, ascent, seat, when, correction["count"])


def _record(trek: Trek, actor: Actor, ascent: int, correction: Json) -> Outcome:
    actor.require_host("enter a record")
    _require_expedition(trek, "records")
    names = {sheet.id: sheet.name for sheet in trek.sheets}
    sheet, total, holder = correction["sheet"], correction["total"], correction.get("name")
    if sheet not in names:
        raise Refusal("unknown-sheet", f"This Expedition climbs {listed(names)}.")
    event = {"type": "record_entered", "sheet": sheet, "total": total, "name": holder}
    change = "cleared" if total is None else f"set to {total}"
    return Outcome([event], [f"The record for {names[sheet]} was {change}"])


def _close(trek: Trek, actor: Actor, ascent: int, correction: Json) -> Outcome:
    actor.require_host("close an ascent")
    _require_expedition(trek, "ascents to close")
    if not trek.started or trek.ascent_over or ascent != len(trek.ascents):
        raise NotNow("ascent-not-open", "That ascent is not being climbed.")
    return Outcome([{"type": "ascent_closed"}], [f"The host closed the ascent of {trek.ascent.sheet.name}"])


CORRECTIONS: dict[str, Callable[[Trek, Actor, int, Json], Outcome]] = {
    "turn": _turn,
    "roll": _roll,
    "total": _paper,
    "paper_sheet": _paper,
    "accept_sheet": _accept,
    "cards": _cards,
    "record": _record,
    "close_ascent": _close,
}
