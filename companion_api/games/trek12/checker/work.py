"""The work that one check may do, counted in steps so that a verdict never depends on the machine."""

from collections.abc import Callable

# A step is about the cost of trying one circle in the search; other work is charged in proportion.
# `python -m benchmarks.checker` prints the most steps that any reference game takes as it was played
# (`linking: both`), with true and shuffled rolls, with and without its links. A test holds the cap at
# 20 times that or more. It also covers their far more numerous drawings under `linking: one`.
CAP = 10_000_000
STEPS_BETWEEN_PAUSES = 400  # about 0.2 ms


class TooMuchWork(Exception):
    """The question is still open, and no answer to it may be guessed."""


class Work:
    def __init__(self, pause: Callable[[], None] = lambda: None, cap: int = CAP) -> None:
        self.steps = 0
        self._pause = pause
        self._cap = cap
        self._next_pause = STEPS_BETWEEN_PAUSES

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self._cap:
            raise TooMuchWork
        if self.steps >= self._next_pause:
            self._next_pause = self.steps + STEPS_BETWEEN_PAUSES
            self._pause()
