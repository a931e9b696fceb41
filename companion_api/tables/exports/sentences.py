"""An export holds an English sentence wherever the log holds a message, and the message beside it.

So `{"lines": [message]}` is exported as `{"lines": ["Ana joined"], "messages": {"lines": [message]}}`.
"""

import json
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any

from companion_api.games.shapes import written
from companion_api.message import Message
from companion_api.tables.encoding import Reader, stored

MESSAGES = "messages"


def _is_said(value: object) -> bool:
    items = value if isinstance(value, list | tuple) else [value]
    return any(isinstance(item, Message) for item in items)


def with_sentences(value: Any, english: Reader) -> Any:
    if isinstance(value, Message):
        return english.text(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)  # as an import reads it, so that the file is the same from every server
    if isinstance(value, list | tuple):
        return [with_sentences(item, english) for item in value]
    if is_dataclass(value):
        value = written(value)
    if not isinstance(value, dict):
        return value
    plain = {key: with_sentences(item, english) for key, item in value.items()}
    said = {key: item for key, item in value.items() if _is_said(item)}
    return plain | {MESSAGES: json.loads(stored(said))} if said else plain


def with_messages(value: Any, known: Callable[[Any], bool]) -> Any:
    """The other way. A sentence stays in English where its message is not `known` here."""
    if isinstance(value, list):
        return [with_messages(item, known) for item in value]
    if not isinstance(value, dict):
        return value

    def either(sentence: Any, message: Any) -> Any:
        if isinstance(sentence, list) and isinstance(message, list) and len(sentence) == len(message):
            return [either(*pair) for pair in zip(sentence, message, strict=True)]
        return message if isinstance(sentence, str) and known(message) else sentence

    said = value.get(MESSAGES, {})
    return {
        key: either(item, said[key]) if key in said else with_messages(item, known)
        for key, item in value.items()
        if key != MESSAGES
    }


def agrees(listed: Any, found: Any) -> bool:
    """Whether the numbers and ids that a file lists are those found. Sentences may differ."""
    if is_dataclass(found):
        found = written(found)
    if isinstance(found, dict):
        if not isinstance(listed, dict):
            return False
        # Another release may explain a result where this one says nothing, or say less.
        explained = listed.get(MESSAGES, ())
        said = {key for key, it in found.items() if _is_said(it) or (it is None and key in explained)}
        return all(agrees(listed[key], found[key]) for key in (listed.keys() & found.keys()) - said)
    if isinstance(found, list | tuple):
        return isinstance(listed, list) and len(listed) == len(found) and all(map(agrees, listed, found))
    return bool(listed == found) and isinstance(listed, bool) == isinstance(found, bool)
