"""The value network, in whole numbers, so that every machine gives the same answer.

A row of weights is packed into one big integer with a lane for each unit. Adding two rows, or scaling one, is
then a single operation of Python's, which is what makes a wide network quick without a compiler.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress
from operator import mul
from struct import Struct

from companion_api.bundled import DATA
from companion_api.games.trek12.coach.layout import NARROW, OUTPUT_POINTS, ROWS, WIDE

WEIGHTS = DATA / "trek12" / "coach.weights"
# The file is deflated rows of 16-bit weights: the first layer, a row for each unit of the second, and one
# that holds the second layer's biases, the output's weights and the output's bias.
ROW = Struct(f"<{WIDE}h")
FIRST_SCALE, LATER_SCALE = 512, 2048  # what stands for a weight of 1


class Lanes:
    """Signed numbers side by side in one integer. A lane is wide enough for any sum that a sheet can give."""

    def __init__(self, count: int, code: str) -> None:
        self._layout = Struct(f"<{count}{code}")
        self._sign_bit = self._layout.size // count * 8 - 1
        self._signs = sum(1 << (self._sign_bit + 1) * lane for lane in range(count)) << self._sign_bit

    def pack(self, numbers: Iterable[int]) -> int:
        return (int.from_bytes(self._layout.pack(*numbers), "little") ^ self._signs) - self._signs

    def rectified(self, packed: int) -> tuple[int, ...]:
        """The lanes, with 0 for each that is negative."""
        raised = packed + self._signs
        positive = raised & self._signs
        kept = raised & positive - (positive >> self._sign_bit)
        return self._layout.unpack(kept.to_bytes(self._layout.size, "little"))


class Network:
    def __init__(self, file: bytes) -> None:
        self._wide, self._narrow = Lanes(WIDE, "i"), Lanes(NARROW, "q")
        table = ROW.iter_unpack(zlib.decompress(file))
        self._first = [self._wide.pack(next(table)) for _ in range(ROWS)]
        *second, last = table
        self._second = [self._narrow.pack(column) for column in zip(*second, strict=True)]
        self._biases = self._narrow.pack(last[:NARROW]) * FIRST_SCALE
        self._output = last[NARROW : 2 * NARROW]
        self._output_bias: int = last[2 * NARROW] * FIRST_SCALE * LATER_SCALE

    def summed(self, rows: Sequence[int]) -> int:
        """Sums may be added to one another, so positions can share what they have in common."""
        return sum(map(self._first.__getitem__, rows))

    def points(self, summed: int) -> float:
        hidden = self._wide.rectified(summed)
        inner = sum(map(mul, filter(None, hidden), compress(self._second, hidden)), self._biases)
        output: int = sum(map(mul, self._narrow.rectified(inner), self._output), self._output_bias)
        return output * OUTPUT_POINTS / (FIRST_SCALE * LATER_SCALE**2)


@cache
def shipped() -> Network:
    """Read when the coach is first asked."""
    return Network(WEIGHTS.read_bytes())
