"""Plays the turns that a table's rival owes. They follow from the log, so a restart loses none."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from companion_api.games.chance import Chance
from companion_api.games.contract import Owed, Refusal
from companion_api.storage.database import StorageTrouble
from companion_api.tables.commits import Transaction
from companion_api.tables.entry import RIVAL, Entry
from companion_api.tables.idempotency import Caller
from companion_api.tables.pacing import give_way
from companion_api.tables.room import Room
from companion_api.tables.table import Table

_ANSWER_SECONDS = 0.03  # lets the roll's own answer and streams go out before the thinking starts


def owed(table: Table) -> Owed | None:
    return table.game.rival.owed(table.state) if table.game.rival and not table.imported else None


class Rivals:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._thread = ThreadPoolExecutor(1)  # started by its first job
        self._waiting: set[str] = set()

    def turns(self, code: str) -> Iterator[None]:
        """Plays one at each step. After a fault, the rest are made up when the table is next looked at."""
        with suppress(Refusal, StorageTrouble):
            while self._play_one(code):
                yield

    def _play_one(self, code: str) -> bool:
        table = self._room.table(code)
        if (turn := owed(table)) is None or table.game.rival is None:
            return False
        # Outside the transaction, so that no other table waits for the thinking.
        outcome = table.game.rival.play(table.state, Chance(table.identity.seed), give_way)

        def record(transaction: Transaction) -> Table:
            now = transaction.table(code)
            # Another worker may have played it meanwhile, or its roll been corrected.
            if (still := owed(now)) is None or still.key != turn.key:
                return now
            return transaction.record(now, Entry(RIVAL, outcome.lines, events=outcome.events))

        self._room.change(Caller(), code, record)
        return True

    def caught_up(self, table: Table, defer: Callable[[Iterator[None]], object] | None = None) -> Table:
        """Waits for the rival only where the players must. Otherwise its turns go to `defer`, or a thread."""
        if (turn := owed(table)) is None:
            return table
        if turn.awaited:
            list(self.turns(table.code))
            return self._room.table(table.code)
        if defer:
            defer(self.turns(table.code))
        else:
            self.play_soon(table)
        return table

    def play_soon(self, table: Table) -> None:
        if owed(table) and table.code not in self._waiting:
            self._waiting.add(table.code)
            self._thread.submit(self._play_at, table.code, time.monotonic() + _ANSWER_SECONDS)

    def _play_at(self, code: str, moment: float) -> None:
        time.sleep(max(0, moment - time.monotonic()))
        self._waiting.discard(code)
        list(self.turns(code))
