"""Games that the network plays alone, and what it should learn from each position.

A position's target is its best move's value averaged over all 36 rolls, so no luck gets into it. TD(λ) then
adds a part of the error found in the position that the game went on to.
"""

from itertools import product
from typing import Any, NamedTuple

import numpy as np

from companion_api.games.trek12.coach.layout import CIRCLE_POINTS, DANGER_LIMIT, NUMBERS, TOO_HIGH, WIDE
from companion_api.games.trek12.dice import BOXES, MOST_CIRCLES, RED, YELLOW, results
from training import features, rules
from training.machine import add, compiled, count, kernel, load, store
from training.network import Array, Network, points, summed, table
from training.rules import Record

LAMBDA = 0.7
OFF_COURSE = 1.5  # after a move that loses more than this, the rest of the game says little
MOST_ROWS = 192  # kept for one position; the rare one with more is not learnt from
NEVER = -1000.0

RESULTS = np.minimum([list(results(*dice).values()) for dice in product(YELLOW, RED)], TOO_HIGH)
GIVES = np.array([sum(1 << int(result) for result in set(column)) for column in RESULTS.T])
PLAN = np.dtype(
    [("mountain", np.int64), ("one_link", np.int64), ("temperature", float), ("rolls", *rules.EACH_CIRCLE)]
)
CHOICE = np.dtype(
    [
        *((name, np.int64) for name in ("roll", "operation", "circle", "number", "links")),
        *((name, float) for name in ("temperature", "appeal", "value")),
        ("best", float, (5 * (NUMBERS + 1),)),  # by operation and result
        ("ticks", np.int64, (5,)),
    ]
)


class Memory(NamedTuple):
    """The latest positions, in a ring."""

    rows: Array
    found: Array
    targets: Array

    @classmethod
    def holding(cls, size: int) -> "Memory":
        return cls(
            np.zeros((size, MOST_ROWS), np.uint16), np.zeros(size, np.int32), np.zeros(size, np.float32)
        )


class Desk(NamedTuple):
    """Working space, since compiled code here allocates nothing."""

    positions: Array
    rooms: Array
    facts: Array
    choices: Array
    tick_sums: Array
    errors: Array
    carried: Array

    @classmethod
    def cleared(cls) -> "Desk":
        records = (np.zeros(2, kind) for kind in (rules.POSITION, features.ROOM, features.FACTS, CHOICE))
        return cls._make((*records, table(5), np.zeros(MOST_CIRCLES), np.zeros(MOST_CIRCLES)))


@kernel
def _banked(position: Record) -> int:
    return int(position.points + CIRCLE_POINTS * count(position.empty))


@kernel
def _taken(network: Network, facts: Record) -> Any:
    """The sum of the rows noted so far, which are then forgotten."""
    found, facts.found = facts.found, 0
    return summed(network.weights, facts.rows, found)


@kernel
def _weigh(
    network: Network, desk: Desk, total: Any, circle: int, number: int, links: int, gives: int
) -> None:
    """Values the trial position after each operation that can give one of the results in `gives`."""
    trial, choice = desk.positions[1], desk.choices[0]
    for operation in range(5):
        if choice.ticks[operation] == BOXES or not GIVES[operation] & gives:
            continue
        value = float(_banked(trial))
        if trial.empty:
            value += points(network, add(total, load(desk.tick_sums, operation, WIDE)))
        for result in range(DANGER_LIMIT + 1 if number == TOO_HIGH else number, number + 1):
            if gives >> result & 1:
                slot = operation * (NUMBERS + 1) + result
                choice.best[slot] = max(choice.best[slot], value)
        if gives >> RESULTS[choice.roll, operation] & 1:
            appeal = value - choice.temperature * np.log(-np.log(np.random.random()))
            if appeal > choice.appeal:
                choice.appeal, choice.value, choice.operation = appeal, value, operation
                choice.circle, choice.number, choice.links = circle, number, links


@kernel
def _try_circle(network: Network, desk: Desk, mountain: Record, circle: int, possible: int) -> None:
    position, trial, room, facts = desk.positions[0], desk.positions[1], desk.rooms[0], desk.facts[0]
    limit = NUMBERS - 1 if mountain.safe >> circle & 1 else DANGER_LIMIT
    desk.positions[1] = position
    rules.write(mountain, trial, circle, TOO_HIGH, 0)
    features.survey(mountain, trial.empty, room)
    # A frown, or a number that joins nothing, changes only the rows of these circles.
    near = 1 << circle | mountain.touches[circle] & trial.empty
    features.describe_standing(trial, facts)
    wanted = features.describe_circles(mountain, trial, room, ~near, facts)
    shared = _taken(network, facts)
    for number in range(NUMBERS + 1):
        gives = possible >> limit + 1 << limit + 1 if number == TOO_HIGH else possible & 1 << number
        if not gives or limit < number < TOO_HIGH:
            continue
        below, above = (0, 0) if number == TOO_HIGH else rules.linkable(mountain, position, circle, number)
        for index in range(rules.link_count(position, below, above)):
            links = rules.link_choice(position, below, above, index)
            desk.positions[1] = position
            rules.write(mountain, trial, circle, number, links)
            if links or trial.zoned >> circle & 1:
                features.describe(mountain, trial, room, facts)
                total = _taken(network, facts)
            else:
                features.describe_wanted(
                    wanted | features.describe_circles(mountain, trial, room, near, facts), facts
                )
                total = add(shared, _taken(network, facts))
            _weigh(network, desk, total, circle, number, links, gives)


@kernel
def _best(choice: Record, roll: int) -> float:
    best = NEVER
    for operation in range(5):
        best = max(best, choice.best[operation * (NUMBERS + 1) + RESULTS[roll, operation]])
    return best


@kernel
def _look_ahead(network: Network, desk: Desk, mountain: Record) -> float:
    """The position's value over all rolls. Also chooses a move for the roll at hand."""
    position, choice, facts = desk.positions[0], desk.choices[0], desk.facts[0]
    choice.appeal = NEVER
    for slot in range(len(choice.best)):
        choice.best[slot] = NEVER
    possible = 0
    for operation in range(5):
        if choice.ticks[operation] < BOXES:
            possible |= GIVES[operation]
            choice.ticks[operation] += 1
            features.describe_ticks(choice.ticks, count(position.empty) - 1, facts)
            choice.ticks[operation] -= 1
            store(desk.tick_sums, operation, _taken(network, facts))
    for circle in range(MOST_CIRCLES):
        if rules.is_open(mountain, position, circle):
            _try_circle(network, desk, mountain, circle, possible)
    total = 0.0
    for roll in range(len(RESULTS)):
        total += _best(choice, roll)
    return total / len(RESULTS)


@kernel
def _remember(desk: Desk, mountain: Record, memory: Memory, slot: int, value: float) -> None:
    position, room, facts = desk.positions[0], desk.rooms[0], desk.facts[0]
    features.survey(mountain, position.empty, room)
    features.describe(mountain, position, room, facts)
    features.describe_ticks(desk.choices[0].ticks, count(position.empty), facts)
    memory.found[slot] = facts.found if facts.found <= MOST_ROWS else 0
    for index in range(memory.found[slot]):
        memory.rows[slot, index] = facts.rows[index]
    memory.targets[slot] = value - _banked(position)
    facts.found = 0


@compiled
def play(
    network: Network, desk: Desk, mountains: Array, plans: Array, memory: Memory, seen: int, totals: Array
) -> int:
    """Plays each plan's game into `memory` and `totals`. Returns the new count of positions seen."""
    position, choice, size = desk.positions[0], desk.choices[0], len(memory.targets)
    for game in range(len(plans)):
        plan = plans[game]
        mountain = mountains[plan.mountain]
        rules.begin(mountain, position, plan.one_link)
        choice.temperature = plan.temperature
        for operation in range(5):
            choice.ticks[operation] = 0
        turns, believed = count(mountain.circles), 0.0
        for turn in range(turns):
            choice.roll = plan.rolls[turn]
            value = _look_ahead(network, desk, mountain)
            _remember(desk, mountain, memory, (seen + turn) % size, value)
            desk.errors[turn], believed = value - believed, choice.value
            desk.carried[turn] = LAMBDA if _best(choice, choice.roll) - choice.value < OFF_COURSE else 0.0
            rules.write(mountain, position, choice.circle, choice.number, choice.links)
            choice.ticks[choice.operation] += 1
        later = 0.0
        for turn in range(turns - 2, -1, -1):
            later = desk.carried[turn] * (desk.errors[turn + 1] + later)
            memory.targets[(seen + turn) % size] += later
        totals[game] = position.points
        seen += turns
    return seen


@compiled
def seed_choices(seed: int) -> None:
    """Compiled code has a random generator of its own."""
    np.random.seed(seed)
