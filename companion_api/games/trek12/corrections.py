"""Corrections: one turn or one typed roll is replaced, and the later turns are checked again."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Literal

from companion_api.games.contract import Actor, NotNow, Outcome, Refusal
from companion_api.games.trek12.classroom import discreet
from companion_api.games.trek12.climb import Climb, Turn, relinked
from companion_api.games.trek12.commands import (
    AcceptSheetCorrection,
    CardsCorrection,
    CheckedSheet,
    CloseAscentCorrection,
    CountedCorrection,
    RecordCorrection,
    RollCorrection,
    TotalCorrection,
    TrekCorrection,
    TrekTurnCorrection,
)
from companion_api.games.trek12.events import (
    AscentClosed,
    BareTotal,
    RecordEntered,
    Rewrote,
    RollCorrected,
    TrekEvent,
)
from companion_api.games.trek12.moves import checked_turn, count_cards
from companion_api.games.trek12.paper import accept_sheet, enter_sheet, enter_total
from companion_api.games.trek12.state import MAX, Trek, blank_climb
from companion_api.games.trek12.writing import (
    final_score,
    links_for,
    max_turn,
    place,
    redraw_links,
    with_turn,
)
from companion_api.message import Message, Text
from companion_api.problem import Problem

Dice = Sequence[tuple[int, int]]


def correct(trek: Trek, actor: Actor, correction: TrekCorrection | CheckedSheet) -> Outcome:
    if isinstance(correction, RecordCorrection):
        return _record(trek, actor, correction)
    if isinstance(correction, CloseAscentCorrection):
        return _close(trek, actor)
    ascent = correction.ascent or len(trek.ascents)
    if ascent > len(trek.ascents):
        raise Refusal(Problem.NO_SUCH_ASCENT, Message("trek12-no-such-ascent", ascent=ascent))
    if isinstance(correction, RollCorrection):
        return _roll(trek, actor, ascent, correction)
    seat = correction.seat
    actor.require_seat(seat, Message("trek12-not-yours-to-correct"))
    # Someone who climbed on paper may take a seat only afterwards.
    latecomer = seat in trek.climbers and isinstance(
        correction, TotalCorrection | CountedCorrection | CheckedSheet
    )
    if seat not in trek.ascents[ascent - 1].climbs and not latecomer:
        raise Refusal(Problem.NO_SUCH_SEAT, Message("trek12-no-sheet-on-ascent", seat=seat))
    match correction:
        case TrekTurnCorrection():
            return _turn(trek, actor, ascent, correction)
        case TotalCorrection():
            _require_total_due(trek, actor, ascent, seat)
            return enter_total(trek, ascent, seat, BareTotal(total=correction.total))
        case CountedCorrection():
            _require_total_due(trek, actor, ascent, seat)
            return enter_total(trek, ascent, seat, correction.counted.score())
        case CheckedSheet():
            _require_paper_due(trek, ascent, seat)
            return enter_sheet(trek, correction)
        case AcceptSheetCorrection():
            actor.require_host(Message("trek12-only-host-accepts"))
            return accept_sheet(trek, ascent, seat)
        case CardsCorrection():
            return _cards(trek, ascent, correction)


def _play_again(climb: Climb, turns: Sequence[Turn], dice: Dice, linking: str, name: str | None) -> Climb:
    """Plays `turns` on from `climb`, with the same operations and circles. No `name` is the asker's own."""
    for before in turns:
        number = len(climb.turns) + 1
        try:
            turn = place(climb, dice[number - 1], before)
        except Refusal as refusal:
            detail = Message("trek12-later-turn-illegal", roll=number, reason=refusal.detail)
            if name:
                detail = Message(
                    "trek12-later-turn-of-illegal", name=name, roll=number, reason=refusal.detail
                )
            raise Refusal(Problem.LATER_TURN_ILLEGAL, detail, roll=number) from refusal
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


def _rewrite(
    trek: Trek, ascent: int, seat: int, climb: Climb, dice: Dice, cause: Literal["turn", "roll"], roll: int
) -> list[Rewrote]:
    """The events that give a seat these turns, and Max his copy of them."""
    events = [Rewrote(ascent, seat, cause, climb.turns, final_score(climb), roll=roll)]
    if old := trek.ascents[ascent - 1].climbs.get(MAX):
        copy = _copy_again(old, climb, dice, trek.linking)
        events.append(Rewrote(ascent, MAX, "copy", copy.turns, final_score(copy), after=seat))
    return events


def _redrawn(name: str, old: Climb, new: Climb, but: int = 0) -> list[Text]:
    rolls = [roll for roll in relinked(old.turns, new.turns) if roll != but]
    return [Message("trek12-log-links-changed", name=name, rolls=rolls, count=len(rolls))] if rolls else []


def _corrected_line(name: str, roll: int, turn: Turn) -> Message:
    if turn.assist:
        return Message(
            "trek12-log-corrected-assisted",
            name=name,
            roll=roll,
            written=turn.written,
            assists=turn.assist.named(),
        )
    return Message("trek12-log-corrected", name=name, roll=roll, written=turn.written)


def _renumbered(name: str, old: Turn, new: Turn) -> list[Text]:
    line = Message("trek12-log-number-changed", name=name, was=old.written, written=new.written)
    return [line] if old.written != new.written else []


def _turn(trek: Trek, actor: Actor, ascent: int, correction: TrekTurnCorrection) -> Outcome:
    seat, number = correction.seat, correction.roll
    name, old = trek.name(seat), trek.ascents[ascent - 1].climbs[seat]
    if number > len(old.turns):
        raise Refusal(Problem.NO_SUCH_TURN, Message("trek12-no-such-turn", name=name, roll=number))
    dice = [roll.dice for roll in trek.ascents[ascent - 1].rolls]
    before = replace(old, turns=old.turns[: number - 1], final=None)
    turn = checked_turn(trek, before, dice[number - 1], correction)
    whose = None if actor.seats == (seat,) else name
    new = _play_again(with_turn(before, turn), old.turns[number:], dice, trek.linking, whose)
    lines = [_corrected_line(name, number, turn), *_redrawn(name, old, new, number)]
    return Outcome(_rewrite(trek, ascent, seat, new, dice, "turn", number), lines, seat)


def _roll(trek: Trek, actor: Actor, ascent: int, correction: RollCorrection) -> Outcome:
    number, yellow, red = correction.roll, correction.yellow, correction.red
    rolls = trek.ascents[ascent - 1].rolls
    if trek.options["dice"] == "app":
        raise Refusal(Problem.APP_ROLLS, Message("trek12-app-rolled"))
    if number > len(rolls):
        raise Refusal(Problem.NO_SUCH_ROLL, Message("trek12-no-such-roll", roll=number))
    if rolls[number - 1].by not in actor.seats:
        actor.require_host(Message("trek12-only-host-corrects-roll"))
    dice = [roll.dice for roll in rolls]
    dice[number - 1] = (yellow, red)
    events: list[TrekEvent] = [RollCorrected(ascent, number, yellow, red)]
    lines: list[Text] = [Message("trek12-log-roll-corrected", roll=number, yellow=yellow, red=red)]
    for seat, old in trek.ascents[ascent - 1].climbs.items():
        if seat != MAX and len(old.turns) >= number:
            before = replace(old, turns=old.turns[: number - 1], final=None)
            name = trek.name(seat)
            new = _play_again(before, old.turns[number - 1 :], dice, trek.linking, name)
            events += _rewrite(trek, ascent, seat, new, dice, "roll", number)
            if not discreet(trek):
                lines += _renumbered(name, old.turns[number - 1], new.turns[number - 1])
                lines += _redrawn(name, old, new)
    return Outcome(events, lines)


def _rolls_over(trek: Trek, ascent: int) -> bool:
    played = trek.ascents[ascent - 1]
    return bool(played.rolled_out or played.closed or trek.stopped)


def _require_paper_due(trek: Trek, ascent: int, seat: int) -> None:
    if not trek.on_paper(seat):
        raise Refusal(Problem.NOT_ON_PAPER, Message("trek12-not-on-paper", name=trek.name(seat)))
    if not _rolls_over(trek, ascent):
        raise NotNow(Problem.ROLLS_REMAIN, Message("trek12-rolls-remain"))


def _require_total_due(trek: Trek, actor: Actor, ascent: int, seat: int) -> None:
    """Whoever's phone gave out may have finished on paper, so the host can enter their total too."""
    climbs = trek.ascents[ascent - 1].climbs
    unfilled = seat in climbs and len(climbs[seat].turns) < climbs[seat].sheet.size
    if not (actor.host and unfilled and MAX not in climbs and _rolls_over(trek, ascent)):
        _require_paper_due(trek, ascent, seat)


def _require_expedition(trek: Trek, refusal: Message) -> None:
    if not trek.expedition:
        raise Refusal(Problem.NOT_AN_EXPEDITION, refusal)


def _cards(trek: Trek, ascent: int, correction: CardsCorrection) -> Outcome:
    _require_expedition(trek, Message("trek12-only-expedition-has-cards"))
    if correction.when == "end" and trek.ascents[ascent - 1].climbs[correction.seat].final is None:
        raise NotNow(Problem.SHEET_UNFINISHED, Message("trek12-sheet-unfinished"))
    return count_cards(trek, ascent, correction.seat, correction.when, correction.count)


def _record(trek: Trek, actor: Actor, correction: RecordCorrection) -> Outcome:
    actor.require_host(Message("trek12-only-host-enters-record"))
    _require_expedition(trek, Message("trek12-only-expedition-has-records"))
    names = {sheet.id: sheet.name for sheet in trek.sheets}
    sheet, total = correction.sheet, correction.total
    if sheet not in names:
        raise Refusal(Problem.UNKNOWN_SHEET, Message("trek12-not-of-this-expedition", ids=list(names)))
    if total is None:
        line = Message("trek12-log-record-cleared", sheet=names[sheet])
    else:
        line = Message("trek12-log-record-set", sheet=names[sheet], total=total)
    return Outcome([RecordEntered(sheet, total, correction.name)], [line])


def _close(trek: Trek, actor: Actor) -> Outcome:
    actor.require_host(Message("trek12-only-host-closes"))
    _require_expedition(trek, Message("trek12-only-expedition-closes"))
    if not trek.started or trek.ascent_over:
        raise NotNow(Problem.ASCENT_NOT_OPEN, Message("trek12-ascent-not-open"))
    return Outcome([AscentClosed()], [Message("trek12-log-ascent-closed", sheet=trek.ascent.sheet.name)])
