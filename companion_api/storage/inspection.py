"""Looks a database over before anything is written to it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage.migrations import KNOWN, migrations

Fault = tuple[Problem, Message]  # its cause, and what to tell the owner
DAMAGED = Problem.DATABASE_DAMAGED, Message("storage-damaged")
FOREIGN = Problem.DATABASE_FOREIGN, Message("storage-foreign")
NEWER = Problem.DATABASE_NEWER, Message("storage-newer")


def fault_of(path: Path, wait: float) -> Fault | None:
    # Closing a writable connection would fold a crash's write-ahead log into the file. With no such
    # log, it is a read-only one that would leave files behind.
    crashed = path.with_name(f"{path.name}-wal").exists()
    target = f"file:{quote(str(path))}?mode=ro" if crashed else path
    with closing(sqlite3.connect(target, timeout=wait, uri=crashed)) as connection:
        connection.execute("BEGIN")  # another worker may be creating the tables just now
        try:
            return _fault(connection)
        except UnicodeDecodeError:
            return DAMAGED
        except sqlite3.OperationalError as error:
            # A missing table or column, or text that is not UTF-8.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) == sqlite3.SQLITE_ERROR:
                return DAMAGED
            raise


def _fault(connection: sqlite3.Connection) -> Fault | None:
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not names:
        return None
    query = "SELECT name FROM _sqlite_migrations WHERE migration_set = ?"
    rows = connection.execute(query, [migrations.name]) if "_sqlite_migrations" in names else []
    if not (applied := {name for (name,) in rows}):
        return FOREIGN
    if applied - KNOWN:
        return NEWER
    sound = connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
    has_secret = connection.execute("SELECT 1 FROM settings WHERE name = 'secret'").fetchone()
    return None if sound and has_secret else DAMAGED
