"""A slow network on loopback. Chromium can delay only the start of an answer, which would spare a stream."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.browser.chromium import HOST_NAME

DELAY = 40  # milliseconds, there and back


class Network(ThreadingTCPServer):
    """Passes bytes between the phones at `public` and the server at `port`, half the delay late each way."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port, self.delay = port, DELAY
        self.public = f"http://{HOST_NAME}:{self.server_address[1]}"

    def carry(self, source: socket.socket, sink: socket.socket) -> None:
        on_the_way: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        def pick_up() -> None:
            with suppress(OSError):
                while data := source.recv(1 << 16):
                    on_the_way.put((time.monotonic() + self.delay / 2000, data))
            on_the_way.put((0, b""))

        Thread(target=pick_up, daemon=True).start()
        with suppress(OSError):
            for due, data in iter(on_the_way.get, (0, b"")):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)


class _Connection(BaseRequestHandler):
    server: Network

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.port)) as far:
            Thread(target=self.server.carry, args=(self.request, far), daemon=True).start()
            self.server.carry(far, self.request)
