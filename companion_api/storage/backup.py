"""A consistent copy of the database, taken while a server may be writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage.database import FILE_NAME, LOCK_WAIT_SECONDS, Connection, StorageTrouble
from companion_api.storage.logs import count_tables


def stored_database(folder: Path) -> Path:
    path = folder / FILE_NAME
    try:
        if path.stat().st_size:
            return path
    except PermissionError as error:
        detail = Message("storage-file-unreadable", file=str(path), reason=str(error.strerror))
        raise StorageTrouble(Problem.NO_DATABASE, detail) from error
    except OSError:
        pass
    raise StorageTrouble(Problem.NO_DATABASE, Message("storage-no-database", folder=str(folder)))


def _copy(source: Path, target: Path) -> int:
    with (
        closing(sqlite3.connect(source, timeout=LOCK_WAIT_SECONDS)) as live,
        closing(sqlite3.connect(target)) as copy,
    ):
        # Takes the snapshot. A locked database fails here, where `backup` would wait for ever.
        live.execute("BEGIN")
        games = count_tables(Connection(live, execute_plugins=False))
        live.backup(copy)
        # One file, with no write-ahead log beside it to be left behind.
        copy.execute("PRAGMA journal_mode = DELETE")
        if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StorageTrouble(Problem.BACKUP_FAILED, Message("backup-of-damaged", file=str(source)))
    return games


def back_up(folder: Path, target: Path) -> int:
    """Writes `target`, whole or not at all, and gives the number of games in it."""
    source, done = stored_database(folder), False
    try:
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError as error:
        raise StorageTrouble(Problem.BACKUP_EXISTS, Message("backup-exists", file=str(target))) from error
    except OSError as error:
        detail = Message("backup-unwritable", file=str(target), reason=str(error.strerror))
        raise StorageTrouble(Problem.BACKUP_FAILED, detail) from error
    try:
        games, done = _copy(source, target), True
    except sqlite3.DatabaseError as error:
        detail = Message("backup-failed", file=str(source), reason=str(error))
        raise StorageTrouble(Problem.BACKUP_FAILED, detail) from error
    finally:
        if not done:
            target.unlink()
    return games
