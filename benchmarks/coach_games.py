"""Seeded games for the coach's benchmark, refereed and scored by the game's own rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import median
from time import process_time

from companion_api.games.chance import Chance
from companion_api.games.trek12.climb import Climb, Turn
from companion_api.games.trek12.coach.advice import advise
from companion_api.games.trek12.coach.rival import rival_turn
from companion_api.games.trek12.dice import BOXES, RED, YELLOW, results
from companion_api.games.trek12.sheet import Sheet
from companion_api.games.trek12.writing import draw_links, links_for, open_circles, place, with_turn


@dataclass(frozen=True)
class Played:
    total: int
    expected: list[float]  # at each turn, from a player that says
    milliseconds: float  # of CPU, for its median turn


def legal_turns(climb: Climb, dice: tuple[int, int], linking: str) -> Iterator[Turn]:
    for operation, result in results(*dice).items():
        for circle in open_circles(climb) if climb.ticks[operation] < BOXES else ():
            written = climb.sheet.written(circle, result)
            for links in links_for(climb, circle, written, linking):
                yield Turn(operation, circle, written, links)


def refereed(climb: Climb, dice: tuple[int, int], turn: Turn, linking: str) -> Climb:
    """The climb after the turn, which the rules refuse if it is illegal."""
    return with_turn(climb, draw_links(climb, place(climb, dice, turn), turn.links, linking))


def seeded_rolls(seed: str, count: int) -> list[tuple[int, int]]:
    random = Random(seed)
    return [(random.choice(YELLOW), random.choice(RED)) for _ in range(count)]


def _greedy(climb: Climb, dice: tuple[int, int], linking: str, chance: Chance) -> Turn:
    """The turn with the highest score at once, and any of those that tie."""
    turns = chance.shuffled(str(len(climb.turns)), legal_turns(climb, dice, linking))
    return max(turns, key=lambda turn: with_turn(climb, turn).score["total"])


def play(player: str, sheet: Sheet, linking: str, seed: str) -> Played:
    """A player is shown each roll only when its turn comes."""
    climb, chance, expected, seconds = Climb(sheet), Chance(seed.encode()), [], []
    for dice in seeded_rolls(seed, sheet.size):
        started = process_time()
        match player:
            case "quick" | "deep":
                best = advise(climb, dice, linking, player)[0]
                turn = best.turn
                expected.append(best.expected)
            case "easy" | "good":
                turn = rival_turn(climb, dice, linking, player, chance)
            case _:
                turn = _greedy(climb, dice, linking, chance)
        seconds.append(process_time() - started)
        climb = refereed(climb, dice, turn, linking)
    return Played(climb.score["total"], expected, 1000 * median(seconds))
