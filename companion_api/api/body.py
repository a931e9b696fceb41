"""Reads a request's JSON within the limits, whatever its Unicode encoding."""

import json
from collections.abc import Callable
from typing import Any, NoReturn

from flask import g, request

from companion_api import limits
from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem

_CONTAINERS = (dict, list)


class Malformed(Refusal):
    """Not JSON at all, as against JSON of the wrong shape."""


class TooLarge(Refusal):
    def __init__(self, limit: int) -> None:
        said = "file-too-large" if limit > limits.BODY_BYTES else "body-too-large"
        super().__init__(Problem.BODY_TOO_LARGE, Message(said, limit=limit // 1024))


class HeadersTooLarge(Refusal):
    """Refused before the request is whole."""


class TooSlow(Refusal):
    """A request that was begun and not finished."""


def _refuse_constant(word: str) -> NoReturn:
    raise Malformed(Problem.NOT_JSON, Message("json-not-a-number", word=word))


def _too_deep(value: Any, levels: int = limits.JSON_DEPTH) -> bool:
    for child in value.values() if type(value) is dict else value if type(value) is list else ():
        if levels == 1 or (type(child) in _CONTAINERS and _too_deep(child, levels - 1)):
            return True
    return False


def parse_json(data: bytes, fraction: Callable[[str], float] = float) -> Any:
    too_deep = Message("json-too-deep", limit=limits.JSON_DEPTH)
    if data.count(b"[") + data.count(b"{") > limits.JSON_CONTAINERS:
        detail = Message("json-too-many-parts", limit=limits.JSON_CONTAINERS)
        raise Malformed(Problem.TOO_MANY_PARTS, detail)
    if data.count(b",") > limits.JSON_VALUES:
        raise Malformed(Problem.TOO_MANY_PARTS, Message("json-too-many-values", limit=limits.JSON_VALUES))
    try:
        value = json.loads(data, parse_float=fraction, parse_constant=_refuse_constant)
    except RecursionError as error:
        raise Malformed(Problem.TOO_DEEP, too_deep) from error
    except json.JSONDecodeError as error:
        detail = Message("json-broken", line=error.lineno, column=error.colno)
        raise Malformed(Problem.NOT_JSON, detail) from error
    except UnicodeDecodeError as error:
        raise Malformed(Problem.NOT_JSON, Message("json-not-text")) from error
    except ValueError as error:
        raise Malformed(Problem.NOT_JSON, Message("json-long-number")) from error
    if _too_deep(value):
        raise Malformed(Problem.TOO_DEEP, too_deep)
    return value


def json_of(body: bytes) -> Any:
    """A request with no body has sent an empty object."""
    return parse_json(body) if body else {}


def request_bytes() -> bytes:
    data = request.get_data()
    # werkzeug cuts a chunked body off at the limit, and objects only to a further read.
    if request.content_length is None:
        request.stream.read(1)
    return data


def request_json() -> Any:
    if "json_body" not in g:
        g.json_body = json_of(request_bytes())
    return g.json_body
