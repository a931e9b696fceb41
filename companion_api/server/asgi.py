"""The ASGI app: Flask behind a2wsgi. Bodies are read whole first; streams and moves are served natively."""

import asyncio
import re
from typing import cast

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import HTTPScope, Receive, ReceiveEvent, Scope, Send
from a2wsgi.wsgi_typing import WSGIApp
from flask import Flask

from companion_api import limits
from companion_api.api.app import services
from companion_api.api.context import bearer, viewer
from companion_api.api.guards import body_limit
from companion_api.api.problems import MEDIA_TYPE, problem_json, too_large
from companion_api.games.contract import Refusal
from companion_api.server.moves import Moves
from companion_api.server.streams import Streams
from companion_api.storage.database import StorageTrouble

_MOVES = re.compile(r"/api/v1/tables/(\w+)/moves")
_STREAM = re.compile(r"/api/v1/tables/\s*(\w+)\s*/events")  # as loosely as Flask reads a code


class _Unread(Exception):
    """Its arguments are a problem's status, rule and detail."""


class Companion:
    def __init__(self, app: Flask) -> None:
        self.room = services(app).room
        self.streams = Streams(services(app).site)
        self._moves = Moves(self.room, services(app).site)
        self._flask = WSGIMiddleware(cast(WSGIApp, app))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        watching = scope["method"] == "GET" and _STREAM.fullmatch(scope["path"])
        if watching and await self._stream(watching[1].upper(), scope, receive, send):
            return
        try:
            body = await _whole_body(scope, receive)
        except _Unread as problem:
            headers = [(b"content-type", MEDIA_TYPE.encode()), (b"connection", b"close")]
            await send({"type": "http.response.start", "status": problem.args[0], "headers": headers})
            await send(
                {"type": "http.response.body", "body": problem_json(*problem.args), "more_body": False}
            )
            return

        moving = scope["method"] == "POST" and _MOVES.fullmatch(scope["path"])
        if moving and await self._moves.play(moving[1].upper(), scope, body, send):
            return

        async def received() -> ReceiveEvent:
            return {"type": "http.request", "body": body, "more_body": False}

        # a2wsgi reads a body only as far as its Content-Length, which a chunked one lacks.
        kept = [it for it in scope["headers"] if it[0] not in (b"content-length", b"transfer-encoding")]
        scope["headers"] = [*kept, (b"content-length", b"%d" % len(body))]
        await self._flask(scope, received, send)

    async def _stream(self, code: str, scope: HTTPScope, receive: Receive, send: Send) -> bool:
        """False if it is refused, so that Flask words the refusal as for any other route."""
        header = dict(scope["headers"]).get(b"authorization")
        try:
            # Not in a thread: no commit can then be published between this read and the subscription.
            table = self.room.table(code)
            phone = viewer(table, bearer((header and header.decode("latin-1")) or None))
        except (Refusal, StorageTrouble):
            return False
        await self.streams.serve(table, phone, receive, send)
        return True


async def _whole_body(scope: HTTPScope, receive: Receive) -> bytes:
    """Read here because a half-sent body would otherwise hold one of Flask's few threads."""
    limit, body = body_limit(scope["path"]), bytearray()
    oversized = _Unread(413, "body-too-large", too_large(limit))
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        raise oversized
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limit:
                    raise oversized
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        pass
    raise _Unread(408, "body-too-slow", f"The body did not arrive within {limits.BODY_SECONDS} seconds.")
