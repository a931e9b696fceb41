"""Live tables, kept folded in memory and checked against the database, which other workers may share."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from companion_api import limits
from companion_api.games.contract import Game
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import logs
from companion_api.storage.database import Connection, StorageTrouble
from companion_api.tables.encoding import stored
from companion_api.tables.entry import Entry
from companion_api.tables.refusals import NotFound, Unreadable
from companion_api.tables.table import Identity, Table

TABLE_BYTES = 20_000  # about what a table takes before its first entry
BYTES_FOR_A_STORED_BYTE = 8  # as entries and as the state that they fold into
Sizes = dict[tuple[str, int], int]  # of entries that have just been stored, by table and number


@dataclass(frozen=True, slots=True)
class _Kept:
    table: Table
    stored_bytes: int
    size: int  # in memory, as an estimate


def _weighed(table: Table, before: _Kept | None, sizes: Sizes) -> _Kept:
    version, stored_bytes = (before.table.version, before.stored_bytes) if before else (0, 0)
    for entry in table.entries[version:]:
        stored_bytes += sizes.get((table.code, entry.number)) or len(stored(entry))
    views = sum(len(view) for _, view in list(table.encoded.values()))
    return _Kept(table, stored_bytes, TABLE_BYTES + stored_bytes * BYTES_FOR_A_STORED_BYTE + views)


class TableCache:
    """Past `limits.CACHE_BYTES`, the least recently used are dropped, and folded again when next needed."""

    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games
        self._kept: OrderedDict[str, _Kept] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get(self, connection: Connection, code: str) -> Table:
        table = self._used(code)
        version = logs.last_entry_number(connection, code)
        if version is None:
            self.forget(code)
            raise NotFound(Problem.UNKNOWN_TABLE, Message("unknown-table"))
        if table is not None and table.version >= version:
            return table
        try:
            return self.keep(self._caught_up(connection, code, table), {})
        except MemoryError as error:
            for each in list(self._kept):
                self.forget(each)
            raise StorageTrouble(Problem.OUT_OF_MEMORY, Message("server-out-of-memory")) from error
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            raise Unreadable(Problem.TABLE_UNREADABLE, Message("table-unreadable")) from error

    def _used(self, code: str) -> Table | None:
        with self._lock:
            if code not in self._kept:
                return None
            self._kept.move_to_end(code)
            return self._kept[code].table

    def _caught_up(self, connection: Connection, code: str, table: Table | None) -> Table:
        bodies = logs.entries_after(connection, code, table.version if table else 0)
        if table:
            return table.after([Entry.read(body, table.game) for body in bodies])
        row = logs.find_table(connection, code)
        if row is None:
            raise LookupError(code)
        game = self._games[row["game"]]
        return Table.replayed(Identity(**row), game, [Entry.read(body, game) for body in bodies])

    def keep(self, table: Table, sizes: Sizes) -> Table:
        """Gives the newest version that it knows of. The table used last stays, whatever its size."""
        before = self._kept.get(table.code)
        if before and before.table.version > table.version:
            return before.table
        # Outside the lock, which a long log would hold against every other table.
        newest = _weighed(table, before, sizes)
        with self._lock:
            if (meanwhile := self._drop(table.code)) and meanwhile.table.version > table.version:
                newest = meanwhile
            self._kept[table.code] = newest
            self._size += newest.size
            while self._size > limits.CACHE_BYTES and len(self._kept) > 1:
                self._drop(next(iter(self._kept)))
        return newest.table

    def forget(self, code: str) -> None:
        with self._lock:
            self._drop(code)

    def _drop(self, code: str) -> _Kept | None:
        if kept := self._kept.pop(code, None):
            self._size -= kept.size
        return kept
