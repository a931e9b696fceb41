"""The trained weights, as the file that the coach reads."""

import zlib

import numpy as np

from companion_api.games.trek12.coach.layout import ROWS
from companion_api.games.trek12.coach.network import FIRST_SCALE, LATER_SCALE
from training.network import Array


def weights_file(weights: Array) -> bytes:
    whole = np.rint(np.concatenate([weights[:ROWS] * FIRST_SCALE, weights[ROWS:] * LATER_SCALE]))
    return zlib.compress(whole.astype("<i2", casting="same_value").tobytes(), 9)
