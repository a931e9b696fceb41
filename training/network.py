"""The network in float32: its value, its gradient and Adam's step.

The weights are one table of wide rows: the first layer, a row for each unit of the second, and a last row
that holds the second layer's biases, the output's weights and the output's bias.
"""

from typing import Any, NamedTuple

import numpy as np

from companion_api.games.trek12.coach.layout import LINKING, NARROW, OUTPUT_POINTS, ROWS, WIDE
from training.machine import add, add_scaled, compiled, dot, kernel, load, store, where_positive, zeros

Array = np.ndarray[Any, Any]
LAST = ROWS + NARROW
BIASES = LAST * WIDE // NARROW  # counted in narrow rows
OUTPUT = BIASES + 1
OUTPUT_BIAS = 2 * NARROW  # within the last row


class Network(NamedTuple):
    weights: Array
    second: Array  # the second layer again, transposed
    hidden: Array  # each layer's output for the position last valued
    narrow: Array


def table(rows: int, width: int = WIDE) -> Array:
    """Zeros that start on a cache line."""
    spare = np.zeros(rows * width + 16, np.float32)
    return spare[-spare.ctypes.data % 64 // 4 :][: rows * width].reshape(rows, width)


def network_of(weights: Array) -> Network:
    network = Network(table(LAST + 1), table(WIDE, NARROW), table(1), table(1, NARROW))
    network.weights[:], network.second[:] = weights, weights[ROWS:LAST].T
    return network


def first_weights(random: np.random.Generator) -> Array:
    """Most rows start at 0, so that a fact that is never met says nothing."""
    weights = table(LAST + 1)
    weights[:LINKING] = random.normal(0, 0.05, (LINKING, WIDE))
    weights[LINKING : LINKING + 42] = random.normal(0.1, 0.1, WIDE)
    weights[ROWS:LAST] = random.normal(0, WIDE**-0.5, (NARROW, WIDE))
    weights[LAST, :NARROW] = 0.2
    weights[LAST, NARROW:OUTPUT_BIAS] = np.resize([0.15, -0.15], NARROW)
    return weights


@kernel
def summed(weights: Array, rows: Array, found: int) -> Any:
    total = zeros(WIDE)
    for index in range(found):
        total = add(total, load(weights, rows[index], WIDE))
    return total


@kernel
def points(network: Network, total: Any) -> Any:
    """What the network adds to a position's points, from the sum of its rows."""
    weights, second, hidden, narrow = network
    store(hidden, 0, where_positive(total, total))
    # Four sums, so that no multiplication waits for the one before.
    one, two, three, four = load(weights, BIASES, NARROW), zeros(NARROW), zeros(NARROW), zeros(NARROW)
    for unit in range(0, WIDE, 4):
        one = add_scaled(one, hidden[0, unit], load(second, unit, NARROW))
        two = add_scaled(two, hidden[0, unit + 1], load(second, unit + 1, NARROW))
        three = add_scaled(three, hidden[0, unit + 2], load(second, unit + 2, NARROW))
        four = add_scaled(four, hidden[0, unit + 3], load(second, unit + 3, NARROW))
    inner = add(add(one, two), add(three, four))
    inner = where_positive(inner, inner)
    store(narrow, 0, inner)
    return OUTPUT_POINTS * (dot(inner, load(weights, OUTPUT, NARROW)) + weights[LAST, OUTPUT_BIAS])


@compiled
def add_gradients(network: Network, slopes: Array, rows: Array, found: Array, targets: Array) -> float:
    """Returns the sum of the squared errors."""
    weights, _, hidden, narrow = network
    squares = 0.0
    for sample in range(len(targets)):
        error = points(network, summed(weights, rows[sample], found[sample])) - targets[sample]
        squares += error * error
        error = min(max(error, -4.0), 4.0)  # so that one wild position cannot upset the rest
        slopes[LAST, OUTPUT_BIAS] += error
        store(slopes, OUTPUT, add_scaled(load(slopes, OUTPUT, NARROW), error, load(narrow, 0, NARROW)))
        outputs, back = load(hidden, 0, WIDE), zeros(WIDE)
        for unit in range(NARROW):
            if narrow[0, unit] > 0:
                share = error * weights[LAST, NARROW + unit]
                slopes[LAST, unit] += share
                store(slopes, ROWS + unit, add_scaled(load(slopes, ROWS + unit, WIDE), share, outputs))
                back = add_scaled(back, share, load(weights, ROWS + unit, WIDE))
        back = where_positive(outputs, back)
        for index in range(found[sample]):
            store(slopes, rows[sample, index], add(load(slopes, rows[sample, index], WIDE), back))
    return squares


@compiled
def step(network: Network, slopes: Array, means: Array, squares: Array, rate: float, decay: float) -> None:
    """AdamW, which also clears the slopes. The tiny terms keep idle rows from going denormal, and slow."""
    weights, single = network.weights, np.float32
    pace, kept = single(rate), single(1 - rate * decay)
    for row in range(LAST + 1):
        for unit in range(WIDE):
            slope = slopes[row, unit]
            mean = single(0.9) * means[row, unit] + single(0.1) * slope + single(1e-20)
            square = single(0.998) * squares[row, unit] + single(0.002) * slope * slope + single(1e-4)
            weights[row, unit] = kept * weights[row, unit] - pace * mean / np.sqrt(square)
            slopes[row, unit], means[row, unit], squares[row, unit] = 0, mean, square
    for unit in range(WIDE):
        for inner in range(NARROW):
            network.second[unit, inner] = weights[ROWS + inner, unit]
