"""Writing one result on a sheet: what is legal, and why the rest is not."""

from dataclasses import replace

from companion_api.games.contract import Refusal
from companion_api.games.trek12.assist import UNASSISTED
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.commands import Writing
from companion_api.games.trek12.dice import BOXES, Operation, results
from companion_api.games.trek12.links import link_choices
from companion_api.games.trek12.score import TrekScore, score, zones
from companion_api.games.trek12.sheet import FROWN, Written
from companion_api.message import Message
from companion_api.problem import Problem

CARD_ZONES = (0, 1, 2)  # a new Zone of these earns an Assist card


def open_circles(climb: Climb) -> list[int]:
    """Any circle at first; later, the empty ones that touch a filled one."""
    filled = climb.numbers
    return [
        circle
        for circle, touches in climb.sheet.touches.items()
        if circle not in filled and (not filled or not filled.keys().isdisjoint(touches))
    ]


def links_for(climb: Climb, circle: int, written: Written, linking: str) -> list[tuple[int, ...]]:
    return link_choices(climb.sheet, climb.numbers, climb.links, circle, written, linking)


def operation_name(operation: Operation) -> Message:
    return Message(f"trek12-operation-{operation}")


def place(climb: Climb, dice: tuple[int, int], move: Writing | Turn) -> Turn:
    """The turn that a move makes, or that an earlier turn makes now, before its links are drawn."""
    sheet, operation, circle, assist = climb.sheet, move.operation, move.circle, move.assist or UNASSISTED
    if climb.ticks[operation] >= BOXES and not assist.no_tick:
        raise Refusal(
            Problem.NO_BOX_LEFT,
            Message("trek12-no-box-left", boxes=BOXES, operation=operation_name(operation)),
        )
    if circle not in sheet.limits:
        raise Refusal(
            Problem.NO_SUCH_CIRCLE, Message("trek12-no-such-circle", sheet=sheet.name, size=sheet.size)
        )
    if circle in climb.numbers:
        raise Refusal(Problem.CIRCLE_FILLED, Message("trek12-circle-filled"))
    if circle not in open_circles(climb) and not assist.anywhere:
        raise Refusal(Problem.CIRCLE_NOT_TOUCHING, Message("trek12-circle-not-touching"))
    result = results(*dice)[operation] if assist.number is None else assist.number
    written = result if assist.no_limit else sheet.written(circle, result)
    return Turn(operation, circle, written, (), assist or None, _earns_card(climb, circle, written))


def _earns_card(climb: Climb, circle: int, written: Written) -> bool:
    if written not in CARD_ZONES:
        return False
    equals = {other for other in climb.sheet.touches[circle] if climb.numbers.get(other) == written}
    return bool(equals) and all(equals.isdisjoint(zone) for zone in zones(climb.sheet, climb.numbers))


def draw_links(climb: Climb, turn: Turn, links: tuple[int, ...] | None, linking: str) -> Turn:
    """The turn with the links that the player gave, which may be left out if there is no choice."""
    choices = links_for(climb, turn.circle, turn.written, linking)
    facts = {"link_choices": [list(choice) for choice in choices]}
    if links is None and len(choices) > 1:
        raise Refusal(Problem.CHOOSE_LINKS, Message("trek12-choose-links", number=turn.written), **facts)
    picked = choices[0] if links is None else tuple(sorted(links))
    if picked not in choices:
        raise Refusal(Problem.WRONG_LINKS, Message("trek12-wrong-links"), **facts)
    if turn.assist and (extra := turn.assist.extra_link):
        if FROWN in (turn.written, climb.numbers.get(extra, FROWN)):
            raise Refusal(Problem.WRONG_LINKS, Message("trek12-extra-link-needs-numbers"))
        if extra in picked:
            raise Refusal(Problem.WRONG_LINKS, Message("trek12-linked-anyway"))
    return replace(turn, links=picked)


def redraw_links(climb: Climb, turn: Turn, before: tuple[int, ...], linking: str) -> Turn:
    """After a correction: the links as they were, or else the legal ones most like them."""
    choices = links_for(climb, turn.circle, turn.written, linking)
    return replace(turn, links=max(choices, key=lambda choice: len(set(choice) & set(before))))


def max_turn(circle: int, dice: tuple[int, int]) -> Turn:
    """Max writes the higher die, which no circle's limit is below."""
    return Turn("higher", circle, max(dice), ())


def with_turn(climb: Climb, turn: Turn) -> Climb:
    return replace(climb, turns=(*climb.turns, turn))


def final_score(climb: Climb) -> TrekScore | None:
    """Only a full sheet's is recorded."""
    if len(climb.turns) < climb.sheet.size:
        return None
    return score(climb.sheet, climb.numbers, climb.links, climb.frown_points)
