"""The event stream as a native ASGI endpoint, so that an open phone costs no thread."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from a2wsgi.asgi_typing import Receive, Send

from companion_api.api.guards import SECURITY_HEADERS
from companion_api.api.site import Site
from companion_api.tables import feed
from companion_api.tables.table import Table
from companion_api.words.language import Language

_GATHER_SECONDS = 0.05  # the longest that a version waits for the changes behind it
_BEAT_STEPS = 20  # or a hall's thousand heartbeats would go out together, and hold up moves
_HEADERS = feed.HEADERS | SECURITY_HEADERS | {"Vary": "Accept-Language"}


def encoded(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    """Headers as ASGI takes them."""
    return [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]


@dataclass
class _Channel:
    """One table's streams. Only the newest version is kept, so a stalled reader queues nothing."""

    table: Table
    wakers: set[asyncio.Event] = field(default_factory=set)
    ended: bool = False
    woken: float = field(default_factory=time.monotonic)
    gathering: asyncio.TimerHandle | None = None

    def wake(self) -> None:
        """Each stream then sends what it lacks, or a heartbeat."""
        if self.gathering:
            self.gathering.cancel()
        self.woken, self.gathering = time.monotonic(), None
        for waker in self.wakers:
            waker.set()

    def end(self) -> None:
        self.ended = True
        self.wake()


class Streams:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._channels: dict[str, _Channel] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False
        self._changes: Counter[str] = Counter()  # being answered, at each table

    def publish(self, table: Table) -> None:
        """From any thread."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._offer, table)

    def _offer(self, table: Table) -> None:
        channel = self._channels.get(table.code)
        if channel and table.version > channel.table.version:
            channel.table = table
            if self._changes[table.code] <= 1:
                channel.wake()
            elif not channel.gathering:
                channel.gathering = asyncio.get_running_loop().call_later(_GATHER_SECONDS, channel.wake)

    @contextmanager
    def changing(self, code: str) -> Iterator[None]:
        """When phones answer at once, their streams get the outcome and not every version on the way."""
        self._changes[code] += 1
        try:
            yield
        finally:
            self._changes[code] -= 1
            if not self._changes[code]:
                del self._changes[code]
                if (channel := self._channels.get(code)) and channel.gathering:
                    channel.wake()

    def wake(self) -> None:
        for channel in self._channels.values():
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
                if channel.woken <= quiet_since:
                    channel.wake()

    async def serve(
        self, table: Table, phone: str | None, language: Language, receive: Receive, send: Send
    ) -> None:
        stream, waker = feed.Feed(phone, language), asyncio.Event()
        channel = self._channels.setdefault(table.code, _Channel(table, ended=self._closing))
        channel.wakers.add(waker)
        gone = asyncio.ensure_future(_disconnected(receive))
        gone.add_done_callback(lambda _: waker.set())
        try:
            headers = encoded((_HEADERS | {"Content-Language": language.tag}).items())
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            while not (gone.done() or channel.ended):
                waker.clear()
                # Sends nothing, but waits until a stalled reader has room again.
                await send({"type": "http.response.body", "body": b"", "more_body": True})
                news = stream.catch_up(channel.table, self._site.join_url(channel.table))
                await send({"type": "http.response.body", "body": news or feed.HEARTBEAT, "more_body": True})
                del news  # or every idle stream would hold a copy of its last messages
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
