"""What a route needs from the app and from the request."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import orjson
from flask import Response, current_app, request

from companion_api.api.body import request_json
from companion_api.api.crowding import StreamPlaces, WrongCodes
from companion_api.api.site import Site
from companion_api.games.contract import Refusal
from companion_api.tables import tokens, views
from companion_api.tables.idempotency import Caller
from companion_api.tables.refusals import NoToken
from companion_api.tables.room import Room
from companion_api.tables.table import Table

EXTENSION = "table_companion"
_KEY = re.compile(r"[!-~]{1,200}")


@dataclass(frozen=True)
class Services:
    room: Room
    site: Site
    stream_places: StreamPlaces
    wrong_codes: WrongCodes


def current() -> Services:
    return cast(Services, current_app.extensions[EXTENSION])


def room() -> Room:
    return current().room


def site() -> Site:
    return current().site


def bearer(header: str | None) -> str | None:
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise NoToken("malformed-token", "Send the token as `Authorization: Bearer …`.")
    return token.strip()


def token() -> str | None:
    return bearer(request.headers.get("Authorization"))


def caller_of(
    sent: str | None, key: str | None, method: str, path: str, body: Callable[[], object]
) -> Caller:
    if key is None:
        return Caller(sent)
    if not _KEY.fullmatch(key):
        raise Refusal("malformed-key", "An Idempotency-Key is 1 to 200 visible ASCII characters.")
    # A table's code may be typed in any case.
    content = [method, path.upper(), body()]
    try:
        return Caller(sent, key, orjson.dumps(content, option=orjson.OPT_SORT_KEYS))
    except orjson.JSONEncodeError:  # a huge number or broken text, which a schema has yet to refuse
        return Caller(sent, key, json.dumps(content, sort_keys=True).encode())


def caller() -> Caller:
    return caller_of(
        token(), request.headers.get("Idempotency-Key"), request.method, request.path, request_json
    )


def viewer(table: Table, sent: str | None) -> str | None:
    """The phone that is looking, or None for an onlooker. A wrong token is refused, not ignored."""
    if sent is None:
        return None
    phone = tokens.token_hash(sent)
    table.actor(phone)
    return phone


def json_response(value: object, status: int = 200) -> Response:
    return Response(views.encode(value), status, content_type="application/json")


def download(content: bytes, name: str) -> Response:
    media_type = "text/csv; charset=utf-8" if name.endswith(".csv") else "application/json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, content_type=media_type, headers=headers)


def view_response(table: Table, phone: str | None, status: int = 200, token: str | None = None) -> Response:
    body = views.view_json(table, site().join_url(table), phone, token)
    return Response(body, status, content_type="application/json")
