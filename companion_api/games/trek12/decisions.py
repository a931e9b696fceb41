"""What each seat, and the host, may do now."""

from companion_api.games.contract import Choice, Decision
from companion_api.games.trek12.assist import ASSIST_CARDS
from companion_api.games.trek12.climb import Turn
from companion_api.games.trek12.commands import CardsMove, LinkMaxMove, NextAscentMove, RollMove
from companion_api.games.trek12.dice import RED, YELLOW
from companion_api.games.trek12.state import MAX, Trek
from companion_api.games.trek12.write_choices import first_choices, write_choices
from companion_api.games.trek12.writing import links_for, max_turn
from companion_api.message import Message


def due(trek: Trek, seat: int | None) -> str | None:
    """The kind of the open decision."""
    if not trek.started:
        return None
    if seat is None:
        if trek.ascent_over:
            return "next_ascent" if trek.status == "playing" else None
        return None if trek.ascent.rolled_out else "roll"
    if seat not in trek.ascent.climbs:
        return None
    kind = _due_on_paper(trek, seat) if trek.on_paper(seat) else _due_on_phone(trek, seat)
    may_roll = trek.options["roller"] == "anyone" and not trek.behind and due(trek, None) == "roll"
    return kind or ("roll" if may_roll else None)


def _due_on_paper(trek: Trek, seat: int) -> str | None:
    climb = trek.ascent.climbs[seat]
    if not trek.expedition:
        return "total" if climb.final is None and (trek.ascent.rolled_out or trek.stopped) else None
    if trek.ascent_over:
        return None
    if not trek.ascent.rolls and climb.cards_at_start is None:
        return "cards_at_start"
    if not trek.ascent.rolled_out:
        return None
    if climb.final is None:
        return "total"
    return "cards_at_end" if climb.cards_at_end is None else None


def _due_on_phone(trek: Trek, seat: int) -> str | None:
    climbs = trek.ascent.climbs
    climb = climbs[seat]
    if trek.ascent_over:
        return None
    if trek.expedition and climb.cards_at_start is None:
        return "cards_at_start"
    if MAX in climbs and len(climbs[MAX].turns) < len(climb.turns):
        return "link_max"
    if len(climb.turns) < len(trek.ascent.rolls) and not climb.final:
        return "write"
    return "cards_at_end" if trek.expedition and climb.final and climb.cards_at_end is None else None


def decision_key(trek: Trek, seat: int | None) -> str | None:
    kind = due(trek, seat)
    if kind is None:
        return None
    rolls = trek.ascent.rolls
    if seat is not None and kind in ("write", "link_max"):
        # Tied to its own roll alone, so later rolls and other players' answers leave it valid.
        writer = seat if kind == "write" else MAX
        return f"{kind}.{rolls[len(trek.ascent.climbs[writer].turns)].entry}"
    return f"{kind}.{len(trek.ascents)}.{len(rolls) if kind == 'roll' else 0}"


def decision(trek: Trek, seat: int | None) -> Decision:
    kind, ascent = due(trek, seat), trek.ascent
    if kind == "roll":
        return _roll(trek)
    if seat is None:
        prompt = Message("trek12-prompt-climb", sheet=trek.sheets[len(trek.ascents)].name)
        return Decision("next_ascent", prompt, [Choice(prompt, NextAscentMove())])
    climb = ascent.climbs[seat]
    if kind == "write":
        dice = ascent.rolls[len(climb.turns)].dice
        choices = (
            write_choices(climb, dice, trek.linking) if climb.turns else first_choices(climb.sheet, dice)
        )
        return Decision(kind, Message("trek12-prompt-write", roll=len(climb.turns) + 1), list(choices))
    if kind == "link_max":
        return _link_max(trek, seat)
    if kind == "total":
        return Decision(kind, Message("trek12-prompt-total"), form="total")
    return _count_cards(trek, seat, str(kind))


def _roll(trek: Trek) -> Decision:
    number = len(trek.ascent.rolls) + 1
    if trek.options["dice"] == "app":
        choice = Choice(Message("trek12-choice-roll"), RollMove())
        return Decision("roll", Message("trek12-prompt-roll", roll=number), [choice])
    choices = [
        Choice(Message("trek12-choice-dice", yellow=yellow, red=red), RollMove(yellow, red))
        for yellow in YELLOW
        for red in RED
    ]
    return Decision("roll", Message("trek12-prompt-dice", roll=number), choices)


def max_pending(trek: Trek, seat: int) -> Turn:
    """The turn of Max's that waits for the seat to choose its link."""
    number = len(trek.ascent.climbs[MAX].turns)
    return max_turn(trek.ascent.climbs[seat].turns[number].circle, trek.ascent.rolls[number].dice)


def _link_max(trek: Trek, seat: int) -> Decision:
    turn = max_pending(trek, seat)
    choices = [
        Choice(Message("trek12-choice-link-max", links=links, count=len(links)), LinkMaxMove(links))
        for links in links_for(trek.ascent.climbs[MAX], turn.circle, turn.written, trek.linking)
    ]
    return Decision("link_max", Message("trek12-prompt-link-max", number=turn.written), choices)


def _count_cards(trek: Trek, seat: int, kind: str) -> Decision:
    """The app's own count comes first, but any number that the box allows is taken."""
    climb = trek.ascent.climbs[seat]
    carried = [ascent.climbs[seat].cards for ascent in trek.ascents[:-1] if seat in ascent.climbs]
    counted = climb.cards if climb.turns or climb.cards_at_start is not None else [0, *carried][-1]
    counts = sorted(range(ASSIST_CARDS + 1), key=lambda count: count != counted)
    when = "start" if kind == "cards_at_start" else "end"
    prompt = Message(f"trek12-prompt-cards-at-{when}", sheet=trek.ascent.sheet.name)
    choices = [Choice(Message("trek12-choice-cards", count=count), CardsMove(count)) for count in counts]
    return Decision(kind, prompt, choices)
