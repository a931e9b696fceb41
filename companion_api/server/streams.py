"""The event stream as a native ASGI endpoint, so that an open phone costs no thread."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field

from a2wsgi.asgi_typing import Receive, Send

from companion_api.api.guards import SECURITY_HEADERS
from companion_api.api.site import Site
from companion_api.server.connections import Connection, encoded
from companion_api.tables import feed
from companion_api.tables.table import Table
from companion_api.words.language import Language

_BEAT_STEPS = 20  # or a hall's thousand heartbeats would go out together, and hold up moves
_HEADERS = encoded((feed.HEADERS | SECURITY_HEADERS).items())


@dataclass(eq=False, slots=True)
class _Stream:
    feed: feed.Feed
    connection: Connection
    waker: asyncio.Event = field(default_factory=asyncio.Event)
    begun: bool = False  # whether its headers have gone

    def tell(self, table: Table, join_url: str) -> None:
        """Straight to the socket, so that a move wakes no task for each phone."""
        if self.begun and not self.connection.flow.write_paused:
            self.connection.write_chunk(self.feed.catch_up(table, join_url) or feed.HEARTBEAT)
        else:
            self.waker.set()


@dataclass
class _Channel:
    """One table's streams. Only the newest version is kept, so a stalled reader queues nothing."""

    table: Table
    streams: set[_Stream] = field(default_factory=set)
    ended: bool = False
    told: float = field(default_factory=time.monotonic)

    def wake(self) -> None:
        for stream in self.streams:
            stream.waker.set()

    def end(self) -> None:
        self.ended = True
        self.wake()


class Streams:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._channels: dict[str, _Channel] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False

    def publish(self, table: Table) -> None:
        """From any thread."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._offer, table)

    def _offer(self, table: Table) -> None:
        channel = self._channels.get(table.code)
        if channel and table.version > channel.table.version:
            channel.table = table
            self._tell(channel)

    def _tell(self, channel: _Channel) -> None:
        channel.told = time.monotonic()
        try:
            join_url = self._site.join_url(channel.table)
            for stream in channel.streams:
                stream.tell(channel.table, join_url)
        except Exception:
            # Each stream's own task then meets the fault and reports it, and other tables go on.
            channel.wake()

    def end(self, code: str) -> None:
        """From any thread, once the table is deleted."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._end, code)

    def _end(self, code: str) -> None:
        if channel := self._channels.get(code):
            channel.end()

    def close(self) -> None:
        self._closing = True
        for channel in self._channels.values():
            channel.end()

    async def beat(self) -> None:
        """Runs while the server does. Only quiet tables get a heartbeat, each in its own time."""
        self._loop = asyncio.get_running_loop()
        step = feed.HEARTBEAT_SECONDS / _BEAT_STEPS
        while True:
            await asyncio.sleep(step)
            quiet_since = time.monotonic() - feed.HEARTBEAT_SECONDS + step
            for channel in self._channels.values():
                if channel.told <= quiet_since:
                    self._tell(channel)

    async def serve(
        self,
        table: Table,
        phone: str | None,
        language: Language,
        connection: Connection,
        receive: Receive,
        send: Send,
    ) -> None:
        stream = _Stream(feed.Feed(phone, language), connection)
        channel = self._channels.setdefault(table.code, _Channel(table, ended=self._closing))
        channel.streams.add(stream)
        gone = asyncio.ensure_future(_disconnected(receive))
        gone.add_done_callback(lambda _: stream.waker.set())
        try:
            await send(
                {
                    "type": "http.response.start",
                    "status": 200,
                    "headers": [*_HEADERS, (b"content-language", language.tag.encode())],
                }
            )
            stream.begun = True
            while not (gone.done() or channel.ended):
                stream.waker.clear()
                # Sends nothing, but waits until a stalled reader has room again.
                await send({"type": "http.response.body", "body": b"", "more_body": True})
                stream.tell(channel.table, self._site.join_url(channel.table))
                await stream.waker.wait()
            await send({"type": "http.response.body", "body": b"", "more_body": False})
        finally:
            gone.cancel()
            channel.streams.discard(stream)
            if not channel.streams:
                del self._channels[table.code]


async def _disconnected(receive: Receive) -> None:
    with suppress(OSError):
        while (await receive())["type"] != "http.disconnect":
            pass
