"""The coach as an opponent. Its weaker levels slip as people do: they grab points, or miss a result."""

from typing import Final, Literal

from companion_api.games.chance import Chance
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.advice import Advice, advise
from companion_api.games.trek12.dice import OPERATIONS
from companion_api.games.trek12.sheet import FROWN

Level = Literal["easy", "good", "best"]

HASTE: Final = {"easy": 100, "good": 54}  # the turns in a hundred on which it does not think ahead
OVERSIGHT: Final = {"easy": 50, "good": 0}  # the hasty turns in a hundred on which it misses a result


def rival_turn(
    climb: Climb, dice: tuple[int, int], linking: str, level: Level, chance: Chance, occasion: str = "rival"
) -> Turn:
    """The same for the same chance, occasion and position. Give each ascent an occasion of its own."""
    if level == "best":
        return advise(climb, dice, linking, "deep")[0].turn
    advice, occasion = advise(climb, dice, linking), f"{occasion}/{len(climb.turns)}"
    if chance.pick(f"{occasion}/haste", range(100)) >= HASTE[level]:
        return advice[0].turn
    if chance.pick(f"{occasion}/oversight", range(100)) < OVERSIGHT[level]:
        advice = _overlooking(chance.pick(f"{occasion}/overlooked", OPERATIONS), advice)
    most = max(map(_at_first_sight, advice))
    return chance.pick(f"{occasion}/slip", [it.turn for it in advice if _at_first_sight(it) == most])


def _overlooking(operation: str, advice: list[Advice]) -> list[Advice]:
    """Nobody takes a frown without a second look."""
    seen = [it for it in advice if it.turn.operation != operation and it.turn.written != FROWN]
    return seen or advice


def _at_first_sight(advice: Advice) -> tuple[int, bool]:
    return advice.gain, advice.turn.written != FROWN
