"""Mends uvicorn's connections.

It waits for ever on half a request or a stalled reader, loses the body of a request that offers an upgrade,
and sends chunks to HTTP/1.0.
"""

import asyncio
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from companion_api import limits
from companion_api.api.body import HeadersTooLarge, Malformed, TooSlow
from companion_api.api.guards import IMPORTS
from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.server.asgi import Companion

SWEEP_SECONDS = 2.0
_FILES_FOR_A_STREAM = 3  # itself, the same phone's requests, and as much again to spare
_WINDOWS_SOCKETS = 512  # all that its selector loop can watch


@cache
def stream_limit() -> int:
    """Raises the process's limit on open files as far as is needed and allowed. macOS starts at 256."""
    wanted = limits.STREAMS * _FILES_FOR_A_STREAM
    if sys.platform == "win32":
        return min(wanted, _WINDOWS_SOCKETS) // _FILES_FOR_A_STREAM
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    now, most = (wanted if it == resource.RLIM_INFINITY else min(it, wanted) for it in (soft, hard))
    if now < most:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            now = most
    return now // _FILES_FOR_A_STREAM


def _send_without_chunks(cycle: RequestResponseCycle) -> None:
    """In HTTP/1.0, an answer with no length ends when its connection does."""
    send = cycle.send

    async def unchunked(message: Any) -> None:
        cycle.expected_content_length = len(message.get("body", b""))
        await send(message)

    cycle.chunked_encoding = False
    cycle.send = unchunked  # type: ignore[method-assign]


class Connection(HttpToolsProtocol):
    _heard = 0.0  # when the client last sent anything
    _begun: float | None = None  # when the request that is still arriving began
    _header_bytes: int | None = 0  # None while a body is arriving
    _unread = 0  # bytes that waited for the client at the last sweep
    _read = 0.0  # when it last took some, or had none to take
    _ahead: Sequence[RequestResponseCycle] = ()  # requests that were unanswered when another arrived
    _plain_head = b""  # of a request that offered an upgrade, without the offer

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._heard = self._read = time.monotonic()
        if len(self.connections) > 2 * stream_limit():
            # A phone loses nothing with an idle connection, so the quietest makes room.
            spare = (it for it in _ours(self.connections) if it.idle() or it._begun)
            min(spare, key=lambda it: it._heard).drop()

    def connection_lost(self, exc: Exception | None) -> None:
        # uvicorn tells only the last of several pipelined requests.
        for cycle in self._ahead:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._heard = time.monotonic()
        self._begun = self._begun or self._heard
        if self._header_bytes is not None:
            allowed = limits.HEADER_BYTES - self._header_bytes
            self._header_bytes += len(data)
            if len(data) > allowed:
                self._parse(data[:allowed])
                if (self._header_bytes or 0) > limits.HEADER_BYTES:
                    detail = Message("server-headers-too-large", size=limits.HEADER_BYTES // 1024)
                    self._refuse(HeadersTooLarge(Problem.HEADERS_TOO_LARGE, detail))
                if self.transport.is_closing():
                    return
                data = data[allowed:]
        self._parse(data)

    def _parse(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self._refuse(Malformed(Problem.NOT_HTTP, Message("server-not-http")))
        except httptools.HttpParserUpgrade as upgrade:
            # The parser takes all after the headers for the new protocol, so a new one reads them again.
            self.parser = httptools.HttpRequestParser(self)
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's own
            head, self._plain_head = self._plain_head, b""
            self._parse(head + data[upgrade.args[0] :])

    def on_message_begin(self) -> None:
        # A pipelined request begins amid the bytes that end the one before.
        self._begun = self._begun or self._heard
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        version = self.parser.get_http_version()
        kept = [it for it in self.headers if it[0] != b"upgrade"]
        if len(kept) < len(self.headers) and self.parser.should_upgrade():
            line = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version.encode())
            self._plain_head = b"\r\n".join([line, *map(b": ".join, kept), b"", b""])
            return
        self._header_bytes = None
        if not self.idle():
            if len(self.pipeline) >= limits.PIPELINED:
                self.drop()
                raise ConnectionAbortedError  # stops the parser
            self._ahead = [it for it in self._ahead if not it.response_complete] + [self.cycle]
        super().on_headers_complete()
        if version == "1.0":
            _send_without_chunks(self.cycle)

    def on_message_complete(self) -> None:
        if self._plain_head:
            return
        self._begun, self._header_bytes = None, 0
        super().on_message_complete()

    def shutdown(self) -> None:
        # Neither would end by itself, and Ctrl-C would wait for it.
        if self._begun or self.transport.get_write_buffer_size():
            self.drop()
        else:
            super().shutdown()

    def idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _refuse(self, refusal: Refusal) -> None:
        if self.idle() and not self.transport.is_closing():
            answer = cast(Companion, self.config.app).refusal(refusal, self.headers or ())
            status = f"HTTP/1.1 {answer.status_code} {HTTPStatus(answer.status_code).phrase}"
            headers = [f"{name}: {value}" for name, value in answer.headers]
            self.transport.write(
                "\r\n".join([status, *headers, "Connection: close", "", ""]).encode() + answer.data
            )
        self.transport.close()

    def drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()

    def sweep(self, now: float) -> None:
        unread = self.transport.get_write_buffer_size()
        if not unread or unread < self._unread:
            self._read = now
        self._unread, arriving = unread, now - (self._begun or now)
        importing = (self.scope or {}).get("path") in IMPORTS
        body_seconds = limits.IMPORT_BODY_SECONDS if importing else limits.BODY_SECONDS
        # The app refuses a slow body itself. This ends one that goes on arriving after its refusal.
        if now - self._read > limits.STALL_SECONDS or arriving > limits.HEADER_SECONDS + 2 * body_seconds:
            self.drop()
        elif self._header_bytes is not None and arriving > limits.HEADER_SECONDS:
            detail = Message("server-headers-too-slow", seconds=limits.HEADER_SECONDS)
            self._refuse(TooSlow(Problem.HEADERS_TOO_SLOW, detail))
        elif self.idle() and now - self._heard > limits.IDLE_SECONDS:
            self.transport.close()


def _ours(connections: Iterable[object]) -> list[Connection]:
    return cast(list[Connection], list(connections))


async def keep_sweeping(connections: Iterable[object]) -> None:
    """One timer for them all, so that a request sets none."""
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        now = time.monotonic()
        for connection in _ours(connections):
            connection.sweep(now)
