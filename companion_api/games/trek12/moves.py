"""Judges the answer to a decision."""

from companion_api.games.chance import Chance
from companion_api.games.contract import Event, Json, Outcome, Refusal
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.decisions import decision, due, max_pending
from companion_api.games.trek12.dice import RED, YELLOW
from companion_api.games.trek12.paper import enter_paper
from companion_api.games.trek12.sheet import FROWN
from companion_api.games.trek12.state import MAX, Trek
from companion_api.games.trek12.writing import (
    draw_links,
    final_score,
    links_for,
    max_turn,
    place,
    with_turn,
)
from companion_api.games.wording import counted, listed

ANSWERS = {"cards_at_start": "cards", "cards_at_end": "cards"}
ASSISTS = {
    "number": "another number",
    "anywhere": "a circle that touches nothing",
    "extra_link": "an extra link",
    "no_tick": "no tick",
    "no_limit": "a limit lifted",
}


def play(trek: Trek, seat: int | None, move: Json, chance: Chance) -> Outcome:
    kind = str(due(trek, seat))
    if move["type"] != ANSWERS.get(kind, kind):
        prompt = decision(trek, seat).prompt
        raise Refusal("wrong-move", f"A `{move['type']}` move does not answer this decision: {prompt}")
    if kind == "roll":
        return _roll(trek, seat, move, chance)
    if seat is None:
        name = trek.sheets[len(trek.ascents)].name
        return Outcome([{"type": "ascent_begun"}], [f"The ascent of {name} began"])
    if kind == "write":
        return _write(trek, seat, move)
    if kind == "link_max":
        return _max_writes(trek, seat, max_pending(trek, seat), move["links"])
    if kind == "total":
        return enter_paper(trek, len(trek.ascents), seat, move)
    return count_cards(trek, len(trek.ascents), seat, kind.removeprefix("cards_at_"), move["count"])


def _roll(trek: Trek, seat: int | None, move: Json, chance: Chance) -> Outcome:
    number = len(trek.ascent.rolls) + 1
    typed = [move[die] for die in ("yellow", "red") if die in move]
    if trek.options["dice"] == "table":
        if len(typed) < 2:
            raise Refusal("dice-needed", "This table rolls real dice. Give both `yellow` and `red`.")
        yellow, red = typed
    elif typed:
        raise Refusal("app-rolls", "The app rolls at this table. Leave out `yellow` and `red`.")
    else:
        occasion = f"ascent {len(trek.ascents)} roll {number}"
        yellow, red = chance.pick(f"{occasion} yellow", YELLOW), chance.pick(f"{occasion} red", RED)
    event = {"type": "rolled", "yellow": yellow, "red": red, "by": seat}
    return Outcome([event], [f"Roll {number}: yellow {yellow}, red {red}"])


def require_assist_cards(trek: Trek) -> None:
    if not trek.expedition:
        raise Refusal("no-assist-cards", "Assist cards are played only in an Expedition.")


def checked_turn(trek: Trek, climb: Climb, dice: tuple[int, int], move: Json) -> Turn:
    if move.get("assist"):
        require_assist_cards(trek)
    return draw_links(climb, place(climb, dice, move), move.get("links"), trek.linking)


def describe(turn: Turn) -> str:
    text = "a frown" if turn.written == FROWN else str(turn.written)
    if turn.assist:
        text += f", assisted ({listed(ASSISTS[key] for key in ASSISTS if key in turn.assist)})"
    return text


def _wrote(seat: int, climb: Climb, turn: Turn) -> Event:
    event = {"type": "wrote", "seat": seat, "turn": turn.to_json()}
    return event | final_score(with_turn(climb, turn)) if len(climb.turns) + 1 == climb.sheet.size else event


def _write(trek: Trek, seat: int, move: Json) -> Outcome:
    climbs = trek.ascent.climbs
    dice = trek.ascent.rolls[len(climbs[seat].turns)].dice
    turn = checked_turn(trek, climbs[seat], dice, move)
    events, lines = [_wrote(seat, climbs[seat], turn)], [f"{trek.name(seat)} wrote {describe(turn)}"]
    if turn.earns_card and trek.expedition:
        lines.append(f"{trek.name(seat)} made a Zone of {turn.written}s, and takes an Assist card")
    if MAX in climbs:
        copy = max_turn(turn.circle, dice)
        if len(links_for(climbs[MAX], copy.circle, copy.written, trek.linking)) == 1:
            reply = _max_writes(trek, seat, copy, None)
            events, lines = events + reply.events, lines + reply.lines
    return Outcome(events, lines)


def _max_writes(trek: Trek, seat: int, turn: Turn, links: list[int] | None) -> Outcome:
    climb = trek.ascent.climbs[MAX]
    event = _wrote(MAX, climb, draw_links(climb, turn, links, trek.linking))
    return Outcome([{**event, "after": seat}], [f"Max wrote {turn.written}"])


def count_cards(trek: Trek, ascent: int, seat: int, when: str, count: int) -> Outcome:
    event = {"type": "cards_counted", "ascent": ascent, "seat": seat, "when": when, "count": count}
    return Outcome([event], [f"{trek.name(seat)} holds {counted(count, 'Assist card')} at the {when}"], seat)
