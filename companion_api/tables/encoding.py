"""Views and entries as JSON: with their messages put into words for a reader, or kept as data."""

import json
from collections.abc import Callable
from typing import Any, Protocol

from companion_api.games.shapes import written
from companion_api.message import Message, Text


class Reader(Protocol):
    """A language, as `api` hands it down."""

    tag: str

    def text(self, text: Text) -> str: ...

    def knows(self, stored: object) -> bool:
        """Whether an untrusted value is a message that can be put into words."""


def _dumped(value: object, message_as: Callable[[Message], object]) -> str:
    def plain(item: object) -> object:
        return message_as(item) if isinstance(item, Message) else written(item)

    return json.dumps(value, default=plain, ensure_ascii=False, check_circular=False, separators=(",", ":"))


def encode(value: object, reader: Reader) -> bytes:
    return _dumped(value, reader.text).encode()


def worded(value: object, reader: Reader) -> Any:
    """As a client of that language would receive it."""
    return json.loads(_dumped(value, reader.text))


def stored(value: object) -> str:
    return _dumped(value, lambda message: {"id": message.id, "values": message.values})
