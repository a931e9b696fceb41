"""Judges the answer to a decision."""

from dataclasses import replace

from companion_api.games.chance import Chance
from companion_api.games.contract import Outcome, Refusal, ShelfNow
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.commands import (
    CardsMove,
    LinkMaxMove,
    NextAscentMove,
    RollMove,
    TotalMove,
    TrekMove,
    When,
    WriteMove,
    Writing,
)
from companion_api.games.trek12.decisions import decision, due, max_pending
from companion_api.games.trek12.dice import RED, YELLOW
from companion_api.games.trek12.dice_code import coded_roll
from companion_api.games.trek12.events import AscentBegun, BareTotal, CardsCounted, Rolled, Wrote
from companion_api.games.trek12.paper import enter_total
from companion_api.games.trek12.results import record_to_beat
from companion_api.games.trek12.state import MAX, Trek
from companion_api.games.trek12.writing import draw_links, final_score, links_for, max_turn, place, with_turn
from companion_api.message import Message, Text
from companion_api.problem import Problem


def play(trek: Trek, seat: int | None, move: TrekMove, chance: Chance, shelf: ShelfNow) -> Outcome:
    ascent = len(trek.ascents)
    match due(trek, seat), move, seat:
        case "roll", RollMove() as roll, _:
            return _roll(trek, seat, roll, chance)
        case "next_ascent", NextAscentMove(), _:
            line = Message("trek12-log-ascent-begun", sheet=trek.sheets[ascent].name)
            return Outcome([AscentBegun(record_to_beat(trek, trek.sheets[ascent], shelf))], [line])
        case "write", WriteMove() as write, int(writer):
            return _write(trek, writer, write)
        case "link_max", LinkMaxMove(links), int(writer):
            return _max_writes(trek, writer, max_pending(trek, writer), links)
        case "total", TotalMove(total), int(writer):
            return enter_total(trek, ascent, writer, BareTotal(total=total))
        case "cards_at_start", CardsMove(count), int(holder):
            return count_cards(trek, ascent, holder, "start", count)
        case "cards_at_end", CardsMove(count), int(holder):
            return count_cards(trek, ascent, holder, "end", count)
    detail = Message("trek12-wrong-move", move=move.tag, prompt=decision(trek, seat).prompt)
    raise Refusal(Problem.WRONG_MOVE, detail)


def _roll(trek: Trek, seat: int | None, move: RollMove, chance: Chance) -> Outcome:
    number, yellow, red = len(trek.ascent.rolls) + 1, move.yellow, move.red
    if trek.options["dice"] == "app":
        if move != RollMove():
            raise Refusal(Problem.APP_ROLLS, Message("trek12-app-rolls"))
        occasion = f"ascent {len(trek.ascents)} roll {number}"
        yellow, red = chance.pick(f"{occasion} yellow", YELLOW), chance.pick(f"{occasion} red", RED)
    if trek.practice:
        yellow, red = trek.practice.dice[number - 1]
    elif code := trek.options["dice_code"]:
        yellow, red = coded_roll(code, sum(len(ascent.rolls) for ascent in trek.ascents) + 1)
    if yellow is None or red is None:
        raise Refusal(Problem.DICE_NEEDED, Message("trek12-dice-needed"))
    line = Message("trek12-log-rolled", roll=number, yellow=yellow, red=red)
    return Outcome([Rolled(yellow, red, seat)], [line])


def require_assist_cards(trek: Trek) -> None:
    if not trek.expedition:
        raise Refusal(Problem.NO_ASSIST_CARDS, Message("trek12-no-assist-cards"))


def checked_turn(trek: Trek, climb: Climb, dice: tuple[int, int], move: Writing) -> Turn:
    if move.assist:
        require_assist_cards(trek)
    return draw_links(climb, place(climb, dice, move), move.links, trek.linking)


def _wrote(seat: int, climb: Climb, turn: Turn) -> Wrote:
    return Wrote(seat, turn, final_score(with_turn(climb, turn)))


def _wrote_line(name: str, turn: Turn) -> Message:
    if turn.assist:
        return Message(
            "trek12-log-wrote-assisted", name=name, written=turn.written, assists=turn.assist.named()
        )
    return Message("trek12-log-wrote", name=name, written=turn.written)


def _write(trek: Trek, seat: int, move: WriteMove) -> Outcome:
    climbs, name = trek.ascent.climbs, trek.name(seat)
    dice = trek.ascent.rolls[len(climbs[seat].turns)].dice
    turn = checked_turn(trek, climbs[seat], dice, move)
    events = [_wrote(seat, climbs[seat], turn)]
    lines: list[Text] = [_wrote_line(name, turn)]
    if turn.earns_card and trek.expedition:
        lines.append(Message("trek12-log-earns-card", name=name, number=turn.written))
    if MAX in climbs:
        copy = max_turn(turn.circle, dice)
        if len(links_for(climbs[MAX], copy.circle, copy.written, trek.linking)) == 1:
            reply = _max_writes(trek, seat, copy, None)
            events, lines = events + reply.events, lines + reply.lines
    return Outcome(events, lines)


def _max_writes(trek: Trek, seat: int, turn: Turn, links: tuple[int, ...] | None) -> Outcome:
    climb = trek.ascent.climbs[MAX]
    event = _wrote(MAX, climb, draw_links(climb, turn, links, trek.linking))
    return Outcome([replace(event, after=seat)], [_wrote_line(trek.name(MAX), turn)])


def count_cards(trek: Trek, ascent: int, seat: int, when: When, count: int) -> Outcome:
    line = Message(f"trek12-log-cards-at-{when}", name=trek.name(seat), count=count)
    return Outcome([CardsCounted(ascent, seat, when, count)], [line], seat)
