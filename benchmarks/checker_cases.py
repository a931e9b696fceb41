"""Finished sheets for the checker's benchmark: the reference games, seeded games, and hard ones."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from companion_api.games.trek12.dice import BOXES, OPERATIONS, RED, YELLOW, results
from companion_api.games.trek12.links import link, link_choices
from companion_api.games.trek12.sheet import BOX_SHEETS, FROWN, Link, Sheet, Written

REFERENCE_GAMES = Path(__file__).resolve().parents[2] / "shared" / "trek12" / "games.jsonl"
SHUFFLES = 5
ALL_ROLLS = [(yellow, red) for yellow in YELLOW for red in RED]

Taste = Callable[[Written], float]  # how much a player likes to write this


@dataclass(frozen=True, slots=True)
class Case:
    sheet: Sheet
    numbers: list[Written]
    links: list[Link]
    rolls: list[tuple[int, int]]


def reference_cases() -> list[Case]:
    """Empty where the reference games are not beside the clone."""
    cases = []
    for line in REFERENCE_GAMES.read_text().splitlines() if REFERENCE_GAMES.exists() else []:
        game = json.loads(line)
        turns = game["turns"]
        numbers = [turn["written"] for turn in sorted(turns, key=lambda turn: turn["circle"])]
        links = [link(turn["circle"], other) for turn in turns for other in turn["links"]]
        rolls = [(turn["yellow"], turn["red"]) for turn in turns]
        cases.append(Case(BOX_SHEETS[game["sheet"]], numbers, links, rolls))
    return cases


def played(
    sheet: Sheet,
    random: Random,
    linking: str = "both",
    dice: Sequence[tuple[int, int]] = ALL_ROLLS,
    taste: Taste = lambda _: 0,
) -> Case:
    """A legal game: random, but for the player's taste."""
    numbers: dict[int, Written] = {}
    links: list[Link] = []
    boxes = dict.fromkeys(OPERATIONS, BOXES)
    rolls = random.choices(dice, k=sheet.size)
    for roll in rolls:
        moves = [
            (operation, circle, sheet.written(circle, result))
            for operation, result in results(*roll).items()
            if boxes[operation]
            for circle, touches in sheet.touches.items()
            if circle not in numbers and (not numbers or not numbers.keys().isdisjoint(touches))
        ]
        operation, circle, written = max(moves, key=lambda move: taste(move[2]) + random.random())
        others = random.choice(link_choices(sheet, numbers, links, circle, written, linking))
        links += [link(circle, other) for other in others]
        numbers[circle] = written
        boxes[operation] -= 1
    return Case(sheet, [numbers[circle] for circle in sheet.limits], links, rolls)


def seeded_cases(count: int) -> list[Case]:
    sheets = list(BOX_SHEETS.values())
    return [played(sheets[seed % len(sheets)], Random(seed)) for seed in range(count)]


def with_shuffles(cases: Sequence[Case]) -> Iterator[Case]:
    for seed, case in enumerate(cases):
        yield case
        random = Random(seed)
        for _ in range(SHUFFLES):
            yield replace(case, rolls=random.sample(case.rolls, len(case.rolls)))


def _near(wanted: float) -> Taste:
    return lambda written: -20 if written == FROWN else -abs(written - wanted)


HARD_KINDS: dict[str, tuple[Sequence[tuple[int, int]], Taste]] = {
    "many equal numbers": (ALL_ROLLS, _near(4)),
    "many frowns": (ALL_ROLLS, lambda written: written == FROWN),
    "high dice, many frowns": ([(4, 5), (5, 5), (4, 6), (5, 6)], lambda written: written == FROWN),
    "low dice, all 1s if it can": ([(0, 1), (1, 1), (1, 2)], _near(1)),
    "low dice, 1s and 2s": ([(0, 1), (0, 2), (1, 1), (1, 2)], _near(1.5)),
}


def hard_cases(kind: str, count: int, linking: str) -> Iterator[Case]:
    """Each game as played, then with its last roll spoilt, which no search can give up on early."""
    sheets = list(BOX_SHEETS.values())
    for seed in range(count):
        case = played(sheets[seed % len(sheets)], Random(f"{kind} {seed}"), linking, *HARD_KINDS[kind])
        yield case
        yield replace(case, rolls=[*case.rolls[:-1], (3, 3)])
