"""Rows that remember what each idempotency key came to."""

import json
from typing import Any

from companion_api.storage.database import Connection


def find_request(connection: Connection, key_hash: bytes) -> tuple[bytes, dict[str, Any]] | None:
    """The first request's fingerprint and outcome."""
    row = connection.execute(
        "SELECT fingerprint, outcome FROM requests WHERE key_hash = ?", [key_hash]
    ).fetchone()
    return (row[0], json.loads(row[1])) if row else None


def add_request(connection: Connection, key_hash: bytes, fingerprint: bytes, outcome: dict[str, Any]) -> None:
    body = json.dumps(outcome)
    connection.execute("INSERT INTO requests VALUES (?, ?, ?)", [key_hash, fingerprint, body])
