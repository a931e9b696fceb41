"""Rows that remember what each idempotency key came to."""

from typing import Any

import orjson

from companion_api.storage.database import Connection


def find_request(connection: Connection, key_hash: bytes) -> tuple[bytes, dict[str, Any]] | None:
    """The first request's fingerprint and outcome."""
    row = connection.execute(
        "SELECT fingerprint, outcome FROM requests WHERE key_hash = ?", [key_hash]
    ).fetchone()
    return (row[0], orjson.loads(row[1])) if row else None


def add_request(connection: Connection, key_hash: bytes, fingerprint: bytes, outcome: dict[str, Any]) -> None:
    body = orjson.dumps(outcome).decode()
    connection.execute("INSERT INTO requests VALUES (?, ?, ?)", [key_hash, fingerprint, body])
