"""Every error as RFC 9457 problem details."""

import json
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, request
from marshmallow import INCLUDE, Schema, ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from companion_api.api import fields
from companion_api.api.body import HeadersTooLarge, Malformed, TooLarge, TooSlow
from companion_api.api.context import language
from companion_api.games.contract import Json, NotNow, NotYours, Refusal
from companion_api.storage.database import StorageTrouble
from companion_api.tables.encoding import worded
from companion_api.tables.refusals import NotFound, NoToken, OverLimit, Unreadable
from companion_api.words.language import Language

MEDIA_TYPE = "application/problem+json"
STATUSES: dict[type[Refusal], int] = {
    Malformed: 400,
    NoToken: 401,
    NotYours: 403,
    NotFound: 404,
    TooSlow: 408,
    NotNow: 409,
    TooLarge: 413,
    OverLimit: 429,
    HeadersTooLarge: 431,
    Unreadable: 500,
    Refusal: 422,
}


class Problem(Schema):
    class Meta:
        unknown = INCLUDE  # some problems add facts, such as `link_choices` or `errors`

    type = fields.text(about="Stable: `/problems/` and the rule.", example="/problems/circle-filled")
    title = fields.text(example="Circle filled")
    status = fields.integer(400, 599, example=422)
    detail = fields.text(example="That circle is already filled. Pick an empty one.")


def problem(status: int, rule: str, detail: str, facts: Json | None = None) -> Response:
    title = rule.replace("-", " ").capitalize()
    body = {"type": f"/problems/{rule}", "title": title, "status": status, "detail": detail}
    response = Response(json.dumps((facts or {}) | body), status, content_type=MEDIA_TYPE)
    if facts and "retry_after" in facts:
        response.headers["Retry-After"] = facts["retry_after"]
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def problem_of(error: Refusal | StorageTrouble, reader: Language | None = None) -> Response:
    reader = reader or language()
    if isinstance(error, StorageTrouble):
        return problem(503, error.cause, reader.text(error.detail))
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    return problem(status, error.rule, reader.text(error.detail), worded(error.facts, reader))


def _complaints(messages: Any, path: str = "") -> Iterator[Json]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = "" if key == "_schema" else f"[{key}]" if isinstance(key, int) else f".{key[:60]}"
            yield from _complaints(inner, path + step)
    elif isinstance(messages, list):
        for inner in messages:
            yield from _complaints(inner, path)
    else:
        yield {"field": path.lstrip(".") or "body", "detail": str(messages)}


def _invalid(error: ValidationError) -> Response:
    errors = list(_complaints(error.messages))[:20]
    detail = " ".join(f"{each['field']}: {each['detail']}" for each in errors[:5])
    return problem(422, "invalid-request", detail, {"errors": errors})


def _http(error: HTTPException) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        return problem_of(TooLarge(request.max_content_length or 0))
    status = HTTPStatus(error.code or 500)
    response = problem(status, status.phrase.lower().replace(" ", "-"), error.description or status.phrase)
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def register_problems(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http)
    app.register_error_handler(ValidationError, _invalid)
    app.register_error_handler(Refusal, problem_of)
    app.register_error_handler(StorageTrouble, problem_of)
