"""Seeded mountains and climbs for the coach's tests."""

from random import Random

from benchmarks.coach_games import legal_turns, seeded_rolls
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.custom import sound_sheet
from companion_api.games.trek12.dice import MOST_CIRCLES
from companion_api.games.trek12.sheet import BOX_SHEETS, Sheet
from companion_api.games.trek12.writing import with_turn
from training.mountains import random_mountain

LINKINGS = ("both", "one")


def tangle(size=MOST_CIRCLES):
    """Every circle touches every other, which the rules for a custom sheet allow."""
    numbers = range(1, size + 1)
    circles = [
        {
            "circle": it,
            "x": it,
            "y": 0,
            "limit": 12 if it % 5 else 6,
            "touches": [n for n in numbers if n != it],
        }
        for it in numbers
    ]
    return Sheet.from_document(
        {"id": "tangle", **sound_sheet({"name": "Tangle", "summit": 1, "circles": circles})}
    )


SHEETS = BOX_SHEETS | {
    "smallest": random_mountain(Random(1), 2),
    "small": random_mountain(Random(2), 7),
    "largest": random_mountain(Random(3), MOST_CIRCLES),
    "tangle": tangle(),
}


def ascent(sheet, linking, seed):
    """The rolls, and the climb before and after each. Half of its turns are keen, so that groups grow."""
    random, rolls, climbs = Random(seed), seeded_rolls(f"test/{seed}", sheet.size), [Climb(sheet)]
    for dice in rolls:
        followers = [with_turn(climbs[-1], turn) for turn in legal_turns(climbs[-1], dice, linking)]
        tried = random.choices(followers, k=random.choice((1, 12)))
        climbs.append(max(tried, key=lambda climb: climb.score["total"]))
    return rolls, climbs
