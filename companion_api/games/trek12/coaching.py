"""What the coach may be asked about, and the hints and the practice that it brings to a table."""

from collections.abc import Iterable

from companion_api.games.contract import Actor, NotNow, Outcome, Refusal
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.commands import WriteMove
from companion_api.games.trek12.decisions import due
from companion_api.games.trek12.events import Hinted, PracticeBegun
from companion_api.games.trek12.sheet import Sheet
from companion_api.games.trek12.state import Trek
from companion_api.games.trek12.writing import draw_links, place, with_turn
from companion_api.message import Message
from companion_api.problem import Problem

Dice = tuple[int, int]


def climbed(sheet: Sheet, turns: Iterable[tuple[Dice, WriteMove]], linking: str) -> Climb:
    """The sheet after these turns. An illegal one is refused with its own rule, and its number."""
    climb = Climb(sheet)
    for number, (dice, move) in enumerate(turns, 1):
        try:
            climb = with_turn(climb, draw_links(climb, place(climb, dice, move), move.links, linking))
        except Refusal as refusal:
            detail = Message("trek12-illegal-turn", turn=number, reason=refusal.detail)
            raise Refusal(refusal.problem, detail, turn=number, **refusal.facts) from refusal
    return climb


def require_unassisted(climb: Climb) -> None:
    for number, turn in enumerate(climb.turns, 1):
        if turn.assist:
            raise Refusal(Problem.ASSIST_CARD_PLAYED, Message("trek12-coach-assisted", turn=number))


def require_full(climb: Climb) -> None:
    if (written := len(climb.turns)) != climb.sheet.size:
        detail = Message("trek12-review-needs-all-turns", size=climb.sheet.size, count=written)
        raise Refusal(Problem.TURN_COUNT, detail)


def reviewable(trek: Trek, seat: int, number: int) -> tuple[Climb, list[Dice]]:
    """The seat's sheet on one ascent and its rolls, if the coach can review them."""
    if number > len(trek.ascents):
        raise Refusal(Problem.NO_SUCH_ASCENT, Message("trek12-no-such-ascent", ascent=number))
    ascent = trek.ascents[number - 1]
    climb = ascent.climbs.get(seat, Climb(ascent.sheet))
    require_full(climb)
    require_unassisted(climb)
    return climb, [roll.dice for roll in ascent.rolls]


def hintable(trek: Trek, actor: Actor, seat: int) -> tuple[Climb, Dice]:
    """The seat's sheet and the roll that it has to answer, if it may have a hint."""
    # Not even the host may ask for another, since a hint marks that player's game.
    Actor(host=False, seats=actor.seats).require_seat(seat, Message("trek12-hint-not-yours"))
    if not trek.hints_allowed:
        raise NotNow(Problem.HINTS_OFF, Message("trek12-hints-off"))
    if due(trek, seat) != "write":
        raise NotNow(Problem.NOTHING_TO_HINT, Message("trek12-nothing-to-hint"))
    climb = trek.ascent.climbs[seat]
    require_unassisted(climb)
    return climb, trek.ascent.rolls[len(climb.turns)].dice


def take_hint(trek: Trek, actor: Actor, seat: int) -> Outcome:
    """It is in nobody's history of steps, so no undo takes it back."""
    hintable(trek, actor, seat)
    return Outcome([Hinted(seat)], [Message("trek12-log-hinted", name=trek.name(seat))])


def practice(climb: Climb, rolls: list[Dice], turn: int) -> Outcome:
    """What sets the only seat of a new table down before one turn of a full sheet."""
    if turn > len(rolls):
        raise Refusal(Problem.NO_SUCH_TURN, Message("trek12-no-turn-to-try", size=len(rolls), turn=turn))
    event = PracticeBegun(1, tuple(rolls), climb.turns[: turn - 1], climb.score["total"])
    return Outcome([event], [Message("trek12-log-practice", turn=turn)])
