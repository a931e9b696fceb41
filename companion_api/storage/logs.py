"""Rows for tables and the entries of their logs."""

import json
from dataclasses import astuple, dataclass
from typing import Any

from companion_api.storage.database import Connection, named_rows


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


def find_table(connection: Connection, code: str) -> dict[str, Any] | None:
    rows = named_rows(connection, "SELECT code, id, game, seed FROM tables WHERE code = ?", [code])
    return rows[0] if rows else None


def add_table(connection: Connection, identity: dict[str, Any], listing: Listing) -> None:
    connection.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
        (*identity.values(), *astuple(listing)),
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
    return [json.loads(body) for (body,) in rows.fetchall()]


def add_entry(connection: Connection, code: str, number: int, body: str) -> None:
    connection.execute("INSERT INTO entries VALUES (?, ?, ?)", [code, number, body])
