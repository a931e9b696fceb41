"""Plays a move that arrived in one piece first, and only then lets uvicorn set up its answer."""

from typing import ClassVar

from companion_api import limits
from companion_api.server.connections import Connection
from companion_api.server.moves import PATH, Moves


def connection_for(moves: Moves) -> type[Connection]:
    return type("Connection", (_EarlyMoves,), {"moves": moves})


class _EarlyMoves(Connection):
    moves: ClassVar[Moves]
    _held: bytes | None = None  # the body so far of a move that uvicorn has not been told of

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if not self.transport.is_closing():
            self._let_go()

    def on_headers_complete(self) -> None:
        if self.idle() and PATH.fullmatch(self.url.decode("latin-1")) and self.parser.get_method() == b"POST":
            self._held, self.header_bytes = b"", None
        else:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if self._held is None:
            super().on_body(body)
        else:
            self._held += body

    def on_message_complete(self) -> None:
        if self._held is not None and len(self._held) <= limits.BODY_BYTES:
            self.scope["state"]["move"] = self.moves.submit(self.url.decode(), self.headers, self._held)
        self._let_go()
        super().on_message_complete()

    def _let_go(self) -> None:
        if self._held is not None:
            body, self._held = self._held, None
            super().on_headers_complete()
            super().on_body(body)
