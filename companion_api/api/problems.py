"""Every error as RFC 9457 problem details."""

import json
from collections.abc import Iterator
from typing import Any

from flask import Flask, Response, abort, request
from marshmallow import INCLUDE, Schema, ValidationError
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge

from companion_api.api import fields
from companion_api.api.body import HeadersTooLarge, Malformed, TooLarge, TooSlow
from companion_api.api.context import english, language
from companion_api.games.contract import Json, NotNow, NotYours, Refusal
from companion_api.message import Message, Text
from companion_api.problem import Problem
from companion_api.storage.database import StorageTrouble
from companion_api.tables.encoding import encode, worded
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
# Named here, since Python's own names for the statuses change between versions.
HTTP_PROBLEMS = {
    404: (Problem.NOT_FOUND, Message("http-not-found")),
    405: (Problem.METHOD_NOT_ALLOWED, None),
    412: (Problem.PRECONDITION_FAILED, None),
    416: (Problem.REQUESTED_RANGE_NOT_SATISFIABLE, None),
}


class ProblemSchema(Schema):
    class Meta:
        unknown = INCLUDE  # some problems add facts, such as `link_choices` or `errors`

    type = fields.text(about="Stable: `/problems/` and the rule.", example="/problems/circle-filled")
    title = fields.text(example="Circle filled")
    status = fields.integer(400, 599, example=422)
    detail = fields.text(example="That circle is already filled. Pick an empty one.")


def _named(kind: Problem) -> Json:
    return {"type": f"/problems/{kind.slug}", "title": Message(f"problem-{kind.slug}")}


def _problem(
    status: int, kind: Problem, detail: Text, reader: Language, facts: Json | None = None
) -> Response:
    body = (facts or {}) | _named(kind) | {"status": status, "detail": detail}
    # As ASCII, since it may quote broken Unicode from the request.
    response = Response(json.dumps(worded(body, reader)), status, content_type=MEDIA_TYPE)
    if facts and "retry_after" in facts:
        response.headers["Retry-After"] = facts["retry_after"]
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def server_error(reader: Language) -> Response:
    return _problem(500, Problem.INTERNAL_SERVER_ERROR, Message("http-server-error"), reader)


def problem_of(error: Refusal | StorageTrouble | ValidationError, reader: Language | None = None) -> Response:
    reader = reader or language()
    if isinstance(error, ValidationError):
        return _invalid(error, reader)
    if isinstance(error, StorageTrouble):
        return _problem(503, error.cause, error.detail, reader)
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    return _problem(status, error.problem, error.detail, reader, error.facts)


def _complaints(messages: Any, path: str = "") -> Iterator[Json]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = "" if key == "_schema" else f"[{key}]" if isinstance(key, int) else f".{key[:60]}"
            yield from _complaints(inner, path + step)
    elif isinstance(messages, list):
        for inner in messages:
            yield from _complaints(inner, path)
    else:
        yield {"field": path.lstrip(".") or "body", "detail": messages}


def _invalid(error: ValidationError, reader: Language) -> Response:
    errors = list(_complaints(error.messages))[:20]
    faults = [Message("field-fault", field=each["field"], fault=each["detail"]) for each in errors[:5]]
    detail = Message("field-faults", faults=faults)
    return _problem(422, Problem.INVALID_REQUEST, detail, reader, {"errors": errors})


def _http(error: HTTPException) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        return problem_of(TooLarge(request.max_content_length or 0))
    if isinstance(error, InternalServerError):
        return server_error(language())
    kind, detail = HTTP_PROBLEMS.get(error.code or 500, (Problem.BAD_REQUEST, None))
    response = _problem(error.code or 500, kind, detail or error.description or error.name, language())
    response.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
    return response


def describe_problem(slug: str) -> Response:
    kind = next((each for each in Problem if each.slug == slug), None) or abort(404)
    response = Response(
        encode(_named(kind) | {"description": kind.value}, english()), mimetype="application/json"
    )
    response.headers["Content-Language"] = english().tag
    return response


def register_problems(app: Flask) -> None:
    app.add_url_rule("/problems/<slug>", view_func=describe_problem)
    app.register_error_handler(HTTPException, _http)
    app.register_error_handler(ValidationError, problem_of)
    app.register_error_handler(Refusal, problem_of)
    app.register_error_handler(StorageTrouble, problem_of)
