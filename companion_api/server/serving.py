"""Runs uvicorn on a socket of our own, so that a busy port is found before anything is printed."""

import asyncio
import gc
import os
import socket

import uvicorn
from flask import Flask

from companion_api import limits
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
    def __init__(self, companion: Companion) -> None:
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

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        streams = self._companion.streams
        heartbeats = asyncio.create_task(streams.beat())
        sweeps = asyncio.create_task(keep_sweeping(self.server_state.connections))
        with self._companion.room.listening(streams.publish, streams.end):
            await super().serve(sockets)
        heartbeats.cancel()
        sweeps.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn would wait for the open streams for ever.
        self._companion.streams.close()
        await super().shutdown(sockets)


def serve(app: Flask, listener: socket.socket) -> None:
    server = _Server(Companion(app))
    # What start-up made lives as long as the process, and a full collection over it would stall a move.
    gc.collect()
    gc.freeze()
    # With a thousand phones a full collection stops every table for over 100 ms, so it is made rare,
    # and the partial ones small.
    gc.set_threshold(700, 2, 250)
    server.run([listener])
