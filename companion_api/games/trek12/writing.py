"""Writing one result on a sheet: what is legal, and why the rest is not."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from companion_api.games.contract import Choice, Json, Refusal
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.dice import BOXES, results
from companion_api.games.trek12.links import link_choices
from companion_api.games.trek12.score import zones
from companion_api.games.trek12.sheet import FROWN, Sheet, Written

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


def write_choices(climb: Climb, dice: tuple[int, int], linking: str) -> Iterator[Choice]:
    """A roll lists these for every seat at once, so links are sought only beside a consecutive number."""
    sheet, circles = climb.sheet, open_circles(climb)
    beside: dict[Written, set[int]] = defaultdict(set)
    for circle, number in climb.numbers.items():
        beside[number].update(sheet.touches[circle])
    for operation, result in results(*dice).items():
        if climb.ticks[operation] >= BOXES:
            continue
        label, may_link = f"{operation.capitalize()}: {result}", beside[result - 1] | beside[result + 1]
        for circle in circles:
            written = sheet.written(circle, result)
            for links in links_for(climb, circle, written, linking) if circle in may_link else [()]:
                move = {"type": "write", "operation": operation, "circle": circle, "links": list(links)}
                yield Choice(f"{label}, a frown" if written == FROWN else label, move)


@lru_cache(maxsize=1)
def first_choices(sheet: Sheet, dice: tuple[int, int]) -> tuple[Choice, ...]:
    """The longest list of a game, and the same for every seat. A first number has nothing to link to."""
    return tuple(write_choices(Climb(sheet), dice, "both"))


def place(climb: Climb, dice: tuple[int, int], move: Json) -> Turn:
    """The turn that a move makes, before its links are drawn."""
    operation, circle, assist = move["operation"], move["circle"], move.get("assist") or {}
    if climb.ticks[operation] >= BOXES and not assist.get("no_tick"):
        raise Refusal("no-box-left", f"All {BOXES} boxes of {operation} are ticked. Pick another operation.")
    if circle not in climb.sheet.limits:
        raise Refusal("no-such-circle", f"{climb.sheet.name} has circles 1 to {climb.sheet.size}.")
    if circle in climb.numbers:
        raise Refusal("circle-filled", "That circle is already filled. Pick an empty one.")
    if circle not in open_circles(climb) and not assist.get("anywhere"):
        raise Refusal("circle-not-touching", "That circle must touch one that is already filled.")
    result = assist.get("number", results(*dice)[operation])
    written = result if assist.get("no_limit") else climb.sheet.written(circle, result)
    return Turn(operation, circle, written, (), assist or None, _earns_card(climb, circle, written))


def _earns_card(climb: Climb, circle: int, written: Written) -> bool:
    if written not in CARD_ZONES:
        return False
    equals = {other for other in climb.sheet.touches[circle] if climb.numbers.get(other) == written}
    return bool(equals) and all(equals.isdisjoint(zone) for zone in zones(climb.sheet, climb.numbers))


def draw_links(climb: Climb, turn: Turn, links: list[int] | None, linking: str) -> Turn:
    """The turn with the links that the player gave, which may be left out if there is no choice."""
    choices = links_for(climb, turn.circle, turn.written, linking)
    facts = {"link_choices": [list(choice) for choice in choices]}
    if links is None and len(choices) > 1:
        raise Refusal(
            "choose-links", f"This {turn.written} can link in more than one way. Pick one.", **facts
        )
    picked = choices[0] if links is None else tuple(sorted(links))
    if picked not in choices:
        detail = "Links are compulsory, and go only to touching, consecutive numbers that are still free"
        raise Refusal("wrong-links", f"{detail}. Here `links` is one of {facts['link_choices']}.", **facts)
    if extra := (turn.assist or {}).get("extra_link"):
        if FROWN in (turn.written, climb.numbers.get(extra, FROWN)):
            raise Refusal("wrong-links", "An extra link joins two numbers, not a frown or an empty circle.")
        if extra in picked:
            raise Refusal("wrong-links", "Those two circles are linked anyway, with no Assist card.")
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


def final_score(climb: Climb) -> Json:
    """An event's `score` field: only a full sheet's is recorded."""
    return {"score": climb.score} if len(climb.turns) == climb.sheet.size else {}
