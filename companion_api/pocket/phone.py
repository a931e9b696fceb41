"""The API on one phone. Requests come one at a time, and streams are fed from each commit."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from flask import Response
from werkzeug.datastructures import Headers
from werkzeug.test import create_environ, run_wsgi_app

from companion_api.api.app import create_api, services
from companion_api.api.context import DEFER, bearer, viewer
from companion_api.api.problems import problem_of
from companion_api.api.site import Site
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage.database import StorageTrouble
from companion_api.tables import feed
from companion_api.tables.table import Table

# What the page sends for the owner's token, which it cannot know before the database is open.
OWNER = "this-phone"
_STREAM = re.compile(r"(/api/v1/tables/([^/]+))/events")
# The server's own sentences speak of disks, folders and backups.
_STORAGE = {
    Problem.DISK_FULL: Message("pocket-storage-full"),
    Problem.DATABASE_UNWRITABLE: Message("pocket-storage-full"),
    Problem.DATABASE_DAMAGED: Message("pocket-storage-damaged"),
}

Tell = Callable[[bytes], None]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes | None  # None for a stream that has been opened


def _storage_problem(trouble: StorageTrouble) -> Response:
    return problem_of(StorageTrouble(trouble.cause, _STORAGE.get(trouble.cause, trouble.detail)))


class Phone:
    def __init__(self, data: Path, address: str) -> None:
        """`address` is the page's, up to a screen's path."""
        self._app = create_api(data, Site(lambda: [address]))
        self._app.register_error_handler(StorageTrouble, _storage_problem)
        self._services = services(self._app)
        self._streams: dict[int, ExitStack] = {}
        self._deferred: deque[Iterator[object]] = deque()

    def prepare(self, language: str) -> None:
        """Reads its catalogues now, so that the first tap does not wait for that."""
        self._services.language(language).text(_STORAGE[Problem.DISK_FULL])

    def answer(
        self,
        number: int,
        method: str,
        path: str,
        sent: Mapping[str, str],
        body: bytes | memoryview,
        tell: Tell,
    ) -> Answer:
        """A stream goes to `tell` until it is closed by its `number`. Empty bytes say that it has ended."""
        headers = Headers(sent)
        if headers.get("Authorization") == f"Bearer {OWNER}":
            headers["Authorization"] = f"Bearer {self._services.room.owner_token}"
        if method != "GET" or not (stream := _STREAM.fullmatch(path)):
            return self._call(method, path, headers, bytes(body))
        # A stream is refused just when its view is.
        if (view := self._call("GET", stream[1], headers, b"")).status != 200:
            return view
        self._streams[number] = self._watch(self._services.room.table(stream[2].upper()), headers, tell)
        return Answer(200, list(feed.HEADERS.items()), None)

    def close(self, number: int) -> None:
        if stream := self._streams.pop(number, None):
            stream.close()

    def work(self) -> bool:
        """Runs one step of the deferred work, and says whether more is left. Work that raises is dropped."""
        if self._deferred:
            steps = self._deferred.popleft()
            for _ in steps:
                self._deferred.append(steps)
                break
        return bool(self._deferred)

    def _defer(self, steps: Iterable[object]) -> None:
        self._deferred.append(iter(steps))

    def _call(self, method: str, path: str, headers: Headers, body: bytes) -> Answer:
        environ = create_environ(path, method=method, headers=headers, data=body)
        environ[DEFER] = self._defer
        parts, status, answered = run_wsgi_app(self._app, environ, buffered=True)
        return Answer(int(status[:3]), answered.to_wsgi_list(), b"".join(parts))

    def _watch(self, watched: Table, headers: Headers, tell: Tell) -> ExitStack:
        phone = viewer(watched, bearer(headers.get("Authorization")))
        stream = feed.Feed(phone, self._services.language(headers.get("Accept-Language")))

        def changed(table: Table) -> None:
            if table.code == watched.code and (
                news := stream.catch_up(table, self._services.site.join_url(table))
            ):
                tell(news)

        def deleted(code: str) -> None:
            if code == watched.code:
                tell(b"")

        changed(watched)
        listening = ExitStack()
        listening.enter_context(self._services.room.listening(changed, deleted))
        return listening
