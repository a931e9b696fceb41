"""Rows that remember what each idempotency key came to."""

import json
from typing import Any

from companion_api.storage.database import Connection


def find_request(connection: Connection, key_hash: bytes) -> tuple[bytes, dict[str, Any]] | None:
    """The first request's fingerprint and outcome."""
    row = next(connection["requests"].rows_where("key_hash = ?", [key_hash]), None)
    return (row["fingerprint"], json.loads(row["outcome"])) if row else None


def add_request(connection: Connection, key_hash: bytes, fingerprint: bytes, outcome: dict[str, Any]) -> None:
    row = {"key_hash": key_hash, "fingerprint": fingerprint, "outcome": json.dumps(outcome)}
    connection["requests"].insert(row)
