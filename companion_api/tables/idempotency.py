"""A repeated request gets its first outcome. The key is stored in the change's own transaction."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field

from companion_api.games.contract import Json, Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import requests
from companion_api.storage.database import Connection
from companion_api.tables import tokens

KEY_LENGTH_FOR_A_TOKEN = 16


@dataclass(slots=True)
class Caller:
    """Who sent a request, and what tells it from any other."""

    token: str | None = None
    key: str | None = None
    content: bytes = b""  # the method, path and body, in a canonical form
    phone: str | None = field(init=False)

    def __post_init__(self) -> None:
        self.phone = None if self.token is None else tokens.token_hash(self.token)

    def new_token(self, secret: bytes, scope: str) -> str:
        if self.key is None:
            return tokens.random_token()
        if len(self.key) < KEY_LENGTH_FOR_A_TOKEN:
            raise Refusal(Problem.KEY_TOO_SHORT, Message("key-too-short", length=KEY_LENGTH_FOR_A_TOKEN))
        return tokens.derived_token(secret, f"key/{scope}/{self.key}")

    def _hashes(self, scope: str) -> tuple[bytes, bytes]:
        # The key is hashed, because it and the server's secret together would give the token.
        key_hash = hashlib.sha256(f"{scope}/{self.phone}/{self.key}".encode()).digest()[:16]
        return key_hash, hashlib.sha256(self.content).digest()[:16]

    def first_outcome(self, connection: Connection, scope: str) -> Json | None:
        """None unless this request is a repeat."""
        key_hash, fingerprint = self._hashes(scope)
        if self.key is None or not (first := requests.find_request(connection, key_hash)):
            return None
        if first[0] != fingerprint:
            raise Refusal(Problem.KEY_REUSED, Message("key-reused"))
        return first[1]

    def once(self, connection: Connection, scope: str, work: Callable[[], Json]) -> Json:
        if self.key is None:
            return work()
        if (outcome := self.first_outcome(connection, scope)) is None:
            outcome = work()
            requests.add_request(connection, *self._hashes(scope), outcome)
        return outcome
