"""Writes, one at a time. Those that wait while the disk syncs share the next transaction."""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar, cast

from companion_api.storage import logs
from companion_api.storage.database import Connection, Database
from companion_api.tables.cache import Sizes, TableCache
from companion_api.tables.encoding import stored
from companion_api.tables.entry import Entry
from companion_api.tables.listing import relist
from companion_api.tables.pacing import right_of_way
from companion_api.tables.table import Table

Result = TypeVar("Result")


@lru_cache(maxsize=1)
def _utc(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(second))


def stamped(entry: Entry, number: int) -> Entry:
    return replace(entry, number=number, at=_utc(int(time.time())))


@dataclass
class Transaction:
    connection: Connection
    cache: TableCache
    changed: dict[str, Table] = field(default_factory=dict)  # nobody else sees these before the commit
    sizes: Sizes = field(default_factory=dict)

    def table(self, code: str) -> Table:
        return self.changed.get(code) or self.cache.get(self.connection, code)

    def save(self, before: Table | None, after: Table) -> Table:
        relist(self.connection, before, after)
        for entry in after.entries[before.version if before else 0 :]:
            body = stored(entry)
            logs.add_entry(self.connection, after.code, entry.number, body)
            self.sizes[after.code, entry.number] = len(body)
        self.changed[after.code] = after
        return after

    def record(self, table: Table, entry: Entry) -> Table:
        return self.save(table, table.after([stamped(entry, table.version + 1)]))


@dataclass
class _Job:
    work: Callable[[Transaction], Any]
    done: bool = False
    result: Any = None
    error: Exception | None = None


class Committer:
    def __init__(self, database: Database, cache: TableCache, publish: Callable[[Table], None]) -> None:
        self._database = database
        self._cache = cache
        self._publish = publish
        self._waiting: deque[_Job] = deque()
        self._turn = threading.Lock()

    def run(self, work: Callable[[Transaction], Result]) -> Result:
        """Commits, publishes, and only then returns. If `work` raises, it leaves nothing behind."""
        job = _Job(work)
        self._waiting.append(job)
        with right_of_way(), self._turn:
            if not job.done:
                self._commit([self._waiting.popleft() for _ in range(len(self._waiting))])
        if job.error:
            raise job.error
        return cast(Result, job.result)

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with self._database.writing() as connection:
                transaction = Transaction(connection, self._cache)
                if len(jobs) == 1:  # needs no savepoint, since its failure is the transaction's
                    jobs[0].result = jobs[0].work(transaction)
                else:
                    for job in jobs:
                        self._attempt(job, transaction)
        except Exception as error:
            # Even a refusal may have rested on a move that was not stored.
            for job in jobs:
                job.error = error
        else:
            for table in transaction.changed.values():
                self._publish(self._cache.keep(table, transaction.sizes))
        finally:
            for job in jobs:
                job.done = True

    @staticmethod
    def _attempt(job: _Job, transaction: Transaction) -> None:
        changed = dict(transaction.changed)
        transaction.connection.execute("SAVEPOINT job")
        try:
            job.result = job.work(transaction)
        except sqlite3.Error:
            raise
        except Exception as error:
            job.error, transaction.changed = error, changed
            transaction.connection.execute("ROLLBACK TO job")
        transaction.connection.execute("RELEASE job")
