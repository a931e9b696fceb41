"""Rows for tables and the entries of their logs."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from companion_api.storage.database import Connection


@dataclass(frozen=True, slots=True)
class Listing:
    status: str
    board: str  # JSON, like `mode` and `family`
    mode: str
    family: str
    created_at: str
    date: str | None
    played_at: str
    finished_at: str | None
    imported: bool
    claims: int


def count_tables(connection: Connection) -> int:
    return int(connection["settings"].get("tables")["value"])


def find_code(connection: Connection, table_id: str) -> str | None:
    rows = connection["tables"].rows_where("id = ?", [table_id], select="code")
    return next((row["code"] for row in rows), None)


def find_table(connection: Connection, code: str) -> dict[str, Any] | None:
    return next(connection["tables"].rows_where("code = ?", [code], select="code, id, game, seed"), None)


def codes_in_use(connection: Connection, limit: int) -> list[str]:
    """Newest first: the last table set, and up to `limit` each of those open and those with a claim."""
    query = """SELECT code FROM tables WHERE number IN (
        SELECT * FROM (SELECT number FROM tables WHERE status != 'finished' ORDER BY number DESC LIMIT :limit)
        UNION SELECT * FROM (SELECT number FROM tables WHERE claims > 0 ORDER BY number DESC LIMIT :limit)
        UNION SELECT * FROM (SELECT number FROM tables WHERE NOT imported ORDER BY number DESC LIMIT 1))
        ORDER BY number DESC"""
    return [row["code"] for row in connection.query(query, {"limit": limit})]


def add_table(connection: Connection, identity: dict[str, Any], listing: Listing) -> None:
    connection["tables"].insert(identity | asdict(listing))


def relist_table(connection: Connection, code: str, listing: Listing) -> None:
    (row,) = connection["tables"].rows_where("code = ?", [code], select="number")
    connection["tables"].update(row["number"], asdict(listing))


def delete_table(connection: Connection, code: str) -> bool:
    """Its entries, plays and scores go with it."""
    found = find_table(connection, code) is not None
    connection["tables"].delete_where("code = ?", [code])
    return found


def last_entry_number(connection: Connection, code: str) -> int | None:
    (row,) = connection["entries"].rows_where("code = ?", [code], select="max(number) AS last")
    number: int | None = row["last"]
    return number


def entries_after(connection: Connection, code: str, number: int) -> list[dict[str, Any]]:
    # As bytes: broken text is then this table's fault, and not one that fails a commit shared with others.
    rows = connection["entries"].rows_where(
        "code = ? AND number > ?", [code, number], order_by="number", select="CAST(body AS BLOB) AS body"
    )
    return [json.loads(row["body"]) for row in list(rows)]


def add_entry(connection: Connection, code: str, number: int, body: str) -> None:
    connection["entries"].insert({"code": code, "number": number, "body": body})


def finished_after(connection: Connection, number: int) -> list[tuple[int, str]]:
    """The number and code of each, in the order that they were stored."""
    which = "number > ? AND status = 'finished'"
    rows = connection["tables"].rows_where(which, [number], order_by="number", select="number, code")
    return [(row["number"], row["code"]) for row in rows]
