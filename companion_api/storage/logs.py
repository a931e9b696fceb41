"""Rows for tables and the entries of their logs."""

from dataclasses import astuple, dataclass
from typing import Any

import orjson

from companion_api.storage.database import Connection


@dataclass(frozen=True, slots=True)
class Identity:
    code: str
    id: str  # stays the same when the game is exported to another server
    game: str
    seed: bytes


@dataclass(frozen=True, slots=True)
class Listing:
    status: str
    board: str
    mode: str
    created_at: str
    finished_at: str | None
    imported: bool


def count_tables(connection: Connection) -> int:
    return int(connection.execute("SELECT value FROM settings WHERE name = 'tables'").fetchone()[0])


def find_code(connection: Connection, table_id: str) -> str | None:
    row = connection.execute("SELECT code FROM tables WHERE id = ?", [table_id]).fetchone()
    return row[0] if row else None


def find_table(connection: Connection, code: str) -> Identity | None:
    row = connection.execute("SELECT code, id, game, seed FROM tables WHERE code = ?", [code]).fetchone()
    return Identity(*row) if row else None


def add_table(connection: Connection, identity: Identity, listing: Listing) -> None:
    connection.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", astuple(identity) + astuple(listing)
    )


def relist_table(connection: Connection, code: str, listing: Listing) -> None:
    connection.execute(
        """UPDATE tables SET (status, board, mode, created_at, finished_at, imported) = (?, ?, ?, ?, ?, ?)
           WHERE code = ?""",
        (*astuple(listing), code),
    )


def delete_table(connection: Connection, code: str) -> bool:
    """Its entries, plays and scores go with it."""
    return connection.execute("DELETE FROM tables WHERE code = ?", [code]).rowcount > 0


def last_entry_number(connection: Connection, code: str) -> int | None:
    number: int | None = connection.execute(
        "SELECT max(number) FROM entries WHERE code = ?", [code]
    ).fetchone()[0]
    return number


def entries_after(connection: Connection, code: str, number: int) -> list[dict[str, Any]]:
    # As bytes: broken text is then this table's fault, and not one that fails a commit shared with others.
    rows = connection.execute(
        "SELECT CAST(body AS BLOB) FROM entries WHERE code = ? AND number > ? ORDER BY number", [code, number]
    )
    return [orjson.loads(body) for (body,) in rows.fetchall()]


def add_entry(connection: Connection, code: str, entry: dict[str, Any]) -> None:
    body = orjson.dumps(entry).decode()
    connection.execute("INSERT INTO entries VALUES (?, ?, ?)", [code, entry["number"], body])
