"""Slow work, done beside the tables without holding them up."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from companion_api import limits
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.pacing import give_way
from companion_api.tables.refusals import OverLimit


class Queue:
    """For the whole process, as the GIL and the worker threads are. Never join one inside a transaction."""

    def __init__(self, places: int, problem: Problem, full: Message) -> None:
        self._places = threading.BoundedSemaphore(places)
        # Side by side they would finish no sooner, and each would take the GIL from moves.
        self._turn = threading.Lock()
        self._refusal = problem, full

    @contextmanager
    def turn(self) -> Iterator[Callable[[], None]]:
        """Waits for its turn. Gives the pause that the work must call several times a millisecond."""
        with self._turn:
            yield give_way

    @contextmanager
    def request(self) -> Iterator[Callable[[], None]]:
        """As `turn`, for work that holds a request's thread: it is refused while every place is taken."""
        if not self._places.acquire(blocking=False):
            raise OverLimit(*self._refusal)
        try:
            with self.turn() as pause:
                yield pause
        finally:
            self._places.release()


CHECKER = Queue(limits.CHECKS, Problem.CHECKER_BUSY, Message("trek12-checker-busy", most=limits.CHECKS))
COACH = Queue(limits.QUESTIONS, Problem.COACH_BUSY, Message("trek12-coach-busy", most=limits.QUESTIONS))
