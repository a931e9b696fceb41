"""Lets slow work share the interpreter with the tables' moves."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# After sleep(0) a thread can take the GIL straight back, before the one that waits for it has woken.
REST_SECONDS = 0.0001
# A change lets go of the GIL at each SQL statement, and would wait to get it back every time.
LONG_REST_SECONDS = 0.003
_changing: set[int] = set()  # threads


@contextmanager
def right_of_way() -> Iterator[None]:
    _changing.add(threading.get_ident())
    try:
        yield
    finally:
        _changing.discard(threading.get_ident())


def give_way() -> None:
    if threading.active_count() > 1:
        time.sleep(LONG_REST_SECONDS if _changing else REST_SECONDS)
