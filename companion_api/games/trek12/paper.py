"""A paper seat's result: a total, its parts, or the whole sheet with the checker's verdict."""

from dataclasses import replace

from companion_api.games.contract import NotNow, Outcome, Refusal
from companion_api.games.trek12.commands import CheckedSheet
from companion_api.games.trek12.events import BareTotal, PaperScored
from companion_api.games.trek12.handed_in import HandedIn
from companion_api.games.trek12.score import ScoreParts
from companion_api.games.trek12.state import Trek
from companion_api.message import Message
from companion_api.problem import Problem


def enter_total(trek: Trek, ascent: int, seat: int, score: BareTotal | ScoreParts) -> Outcome:
    line = Message("trek12-log-paper-total", name=trek.name(seat), total=score["total"])
    return Outcome([PaperScored(ascent, seat, score)], [line], seat)


def enter_sheet(trek: Trek, sheet: CheckedSheet) -> Outcome:
    # The check is slow, so it was made before the table was locked, on the rolls as they stood then.
    if sheet.rolls != [roll.dice for roll in trek.ascents[sheet.ascent - 1].rolls]:
        raise NotNow(Problem.ROLLS_CHANGED, Message("trek12-rolls-changed"))
    if sheet.paper.verdict == "faulty" and sheet.ascent < len(trek.ascents):
        raise Refusal(
            Problem.FAULTY_SHEET, Message("trek12-faulty-sheet", fault=sheet.paper.faults[0]["detail"])
        )
    return _scored(trek, sheet.ascent, sheet.seat, sheet.paper)


def accept_sheet(trek: Trek, ascent: int, seat: int) -> Outcome:
    paper = trek.ascents[ascent - 1].climbs[seat].paper
    if not paper or paper.verdict != "faulty":
        raise Refusal(Problem.NOTHING_TO_ACCEPT, Message("trek12-nothing-to-accept", name=trek.name(seat)))
    return _scored(trek, ascent, seat, replace(paper, verdict="accepted"))


def _scored(trek: Trek, ascent: int, seat: int, paper: HandedIn) -> Outcome:
    name = trek.name(seat)
    if paper.verdict == "faulty":
        line = Message("trek12-log-asks-to-accept", name=name)
        return Outcome([PaperScored(ascent, seat, None, paper)], [line], seat)
    line = Message(f"trek12-log-sheet-{paper.verdict}", name=name, total=paper.score["total"])
    return Outcome([PaperScored(ascent, seat, paper.score, paper)], [line], seat)
