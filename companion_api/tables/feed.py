"""What one open stream has yet to be told. Both the ASGI and the WSGI stream send this."""

from companion_api.tables.encoding import Reader
from companion_api.tables.table import Table
from companion_api.tables.views import shared_json, you_json

HEARTBEAT = b": alive\n\n"
HEARTBEAT_SECONDS = 5.0
HEADERS = {"Content-Type": "text/event-stream", "Cache-Control": "no-store", "X-Accel-Buffering": "no"}


class Feed:
    def __init__(self, phone: str | None, reader: Reader) -> None:
        self._phone = phone
        self._reader = reader
        self._version = 0
        self._join_url = ""
        self._you = b""

    def catch_up(self, table: Table, join_url: str) -> bytes:
        """The messages that bring the stream to this version and address. Empty if it is there."""
        if table.version < self._version or (table.version, join_url) == (self._version, self._join_url):
            return b""
        self._version, self._join_url = table.version, join_url
        shared, you = shared_json(table, join_url, self._reader), you_json(table, self._phone, self._reader)
        if you == self._you:
            return b"event: table\nid: %d\ndata: %b\n\n" % (table.version, shared)
        self._you = you
        # The comment lets a page draw the two messages as one, however the network splits them.
        pair = b"event: table\nid: %d\n: you follows\ndata: %b\n\nevent: you\ndata: %b\n\n"
        return pair % (table.version, shared, you)
