"""The SQLite file: opening it safely, reading from any thread, and durable transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue

import sqlite_utils

from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import inspection
from companion_api.storage.connection import Connection as Connection
from companion_api.storage.migrations import migrations

FILE_NAME = "table-companion.sqlite"
LOCK_WAIT_SECONDS = 2.0


class StorageTrouble(Exception):
    """The database cannot be used just now. Nothing was stored."""

    def __init__(self, cause: Problem, detail: Message) -> None:
        super().__init__(detail)
        self.cause = cause
        self.detail = detail


def _trouble(error: sqlite3.DatabaseError) -> StorageTrouble:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return StorageTrouble(Problem.DATABASE_LOCKED, Message("storage-locked"))
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return StorageTrouble(Problem.DISK_FULL, Message("storage-disk-full"))
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return StorageTrouble(*inspection.DAMAGED)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
            return StorageTrouble(Problem.DATABASE_UNWRITABLE, Message("storage-unwritable"))
    raise error


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # It holds the server's secret.
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            detail = Message("storage-folder-unwritable", folder=str(folder), reason=str(error.strerror))
            raise StorageTrouble(Problem.DATABASE_UNWRITABLE, detail) from error
        try:
            self._migrate()
        except StorageTrouble as trouble:
            self.close()
            detail = Message("storage-trouble-with-file", file=str(self.path), trouble=trouble.detail)
            raise StorageTrouble(trouble.cause, detail) from trouble

    def _migrate(self) -> None:
        try:
            if fault := inspection.fault_of(self.path, LOCK_WAIT_SECONDS):
                raise StorageTrouble(*fault)
        except sqlite3.DatabaseError as error:
            raise _trouble(error) from error
        self._switch_to_wal()
        with self.writing() as connection:
            migrations.apply(sqlite_utils.Database(connection.conn, execute_plugins=False))
            self.secret: bytes = connection["settings"].get("secret")["value"]

    def _switch_to_wal(self) -> None:
        """SQLite does not wait for this lock, which two workers on a new folder both want."""
        give_up = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                with self.reading() as connection:
                    connection.execute("PRAGMA journal_mode = WAL")
                return
            except StorageTrouble as trouble:
                if trouble.cause is not Problem.DATABASE_LOCKED or time.monotonic() > give_up:
                    raise
            time.sleep(0.01)

    def _connect(self) -> Connection:
        connection = sqlite3.connect(
            self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            for pragma in ("foreign_keys = ON", "synchronous = FULL", "fullfsync = ON", "cache_size = -512"):
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.DatabaseError:
            connection.close()
            raise
        return Connection(connection, execute_plugins=False)

    def reading(self) -> AbstractContextManager[Connection]:
        return self._lent(None)

    def snapshot(self) -> AbstractContextManager[Connection]:
        """Several reads that see the same moment."""
        return self._lent("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """One synced transaction. A deferred one would fail as locked when two writers collide."""
        return self._lent("BEGIN IMMEDIATE")

    @contextmanager
    def _lent(self, begin: str | None) -> Iterator[Connection]:
        try:
            try:
                connection = self._idle.get_nowait()
            except Empty:
                connection = self._connect()
            try:
                if begin:
                    connection.execute(begin)
                yield connection
                if begin:
                    connection.execute("COMMIT")
            finally:
                if connection.conn.in_transaction:
                    connection.execute("ROLLBACK")
                self._idle.put(connection)
        except sqlite3.DatabaseError as error:
            raise _trouble(error) from error

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get_nowait().close()
