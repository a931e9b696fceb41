"""A sound move, played in the event loop: Flask and its threads would take longer than the move itself.

It uses the route's own judge. Whatever is unusual, is refused or must wait for a lock has changed nothing,
and goes on to Flask, which tries again and words the answer.
"""

import asyncio
import re
import time
from collections.abc import Iterable

import orjson
from a2wsgi.asgi_typing import HTTPScope, Send

from companion_api.api.context import bearer, caller_of
from companion_api.api.guards import SECURITY_HEADERS, require_own_site
from companion_api.api.site import Site
from companion_api.api.tables.playing import judge_move
from companion_api.games.contract import Refusal
from companion_api.server.connections import encoded
from companion_api.server.streams import Streams
from companion_api.tables.idempotency import Caller
from companion_api.tables.room import Judge, Room
from companion_api.tables.table import Table
from companion_api.tables.views import view_json

PATH = re.compile(r"/api/v1/tables/\w+/moves", re.ASCII)
Submitted = tuple[asyncio.Future[Table | None], str | None]  # the table once it is recorded, and the phone
_BUSY_SECONDS = 0.001
_JSON = {"Content-Type": "application/json", "Cache-Control": "no-store"}
_HEADERS = encoded((_JSON | SECURITY_HEADERS).items())


class Moves:
    def __init__(self, room: Room, site: Site, streams: Streams) -> None:
        self._room = room
        self._site = site
        self._streams = streams
        self._committed = 0.0
        self._waiting: dict[asyncio.Future[Table | None], tuple[str, Caller, Judge]] = {}

    def submit(self, path: str, sent_headers: Iterable[tuple[bytes, bytes]], body: bytes) -> Submitted | None:
        """None if it is left to Flask."""
        headers = {name: value.decode("latin-1") for name, value in sent_headers}
        try:
            require_own_site(self._site, headers.get(b"origin"), headers.get(b"host"))
            sent, key = orjson.loads(body), headers.get(b"idempotency-key")
            if not isinstance(sent, dict) or sent.keys() != {"decision", "move"}:
                return None
            caller = caller_of(bearer(headers.get(b"authorization")), key, "POST", path, lambda: sent)
        except (Refusal, orjson.JSONDecodeError, RecursionError):
            return None
        code, phone, loop = path.split("/")[-2].upper(), caller.phone, asyncio.get_running_loop()
        recorded = loop.create_future()
        self._waiting[recorded] = code, caller, lambda table: judge_move(table, phone, sent)
        if len(self._waiting) == 1:
            # Moves that arrived during the last sync are read now, and share the next one.
            if time.perf_counter() - self._committed < _BUSY_SECONDS:
                loop.call_soon(self._commit)
            else:
                self._commit()
        return recorded, phone

    async def answer(self, scope: HTTPScope, body: bytes, send: Send) -> bool:
        """False if it is left to Flask."""
        if "move" in scope["state"]:
            submitted = scope["state"].pop("move")  # or an idle connection would keep that version alive
        else:
            submitted = self.submit(scope["path"], scope["headers"], body)
        if submitted is None or (table := await submitted[0]) is None:
            return False
        view = view_json(table, self._site.join_url(table), submitted[1])
        length = (b"content-length", b"%d" % len(view))
        await send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS, length]})
        await send({"type": "http.response.body", "body": view, "more_body": False})
        return True

    def _commit(self) -> None:
        waiting, self._waiting = self._waiting, {}
        tables = self._room.record_at_once(list(waiting.values()), self._streams.prepare)
        self._committed = time.perf_counter()
        for recorded, table in zip(waiting, tables, strict=True):
            if not recorded.cancelled():
                recorded.set_result(table)
