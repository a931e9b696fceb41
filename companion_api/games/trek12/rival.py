"""The rival: the coach on a sheet of its own, answering the table's rolls."""

from collections.abc import Callable

from companion_api.games.chance import Chance
from companion_api.games.contract import Actor, Json, Outcome, Owed
from companion_api.games.trek12.coach.pausing import pausing
from companion_api.games.trek12.events import RivalWrote
from companion_api.games.trek12.state import RIVAL, Ascent, Trek
from companion_api.games.trek12.writing import final_score, with_turn
from companion_api.message import Message


def _behind_on(trek: Trek) -> tuple[int, Ascent] | None:
    """The first ascent with an unanswered roll: an earlier one, if a roll there was corrected."""
    numbered = enumerate(trek.ascents, 1) if trek.options["rival"] else ()
    return next(((number, it) for number, it in numbered if len(it.rival.turns) < len(it.rolls)), None)


def _answered(ascent: Ascent, seat: int) -> int:
    climb = ascent.climbs.get(seat)
    return 0 if climb is None else ascent.sheet.size if climb.final else len(climb.turns)


class TrekRival:
    def owed(self, trek: Trek, /) -> Owed | None:
        if (behind := _behind_on(trek)) is None:
            return None
        number, ascent = behind
        dice = [roll.dice for roll in ascent.rolls[: len(ascent.rival.turns) + 1]]
        ending = trek.ascent_over or (ascent.rolled_out and not trek.unfinished)
        return Owed(f"{number}.{dice}", awaited=ending or ascent is not trek.ascent)

    def play(self, trek: Trek, chance: Chance, pause: Callable[[], None], /) -> Outcome:
        # Imported here, since most tables never need the coach.
        from companion_api.games.trek12.coach.rival import rival_turn

        number, ascent = _behind_on(trek) or (0, trek.ascent)
        climb, roll = ascent.rival, len(ascent.rival.turns) + 1
        dice = ascent.rolls[roll - 1].dice
        with pausing(pause):
            turn = rival_turn(climb, dice, trek.linking, trek.options["rival"], chance, f"rival/{number}")
        event = RivalWrote(number, roll, *dice, turn, final_score(with_turn(climb, turn)))
        return Outcome([event], [Message("trek12-log-rival-wrote", name=trek.name(RIVAL), roll=roll)])

    def seen_by(self, trek: Trek, actor: Actor | None, /) -> Json | None:
        """Only as far as every seat of the phone has answered, so that nobody can copy it."""
        if not trek.options["rival"]:
            return None
        ascent, climb = trek.ascent, trek.ascent.rival
        if actor and not trek.ascent_over:
            climb = ascent.rival_after(min((_answered(ascent, seat) for seat in actor.seats), default=0))
        return {"turns": climb.turns, "drawing": climb.drawing(), "score": climb.score}
