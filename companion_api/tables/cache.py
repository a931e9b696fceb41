"""Live tables, kept folded in memory and checked against the database, which other workers may share."""

import threading
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

from companion_api.games.contract import Game
from companion_api.message import Message
from companion_api.storage import logs
from companion_api.storage.database import Connection
from companion_api.tables.entry import Entry
from companion_api.tables.refusals import NotFound, Unreadable
from companion_api.tables.table import Identity, Table

KEPT = 512  # the least recently used beyond this are folded again when next needed


class TableCache:
    def __init__(self, games: Mapping[str, Game[Any]]) -> None:
        self._games = games
        self._tables: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, connection: Connection, code: str) -> Table:
        table = self._tables.get(code)
        version = logs.last_entry_number(connection, code)
        if version is None:
            self.forget(code)
            raise NotFound("unknown-table", Message("unknown-table"))
        if table is not None and table.version >= version:
            return table
        try:
            return self.keep(self._caught_up(connection, code, table))
        except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
            raise Unreadable("table-unreadable", Message("table-unreadable")) from error

    def _caught_up(self, connection: Connection, code: str, table: Table | None) -> Table:
        bodies = logs.entries_after(connection, code, table.version if table else 0)
        if table:
            return table.after([Entry.read(body, table.game) for body in bodies])
        row = logs.find_table(connection, code)
        if row is None:
            raise LookupError(code)
        game = self._games[row["game"]]
        return Table.replayed(Identity(**row), game, [Entry.read(body, game) for body in bodies])

    def keep(self, table: Table) -> Table:
        with self._lock:
            kept = self._tables.pop(table.code, table)
            newest = self._tables[table.code] = kept if kept.version > table.version else table
            if len(self._tables) > KEPT:
                self._tables.popitem(last=False)
        return newest

    def forget(self, code: str) -> None:
        with self._lock:
            self._tables.pop(code, None)
