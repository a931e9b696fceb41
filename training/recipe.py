"""The schedule that makes the shipped weights: rounds of self-play, each followed by learning."""

from dataclasses import dataclass
from random import Random

import numpy as np

from companion_api.games.trek12.dice import MOST_CIRCLES
from companion_api.games.trek12.sheet import BOX_SHEETS, Sheet
from training import network, rules, selfplay
from training.mountains import random_mountain
from training.network import Array

SEED = 12
ROUNDS = 9000
GAMES = 100  # in a round
STEPS, BATCH = 12, 1024  # in a round
MEMORY = 300_000  # positions
RATE, DECAY = 1.5e-3, 0.02
WARM, STEADY = 30, 3000  # the rate rises until the one round, and falls to 0 from the other
RANDOM_MOUNTAINS, RANDOM_SHARE, ONE_LINK_SHARE = 3000, 0.15, 0.1
# Careless games teach it the positions that people get into.
TEMPERATURES = {0.0: 0.2, 0.25: 0.45, 0.6: 0.25, 1.5: 0.07, 4.0: 0.03}


def mountain_records(sheets: list[Sheet]) -> Array:
    records = np.zeros(len(sheets), rules.MOUNTAIN)
    boxed = list(BOX_SHEETS.values())
    for record, sheet in zip(records, sheets, strict=True):
        record["circles"] = (1 << sheet.size) - 1
        record["safe"] = sum(1 << circle - 1 for circle, limit in sheet.limits.items() if limit == 12)
        record["box"] = boxed.index(sheet) if sheet in boxed else -1
        record["touches"][: sheet.size] = [sum(1 << it - 1 for it in near) for near in sheet.touches.values()]
    return records


def training_mountains() -> Array:
    random = Random(SEED)
    return mountain_records(
        [*BOX_SHEETS.values(), *(random_mountain(random) for _ in range(RANDOM_MOUNTAINS))]
    )


def _plans(random: np.random.Generator) -> Array:
    plans = np.zeros(GAMES, selfplay.PLAN)
    drawn = len(BOX_SHEETS) + random.integers(RANDOM_MOUNTAINS, size=GAMES)
    boxed = random.integers(len(BOX_SHEETS), size=GAMES)
    plans["mountain"] = np.where(random.random(GAMES) < RANDOM_SHARE, drawn, boxed)
    plans["one_link"] = random.random(GAMES) < ONE_LINK_SHARE
    plans["temperature"] = random.choice(list(TEMPERATURES), GAMES, p=list(TEMPERATURES.values()))
    plans["rolls"] = random.integers(36, size=(GAMES, MOST_CIRCLES))
    return plans


@dataclass
class Training:
    """All that a checkpoint needs: each round draws from the seed and its own number alone."""

    network: network.Network
    means: Array
    squares: Array
    memory: selfplay.Memory
    rounds: int = 0
    seen: int = 0

    @classmethod
    def fresh(cls) -> "Training":
        weights = network.first_weights(np.random.default_rng(SEED))
        means, squares = network.table(len(weights)), network.table(len(weights))
        squares += 100
        return cls(network.network_of(weights), means, squares, selfplay.Memory.holding(MEMORY))

    def advance(self, mountains: Array) -> tuple[Array, float]:
        """Returns the totals of the round's careful games on the box's sheets, and the squared error."""
        self.rounds += 1
        random = np.random.default_rng([SEED, self.rounds])
        selfplay.seed_choices(int(random.integers(2**31)))
        plans, totals, desk = _plans(random), np.zeros(GAMES), selfplay.Desk.cleared()
        self.seen = selfplay.play(self.network, desk, mountains, plans, self.memory, self.seen, totals)
        careful = (
            (plans["mountain"] < len(BOX_SHEETS)) & (plans["temperature"] < 0.3) & (plans["one_link"] == 0)
        )
        return totals[careful], self._learn(random)

    def _learn(self, random: np.random.Generator) -> float:
        rate = RATE * min(self.rounds / WARM, 1, (ROUNDS + 1 - self.rounds) / (ROUNDS + 1 - STEADY))
        recent = min(MEMORY, self.seen, 2000 + self.seen // 10)  # early targets go stale quickly
        slopes, error = network.table(len(self.means)), 0.0
        for _ in range(STEPS):
            picks = (self.seen - 1 - random.integers(recent, size=BATCH)) % MEMORY
            picks = picks[self.memory.found[picks] > 0]
            error += network.add_gradients(self.network, slopes, *(part[picks] for part in self.memory))
            network.step(self.network, slopes, self.means, self.squares, rate, DECAY)
        return error / (STEPS * BATCH)
