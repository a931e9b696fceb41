"""The ASGI app: Flask in a few threads, with whole bodies and answers. Streams are served natively."""

import asyncio
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from io import BytesIO
from typing import Any, cast

from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send
from a2wsgi.wsgi import Body, build_environ
from flask import Flask, Response
from werkzeug.test import run_wsgi_app

from companion_api import limits
from companion_api.api.app import services
from companion_api.api.body import TooLarge, TooSlow
from companion_api.api.context import bearer, viewer
from companion_api.api.crowding import client_address
from companion_api.api.guards import (
    IMPORTS,
    body_limit,
    require_no_guessing,
    require_own_site,
    secured,
    worded_in,
)
from companion_api.api.problems import problem_of
from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.server import moves
from companion_api.server.streams import Streams, encoded
from companion_api.storage.database import StorageTrouble
from companion_api.tables.refusals import NotFound, OverLimit
from companion_api.words.language import Language

Headers = Iterable[tuple[bytes, bytes]]
# As loosely as Flask reads it, where a stream would hold one of the few threads.
_STREAM = re.compile(r"/+api/v1/tables/([^/]+)/events")
_AT_TABLE = re.compile(r"/api/v1/tables/([^/]+)/")


class Companion:
    def __init__(self, app: Flask) -> None:
        self._services = services(app)
        self.room = self._services.room
        self.streams = Streams(self._services.site)
        self._flask = app
        self._threads = ThreadPoolExecutor(limits.THREADS)
        self._importing = asyncio.Lock()
        self._import_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        try:
            if scope["method"] == "GET" and (watching := _STREAM.fullmatch(scope["path"])):
                await self._stream(watching[1].strip().upper(), scope, receive, send)
            elif scope["path"] in IMPORTS:
                await self._import(scope, receive, send)
            else:
                body = await _whole_body(scope, receive)
                table = _AT_TABLE.match(scope["path"]) if scope["method"] == "POST" else None
                with self.streams.changing(table[1].upper()) if table else nullcontext():
                    await self._serve(scope, body, send)
        except (Refusal, StorageTrouble) as error:
            answer = self.refusal(error, scope["headers"])
            # After any other refusal the rest of the body is let in, or the client might never read why.
            if isinstance(error, TooSlow):
                answer.headers["Connection"] = "close"
            await _answer(send, answer.status_code, answer.headers, answer.data)

    def refusal(self, error: Refusal | StorageTrouble, headers: Headers) -> Response:
        """The answer to a request that never reaches Flask."""
        language = self._language(headers)
        return secured(worded_in(problem_of(error, language), language.tag))

    def _language(self, headers: Headers) -> Language:
        return self._services.language(dict(headers).get(b"accept-language", b"").decode("latin-1"))

    async def _serve(self, scope: HTTPScope, body: bytes, send: Send) -> None:
        # a2wsgi's own middleware would change threads five times for each request, where this does once.
        answer = await asyncio.get_running_loop().run_in_executor(self._threads, self._ask, scope, body)
        await _answer(send, *answer)

    def _ask(self, scope: HTTPScope, body: bytes) -> moves.Answer:
        environ: Any = build_environ(scope, cast(Body, BytesIO(body)))
        if scope["method"] == "POST" and (move := moves.PATH.fullmatch(scope["path"])):
            return moves.answer_move(self._services, move[1].upper(), environ, body)
        # The body is whole, even if it came in chunks.
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        environ["CONTENT_LENGTH"] = str(len(body))
        parts, status, headers = run_wsgi_app(self._flask, environ, buffered=True)
        return int(status[:3]), list(headers), b"".join(parts)

    async def _import(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        """One at a time: a file can take seconds, and many times its size in memory."""
        held = 0

        def hold(size: int) -> None:
            nonlocal held
            held, self._import_bytes = held + size, self._import_bytes + size
            if self._import_bytes > limits.IMPORT_BYTES_HELD:
                detail = Message("server-too-many-imports", size=limits.IMPORT_BYTES_HELD >> 20)
                raise OverLimit(Problem.TOO_MANY_IMPORTS, detail, retry_after=limits.BODY_SECONDS)

        try:
            body = await _whole_body(scope, receive, hold)
            async with self._importing:
                await self._serve(scope, body, send)
        finally:
            self._import_bytes -= held

    async def _stream(self, code: str, scope: HTTPScope, receive: Receive, send: Send) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        authorization, peer = headers.get(b"authorization"), scope.get("client")
        address = client_address(peer[0] if peer else None, headers.get(b"x-forwarded-for"))
        require_own_site(self._services.site, headers.get(b"origin"), headers.get(b"host"))
        require_no_guessing(self._services, address, code, authorization)
        try:
            # Not in a thread: no commit can then be published between this read and the subscription.
            table = self.room.table(code)
        except NotFound:
            self._services.wrong_codes.count(address, code)
            raise
        phone = viewer(table, bearer(authorization))
        self._services.rivals.play_soon(table)
        self._services.stream_places.take()
        try:
            await self.streams.serve(table, phone, self._language(scope["headers"]), receive, send)
        finally:
            self._services.stream_places.give_back()


async def _answer(send: Send, status: int, headers: Iterable[tuple[str, str]], body: bytes) -> None:
    await send({"type": "http.response.start", "status": status, "headers": encoded(headers)})
    await send({"type": "http.response.body", "body": body, "more_body": False})


async def _whole_body(scope: HTTPScope, receive: Receive, hold: Callable[[int], None] | None = None) -> bytes:
    """Read here because a half-sent body would otherwise hold one of Flask's few threads."""
    limit, body = body_limit(scope["path"]), bytearray()
    if int(dict(scope["headers"]).get(b"content-length", b"").lstrip(b"0") or 0) > limit:
        raise TooLarge(limit)
    seconds = limits.IMPORT_BODY_SECONDS if hold else limits.BODY_SECONDS
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while (message := await receive())["type"] == "http.request":
                body += (part := message.get("body", b""))
                if len(body) > limit:
                    raise TooLarge(limit)
                if hold:
                    hold(len(part))
                if not message.get("more_body"):
                    return bytes(body)
    detail = Message("server-body-too-slow", seconds=seconds)
    raise TooSlow(Problem.BODY_TOO_SLOW, detail)
