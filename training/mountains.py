"""Random mountains of the kinds that people draw: clumps, ridges and all between."""

from itertools import combinations
from math import dist
from random import Random

from companion_api.games.trek12.custom import FEWEST_CIRCLES, sound_sheet
from companion_api.games.trek12.dice import MOST_CIRCLES
from companion_api.games.trek12.sheet import Sheet

STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # on a honeycomb


def random_mountain(random: Random, size: int | None = None) -> Sheet:
    size = size or random.randint(random.choice((FEWEST_CIRCLES, 12, 18)), MOST_CIRCLES)
    clumping, cracks = random.uniform(-3, 3), random.choice((0, 0, 0.2, 0.5))
    danger = random.choice((0, 0.1, 0.2, 0.3, 0.4, random.random()))
    cells, joints = [(0, 0)], set()
    while len(cells) < size:
        beside: dict[tuple[int, int], list[int]] = {}
        for index, (x, y) in enumerate(cells):
            for cell in ((x + across, y + down) for across, down in STEPS):
                if cell not in cells:
                    beside.setdefault(cell, []).append(index)
        [cell] = random.choices(list(beside), [len(near) ** clumping for near in beside.values()])
        joints.add((random.choice(beside[cell]), len(cells)))
        cells.append(cell)
    centres = [(x + y / 2, y * 0.866) for x, y in cells]
    for one, other in combinations(range(size), 2):
        if dist(centres[one], centres[other]) < 1.1 and random.random() >= cracks:
            joints.add((one, other))
    circles = [
        {
            "circle": index + 1,
            "x": x,
            "y": y,
            "limit": 6 if random.random() < danger else 12,
            "touches": [sum(pair) - index + 1 for pair in joints if index in pair],
        }
        for index, (x, y) in enumerate(centres)
    ]
    document = sound_sheet({"name": "Random", "summit": 60, "circles": circles})
    return Sheet.from_document({"id": "random", **document})
