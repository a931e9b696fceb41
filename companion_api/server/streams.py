"""The event stream as a native ASGI endpoint, so that an open phone costs no thread."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import dataclass, field

from a2wsgi.asgi_typing import Receive, Send

from companion_api.api.guards import SECURITY_HEADERS
from companion_api.api.site import Site
from companion_api.tables import feed
from companion_api.tables.table import Table

_HEADERS = [
    (name.lower().encode(), value.encode()) for name, value in (feed.HEADERS | SECURITY_HEADERS).items()
]


@dataclass
class _Channel:
    """One table's streams. Only the newest version is kept, so a stalled reader queues nothing."""

    table: Table
    wakers: set[asyncio.Event] = field(default_factory=set)
    deleted: bool = False


class Streams:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._channels: dict[str, _Channel] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._thread: int | None = None
        self._closing = False

    def publish(self, table: Table) -> None:
        """From any thread."""
        if threading.get_ident() == self._thread:
            self._offer(table)
        elif self._loop:
            self._loop.call_soon_threadsafe(self._offer, table)

    def _offer(self, table: Table) -> None:
        channel = self._channels.get(table.code)
        if channel and table.version > channel.table.version:
            channel.table = table
            for waker in channel.wakers:
                waker.set()

    def end(self, code: str) -> None:
        """From any thread, once the table is deleted."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._end, code)

    def _end(self, code: str) -> None:
        if channel := self._channels.get(code):
            channel.deleted = True
            for waker in channel.wakers:
                waker.set()

    def close(self) -> None:
        self._closing = True
        self._wake_all()

    def _wake_all(self) -> None:
        for channel in self._channels.values():
            for waker in channel.wakers:
                waker.set()

    async def beat(self) -> None:
        """Runs while the server does. A woken stream with nothing new sends a heartbeat."""
        self._loop, self._thread = asyncio.get_running_loop(), threading.get_ident()
        while True:
            await asyncio.sleep(feed.HEARTBEAT_SECONDS)
            self._wake_all()

    async def serve(self, table: Table, phone: str | None, receive: Receive, send: Send) -> None:
        waker = asyncio.Event()
        channel = self._channels.setdefault(table.code, _Channel(table))
        channel.wakers.add(waker)
        gone = asyncio.ensure_future(_disconnected(receive))
        gone.add_done_callback(lambda _: waker.set())
        stream = feed.Feed(phone)
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            while not (gone.done() or self._closing or channel.deleted):
                waker.clear()
                message = stream.catch_up(channel.table, self._site.join_url(channel.table))
                await send(
                    {"type": "http.response.body", "body": message or feed.HEARTBEAT, "more_body": True}
                )
                await waker.wait()
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            gone.cancel()
            channel.wakers.discard(waker)
            if not channel.wakers:
                del self._channels[table.code]


async def _disconnected(receive: Receive) -> None:
    with suppress(OSError):
        while (await receive())["type"] != "http.disconnect":
            pass
