"""Reads a request's JSON within the limits, whatever its Unicode encoding."""

import json
from typing import Any, NoReturn

from flask import g, request

from companion_api import limits
from companion_api.games.contract import Refusal


class Malformed(Refusal):
    """Not JSON at all, as against JSON of the wrong shape."""


class TooLarge(Refusal):
    def __init__(self, limit: int) -> None:
        super().__init__("body-too-large", f"The body is over the limit of {limit // 1024:,} KiB.")


class HeadersTooLarge(Refusal):
    """Refused before the request is whole."""


class TooSlow(Refusal):
    """A request that was begun and not finished."""


def _refuse_constant(word: str) -> NoReturn:
    raise Malformed("not-json", f"{word} is not a JSON number.")


def _too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(limits.JSON_DEPTH):
        containers = [
            it.values() if isinstance(it, dict) else it for it in level if isinstance(it, dict | list)
        ]
        if not (level := [child for container in containers for child in container]):
            return False
    return True


def parse_json(data: bytes) -> Any:
    too_deep = f"The JSON is nested beyond the limit of {limits.JSON_DEPTH} levels."
    if data.count(b"[") + data.count(b"{") > limits.JSON_CONTAINERS:
        detail = f"The JSON is over the limit of {limits.JSON_CONTAINERS:,} lists and objects."
        raise Malformed("too-many-parts", detail)
    try:
        value = json.loads(data, parse_constant=_refuse_constant)
    except RecursionError as error:
        raise Malformed("too-deep", too_deep) from error
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Malformed("not-json", f"This is not JSON, or it is cut off: {error.msg} at {place}.") from error
    except UnicodeDecodeError as error:
        raise Malformed("not-json", "This is not UTF-8 or UTF-16 text, or it is cut off.") from error
    except ValueError as error:
        raise Malformed("not-json", "The JSON holds a number with too many digits.") from error
    if _too_deep(value):
        raise Malformed("too-deep", too_deep)
    return value


def request_json() -> Any:
    """The body, or an empty object if there is none."""
    if "json_body" not in g:
        data = request.get_data()
        # werkzeug cuts a chunked body off at the limit, and objects only to a further read.
        if request.content_length is None:
            request.stream.read(1)
        g.json_body = parse_json(data) if data else {}
    return g.json_body
