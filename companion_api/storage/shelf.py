"""Rows for what is kept between games: documents, such as custom sheets, and records."""

import json
from typing import Any

from companion_api.storage.database import Connection

RecordRow = tuple[str, int | None, str | None, bool]  # board, total, name, entered


def documents(connection: Connection, game: str) -> dict[str, dict[str, Any]]:
    rows = connection["documents"].rows_where("game = ?", [game], order_by="rowid")
    return {row["id"]: json.loads(row["body"]) for row in list(rows)}


def put_document(connection: Connection, game: str, document_id: str, document: dict[str, Any]) -> None:
    row = {"game": game, "id": document_id, "body": json.dumps(document)}
    connection["documents"].upsert(row, pk=("game", "id"))


def delete_document(connection: Connection, game: str, document_id: str) -> bool:
    which = "game = ? AND id = ?", [game, document_id]
    found = connection["documents"].count_where(*which) > 0
    connection["documents"].delete_where(*which)
    return found


def records(connection: Connection, game: str) -> list[RecordRow]:
    """Oldest first."""
    rows = connection["records"].rows_where("game = ?", [game], order_by="rowid")
    return [(row["board"], row["total"], row["name"], bool(row["entered"])) for row in rows]


def add_record(connection: Connection, code: str, game: str, record: RecordRow) -> None:
    board, total, name, entered = record
    row = {"code": code, "game": game, "board": board, "total": total, "name": name, "entered": entered}
    connection["records"].insert(row)


def delete_record(connection: Connection, code: str, record: RecordRow) -> None:
    which = "code = ? AND board = ? AND total IS ? AND name IS ? AND entered = ?"
    connection["records"].delete_where(which, [code, *record])


def delete_records_reached(connection: Connection, code: str) -> None:
    """Those that a host entered stay: they were set elsewhere, and only typed at this table."""
    connection["records"].delete_where("code = ? AND NOT entered", [code])
