"""Lets whoever asks the coach give way to other work while it thinks. No answer depends on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_pause: ContextVar[Callable[[], None]] = ContextVar("pause", default=lambda: None)


def pause() -> None:
    """The search calls this several times a millisecond."""
    _pause.get()()


@contextmanager
def pausing(give_way: Callable[[], None]) -> Iterator[None]:
    before = _pause.set(give_way)
    try:
        yield
    finally:
        _pause.reset(before)
