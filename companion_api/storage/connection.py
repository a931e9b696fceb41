"""sqlite-utils as it is lent out: inside the lender's transaction, over the migrated tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlite_utils
from sqlite_utils.db import Table


class _MigratedTable(Table):
    def exists(self) -> bool:
        """Otherwise a missing or mistyped table would read as empty, and an insert would create it."""
        return True


class Connection(sqlite_utils.Database):
    def table(self, table_name: str, **kwargs: Any) -> Table:
        return _MigratedTable(self, table_name, **kwargs)

    def __getitem__(self, table_name: str) -> Table:
        return self.table(table_name)

    @contextmanager
    def atomic(self) -> Iterator[sqlite_utils.Database]:
        """Every write of a table calls this. It would begin a deferred transaction, which fails as locked."""
        if not self.conn.in_transaction:
            raise RuntimeError("A write belongs inside Database.writing().")
        yield self
