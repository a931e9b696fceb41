"""Runs the sheet checker beside the tables, without holding them up."""

import threading
import time

from companion_api import limits
from companion_api.games.contract import Json
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.checker.verdict import Pairs
from companion_api.games.trek12.sheet import Sheet
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.refusals import OverLimit

# For the whole process, as the GIL and the worker threads are.
_places = threading.BoundedSemaphore(limits.CHECKS)
# Side by side they would finish no sooner, and each would take the GIL from moves.
_turn = threading.Lock()
# After sleep(0) a thread can take the GIL straight back, before the one that waits for it has woken.
REST_SECONDS = 0.0001


def _give_way() -> None:
    time.sleep(REST_SECONDS)


def checked(sheet: Sheet, entered: Json, rolls: Pairs | None, linking: str) -> Json:
    """The checker's answer on the `numbers` and `links` entered. Never call it inside a transaction."""
    if not _places.acquire(blocking=False):
        raise OverLimit(Problem.CHECKER_BUSY, Message("trek12-checker-busy", most=limits.CHECKS))
    try:
        with _turn:
            return check(sheet, entered["numbers"], entered.get("links"), rolls, linking, _give_way)
    finally:
        _places.release()
