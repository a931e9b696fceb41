"""Runs uvicorn on a socket of our own, so that a busy port is found before anything is printed."""

import asyncio
import os
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

import uvicorn
from flask import Flask

from companion_api import limits
from companion_api.api.app import services
from companion_api.api.site import Site
from companion_api.server import addresses
from companion_api.server.asgi import Companion
from companion_api.server.connections import Connection, keep_sweeping, stream_limit


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Only with this protocol number does asyncio set TCP_NODELAY, without which an answer waits 40 ms.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name != "nt":  # there it would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Left to itself the system queues megabytes of old versions for a phone that has stopped reading.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 128 * 1024)
        listener.bind((host, port))
        listener.listen(1024)
    except OSError:
        listener.close()
        raise
    return listener


class _Server(uvicorn.Server):
    def __init__(self, companion: Companion, site: Site, moved: Callable[[list[str]], None]) -> None:
        config = uvicorn.Config(
            companion,
            http=Connection,
            # Windows' default loop stops listening for good when a client vanishes while it is accepted.
            loop="asyncio:SelectorEventLoop" if os.name == "nt" else "auto",
            # asyncio accepts this many at a go, before `Connection` can count them.
            backlog=stream_limit() // 3,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            access_log=False,
            log_level="warning",
            server_header=False,
            timeout_keep_alive=limits.IDLE_SECONDS,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._companion = companion
        self._site = site
        self._moved = moved
        self._addresses = site.addresses()

    async def _follow_address(self) -> None:
        while True:
            await asyncio.sleep(addresses.FRESH_SECONDS)
            before, self._addresses = self._addresses, self._site.addresses()
            if self._addresses != before:
                self._companion.streams.wake()  # a table's host may have picked any of them
            if self._addresses[0] != before[0]:
                with suppress(OSError):  # the terminal may be gone
                    self._moved(self._addresses)

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        streams = self._companion.streams
        chores = streams.beat(), keep_sweeping(self.server_state.connections), self._follow_address()
        tasks = [asyncio.create_task(chore) for chore in chores]
        with self._companion.room.listening(streams.publish, streams.end):
            await super().serve(sockets)
        for task in tasks:
            task.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn would wait for the open streams for ever.
        self._companion.streams.close()
        await super().shutdown(sockets)


@contextmanager
def stopped_like_ctrl_c() -> Iterator[None]:
    """`kill` and a closed terminal would end the process where it stands, with the database open."""
    handlers: dict[str, Callable[[int, FrameType | None], object]] = {
        # uvicorn handles these two while it serves, and raises them again once it has stopped.
        "SIGTERM": signal.default_int_handler,
        "SIGBREAK": signal.default_int_handler,
        "SIGHUP": lambda *_: signal.raise_signal(signal.SIGTERM),
    }
    with ExitStack() as restoring, suppress(KeyboardInterrupt):
        for name, handler in handlers.items():
            # Each system lacks one of them, and `nohup` has asked for one to be ignored.
            if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
                restoring.callback(signal.signal, number, signal.signal(number, handler))
        yield


def serve(app: Flask, listener: socket.socket, moved: Callable[[list[str]], None]) -> None:
    """`moved` is given the server's addresses whenever the likeliest has changed."""
    _Server(Companion(app), services(app).site, moved).run([listener])
