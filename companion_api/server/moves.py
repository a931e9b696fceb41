"""A sound move, played in the event loop: Flask and its threads would take longer than the move itself.

It uses the route's own schemas and judge. Whatever is refused or must wait for a lock has changed nothing,
and goes on to Flask, which tries again and words the answer.
"""

import asyncio

from a2wsgi.asgi_typing import HTTPScope, Send
from marshmallow import ValidationError

from companion_api.api.body import parse_json
from companion_api.api.context import bearer, caller_of
from companion_api.api.guards import SECURITY_HEADERS, require_own_site
from companion_api.api.site import Site
from companion_api.api.tables.playing import judge_move
from companion_api.api.tables.schemas import MoveRequest
from companion_api.games.contract import Refusal
from companion_api.tables.idempotency import Caller
from companion_api.tables.room import Judge, Room
from companion_api.tables.table import Table
from companion_api.tables.views import view_json

_SCHEMA = MoveRequest()
_JSON = {"Content-Type": "application/json", "Cache-Control": "no-store"}
_HEADERS = [(name.lower().encode(), value.encode()) for name, value in (_JSON | SECURITY_HEADERS).items()]


class Moves:
    def __init__(self, room: Room, site: Site) -> None:
        self._room = room
        self._site = site
        self._waiting: dict[asyncio.Future[Table | None], tuple[str, Caller, Judge]] = {}

    async def play(self, code: str, scope: HTTPScope, body: bytes, send: Send) -> bool:
        """False if it is left to Flask."""
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        try:
            require_own_site(self._site, headers.get(b"origin"), headers.get(b"host"))
            sent, key = parse_json(body), headers.get(b"idempotency-key")
            caller = caller_of(
                bearer(headers.get(b"authorization")), key, "POST", scope["path"], lambda: sent
            )
            request = _SCHEMA.load(sent)
        except (Refusal, ValidationError):
            return False
        phone, loop = caller.phone, asyncio.get_running_loop()
        if not self._waiting:
            # Not at once: moves that arrived together, or during the last sync, share one commit.
            loop.call_soon(self._commit)
        recorded = loop.create_future()
        self._waiting[recorded] = code, caller, lambda table: judge_move(table, phone, request)
        if (table := await recorded) is None:
            return False
        view = view_json(table, self._site.join_url(table), phone)
        length = (b"content-length", b"%d" % len(view))
        await send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS, length]})
        await send({"type": "http.response.body", "body": view, "more_body": False})
        return True

    def _commit(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for recorded, table in zip(waiting, self._room.record_at_once(list(waiting.values())), strict=True):
            if not recorded.cancelled():
                recorded.set_result(table)
