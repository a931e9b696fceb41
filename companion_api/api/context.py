"""What a route needs from the app and from the request."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from flask import Response, current_app, request
from werkzeug.datastructures import Headers
from werkzeug.http import parse_accept_header

from companion_api.api.body import request_json
from companion_api.api.crowding import StreamPlaces, WrongCodes
from companion_api.api.site import Site
from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables import tokens, views
from companion_api.tables.encoding import encode
from companion_api.tables.idempotency import Caller
from companion_api.tables.refusals import NoToken
from companion_api.tables.rivals import Rivals
from companion_api.tables.room import Room
from companion_api.tables.table import Table
from companion_api.words.language import Language
from companion_api.words.languages import Languages

if TYPE_CHECKING:
    from companion_api.api.game_api import GameApi

EXTENSION = "table_companion"
# In the WSGI environment where there are no threads: takes an iterator, whose steps are run between requests.
DEFER = "table_companion.defer"
_MEDIA_TYPES = {"csv": "text/csv; charset=utf-8", "json": "application/json", "zip": "application/zip"}
_KEY = re.compile(r"[!-~]{1,200}")


@dataclass(frozen=True)
class Services:
    room: Room
    rivals: Rivals
    site: Site
    games: Mapping[str, "GameApi"]
    languages: Languages
    stream_places: StreamPlaces
    wrong_codes: WrongCodes

    def language(self, accepted: str | None) -> Language:
        """For an `Accept-Language` header."""
        return self.languages.pick(tag for tag, quality in parse_accept_header(accepted) if quality)


def current() -> Services:
    return cast(Services, current_app.extensions[EXTENSION])


def room() -> Room:
    return current().room


def site() -> Site:
    return current().site


def language() -> Language:
    return current().language(request.headers.get("Accept-Language"))


def english() -> Language:
    """For files, which are the same whoever asks."""
    return current().languages.english


def bearer(header: str | None) -> str | None:
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise NoToken(Problem.MALFORMED_TOKEN, Message("malformed-token"))
    return token.strip()


def token() -> str | None:
    return bearer(request.headers.get("Authorization"))


def caller(body: object = None) -> Caller:
    """`body` stands for the request's own, where the route has read that itself."""
    return caller_of(
        request.method, request.path, request.headers, request_json if body is None else lambda: body
    )


def caller_of(method: str, path: str, headers: Headers, body: Callable[[], object]) -> Caller:
    sent, key = bearer(headers.get("Authorization")), headers.get("Idempotency-Key")
    if key is None:
        return Caller(sent)
    if not _KEY.fullmatch(key):
        raise Refusal(Problem.MALFORMED_KEY, Message("malformed-key"))
    # A table's code may be typed in any case. Stored fingerprints rest on this very layout.
    content = [method, path.upper(), body()]
    text = json.dumps(content, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return Caller(sent, key, text.encode(errors="surrogatepass"))


def viewer(table: Table, sent: str | None) -> str | None:
    """The phone that is looking, or None for an onlooker. A wrong token is refused, not ignored."""
    if sent is None:
        return None
    phone = tokens.token_hash(sent)
    table.actor(phone)
    return phone


def json_response(value: object, status: int = 200) -> Response:
    return Response(encode(value, language()), status, content_type="application/json")


def download(content: bytes, name: str) -> Response:
    media_type = _MEDIA_TYPES[name.rpartition(".")[2]]
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Content-Language": english().tag}
    return Response(content, content_type=media_type, headers=headers)


def with_rival_caught_up(table: Table) -> Table:
    return current().rivals.caught_up(table, request.environ.get(DEFER))


def view_response(table: Table, phone: str | None, status: int = 200, token: str | None = None) -> Response:
    table = with_rival_caught_up(table)
    body = views.view_json(table, site().join_url(table), phone, language(), token)
    return Response(body, status, content_type="application/json")
