"""Keeps dead connections from piling up: uvicorn waits for ever on half a request or a stalled reader."""

import asyncio
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import cast

from a2wsgi.asgi_typing import HTTPScope
from flask import Response
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from companion_api import limits
from companion_api.api.guards import secured
from companion_api.api.problems import problem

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


class Connection(HttpToolsProtocol):
    _heard = 0.0  # when the client last sent anything
    _begun: float | None = None  # when the request that is still arriving began
    header_bytes: int | None = 0  # None while a body is arriving
    _unread = 0  # bytes that waited for the client at the last sweep
    _read = 0.0  # when it last took some, or had none to take
    _ahead: Sequence[RequestResponseCycle] = ()  # requests that were unanswered when another arrived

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
        if self.header_bytes is not None:
            allowed = limits.HEADER_BYTES - self.header_bytes
            self.header_bytes += len(data)
            if len(data) > allowed:
                super().data_received(data[:allowed])
                if (self.header_bytes or 0) > limits.HEADER_BYTES:
                    detail = f"The headers are over the limit of {limits.HEADER_BYTES // 1024} KiB."
                    self._refuse(problem(431, "headers-too-large", detail))
                if self.transport.is_closing():
                    return
                data = data[allowed:]
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self.header_bytes = None
        self.scope["state"]["connection"] = self
        if not self.idle():
            if len(self.pipeline) >= limits.PIPELINED:
                self.drop()
                raise ConnectionAbortedError  # stops the parser
            self._ahead = [it for it in self._ahead if not it.response_complete] + [self.cycle]
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._begun, self.header_bytes = None, 0
        super().on_message_complete()

    @property
    def arriving(self) -> bool:
        return self._begun is not None

    def write_chunk(self, body: bytes) -> None:
        """More of an answer that was begun with no length."""
        if not self.transport.is_closing():
            self.transport.write(b"%x\r\n%b\r\n" % (len(body), body))

    def send_400_response(self, msg: str) -> None:
        self._refuse(problem(400, "not-http", "This is not an HTTP request. Use http://, not https://."))

    def shutdown(self) -> None:
        # Neither would end by itself, and Ctrl-C would wait for it.
        if self._begun or self.transport.get_write_buffer_size():
            self.drop()
        else:
            super().shutdown()

    def idle(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _refuse(self, answer: Response) -> None:
        if self.idle() and not self.transport.is_closing():
            status = f"HTTP/1.1 {answer.status_code} {HTTPStatus(answer.status_code).phrase}"
            headers = [f"{name}: {value}" for name, value in secured(answer).headers]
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
        # The app refuses a slow body itself. This ends one that goes on arriving after its refusal.
        if (
            now - self._read > limits.STALL_SECONDS
            or arriving > limits.HEADER_SECONDS + 2 * limits.BODY_SECONDS
        ):
            self.drop()
        elif self.header_bytes is not None and arriving > limits.HEADER_SECONDS:
            detail = f"The headers did not arrive within the limit of {limits.HEADER_SECONDS} seconds."
            self._refuse(problem(408, "headers-too-slow", detail))
        elif self.idle() and now - self._heard > limits.IDLE_SECONDS:
            self.transport.close()


def encoded(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    """Headers as ASGI takes them."""
    return [(name.lower().encode(), value.encode()) for name, value in headers]


def connection_of(scope: HTTPScope) -> Connection:
    return cast(Connection, scope["state"]["connection"])


def _ours(connections: Iterable[object]) -> list[Connection]:
    return cast(list[Connection], list(connections))


async def keep_sweeping(connections: Iterable[object]) -> None:
    """One timer for them all, so that a request sets none."""
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        now = time.monotonic()
        for connection in _ours(connections):
            connection.sweep(now)
