"""Rows for what is kept between games: documents, such as custom sheets, and records."""

import json
from typing import Any

from companion_api.storage.database import Connection

RecordRow = tuple[str, int | None, str | None, bool]  # board, total, name, entered


def documents(connection: Connection, game: str) -> dict[str, dict[str, Any]]:
    rows = connection.execute("SELECT id, body FROM documents WHERE game = ? ORDER BY rowid", [game])
    return {document_id: json.loads(body) for document_id, body in rows.fetchall()}


def put_document(connection: Connection, game: str, document_id: str, document: dict[str, Any]) -> None:
    connection.execute(
        "INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
        [game, document_id, json.dumps(document)],
    )


def delete_document(connection: Connection, game: str, document_id: str) -> bool:
    return (
        connection.execute("DELETE FROM documents WHERE game = ? AND id = ?", [game, document_id]).rowcount
        > 0
    )


def records(connection: Connection, game: str) -> list[RecordRow]:
    """Oldest first."""
    rows = connection.execute(
        "SELECT board, total, name, entered FROM records WHERE game = ? ORDER BY rowid", [game]
    )
    return [(board, total, name, bool(entered)) for board, total, name, entered in rows.fetchall()]


def add_record(connection: Connection, code: str, game: str, record: RecordRow) -> None:
    connection.execute("INSERT INTO records VALUES (?, ?, ?, ?, ?, ?)", [code, game, *record])


def delete_record(connection: Connection, code: str, record: RecordRow) -> None:
    connection.execute(
        "DELETE FROM records WHERE code = ? AND board = ? AND total IS ? AND name IS ? AND entered = ?",
        [code, *record],
    )


def delete_records_reached(connection: Connection, code: str) -> None:
    """Those that a host entered stay: they were set elsewhere, and only typed at this table."""
    connection.execute("DELETE FROM records WHERE code = ? AND NOT entered", [code])
