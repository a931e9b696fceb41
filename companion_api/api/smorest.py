"""flask-smorest, adapted in this one place: strict bodies, problem details, unions and tokens."""

import threading
from collections.abc import Callable
from functools import cache, partial, wraps
from typing import Any, NoReturn, TypeVar, cast

import flask_smorest
from flask import Flask, Response, json
from marshmallow import RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser

from companion_api.api.body import request_json
from companion_api.api.fields import AnyOf
from companion_api.api.problems import MEDIA_TYPE, ProblemSchema
from companion_api.games.contract import Json

View = TypeVar("View", bound=Callable[..., Any])
PREFIX = "/api/v1"
SECURITY: dict[str, list[Json]] = {
    "anyone": [],
    "onlooker": [{}, {"phone": []}],
    "phone": [{"phone": []}],
    "owner": [{"owner": []}],
    "phone or owner": [{"phone": []}, {"owner": []}],
    "sheet or owner": [{"sheet": []}, {"owner": []}],
}
IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat gets the first outcome. 16 characters or more where the answer is a new token.",
    "schema": {"type": "string", "pattern": "^[!-~]{1,200}$"},
}


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()


class _Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION = FlaskParser.DEFAULT_UNKNOWN_BY_LOCATION | {"query": RAISE}

    def parse(self, argmap: Any, *args: Any, **kwargs: Any) -> Any:
        """Given a class, webargs would make a new schema for every request."""
        return super().parse(_instance(argmap), *args, **kwargs)

    def load_json(self, req: Any, schema: Schema) -> Any:
        return request_json()

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        # webargs files the messages under their location, which the player never wrote.
        raise ValidationError(next(iter(cast(Json, error.messages).values())))


def _without_body(view: Callable[..., Any]) -> Callable[..., Any]:
    """A field sent to a call that takes none is refused, since its sender expects it to count."""

    @wraps(view)
    def checked(*args: Any, **kwargs: Any) -> Any:
        Schema().load(request_json())
        return view(*args, **kwargs)

    return checked


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = _Parser()

    def __init__(self, name: str, description: str) -> None:
        super().__init__(name, __name__, url_prefix=PREFIX, description=description)

    def register_views_in_doc(self, api: "Api", *args: Any, **kwargs: Any) -> None:
        api.undocumented.append(partial(super().register_views_in_doc, api, *args, **kwargs))

    def call(
        self,
        route: str,
        who: str,
        answer: type[Schema] | str | None,
        body: type[Schema] | None = None,
        query: type[Schema] | None = None,
        status: int = 200,
        changes: bool | None = None,
        file: type[Schema] | None = None,
    ) -> Callable[[View], View]:
        """Adds a route such as "POST /tables", and documents it.

        `who` only documents the token: the view checks it. `answer` is a schema, or a file's media type.
        The view gets the loaded `body`, then the loaded `query`, then its path's parts by name.
        `file` documents a body that the view reads and checks itself.
        """
        method, path = route.split()
        keyed = method != "GET" if changes is None else changes
        if keyed and query:
            raise ValueError(f"{route} changes something, so it takes a body and no query.")

        def decorate(view: View) -> View:
            # `parameters` given here would replace the query's, even as an empty list.
            notes: Json = {"parameters": [IDEMPOTENCY_KEY]} if keyed else {}
            if file and not body:
                notes["requestBody"] = {"required": True, "content": {"application/json": {"schema": file}}}
            wrapped = self.doc(operationId=view.__name__, security=SECURITY[who], **notes)(view)
            if query:
                wrapped = self.arguments(query, location="query")(wrapped)
            if body:
                needed = any(field.required for field in _instance(body).fields.values())
                wrapped = self.arguments(body, required=needed)(wrapped)
            elif method != "GET" and not file:
                wrapped = _without_body(wrapped)
            # Last, because each decorator keeps a deep copy of all that those before it described.
            if isinstance(answer, str):
                wrapped = self.response(status, {"type": "string"}, content_type=answer)(wrapped)
            else:
                wrapped = self.response(status, answer)(wrapped)
            self.route(path, methods=[method])(wrapped)
            return view

        return decorate


def _union(converter: Any, field: Any, ret: Json, **kwargs: Any) -> Json:
    if not isinstance(field, AnyOf):
        return {}
    ret.pop("type", None)
    shapes = [converter.field2property(shape) for shape in field.shapes]
    return {"oneOf" if field.tag else "anyOf": shapes + ([{"type": "null"}] if field.allow_none else [])}


class Api(flask_smorest.Api):
    ERROR_SCHEMA = ProblemSchema
    DEFAULT_RESPONSE_CONTENT_TYPE = "application/json"

    def __init__(self, app: Flask, **kwargs: Any) -> None:
        """It registers a handler for HTTP errors, which `register_problems` must then replace."""
        super().__init__(app, **kwargs)
        # Described only when first asked for: it takes megabytes, and players never ask.
        self.undocumented: list[Callable[[], None]] = []
        self._documenting = threading.Lock()
        self._describe_shared_parts()
        app.add_url_rule("/openapi.json", "openapi", self._document)

    def _document(self) -> Response:
        with self._documenting:
            while self.undocumented:
                self.undocumented.pop(0)()
        return Response(
            json.dumps(self.spec.to_dict(), indent=2, sort_keys=False), mimetype="application/json"
        )

    def _describe_shared_parts(self) -> None:
        self.ma_plugin.converter.add_attribute_function(_union)
        for scheme, about in (
            ("phone", "One phone at one table."),
            ("owner", "From the owner's link."),
            ("sheet", "Given to whoever adds a custom sheet."),
        ):
            self.spec.components.security_scheme(
                scheme, {"type": "http", "scheme": "bearer", "description": about}
            )
        for name, about in (
            ("DEFAULT_ERROR", "A refusal."),
            ("UNPROCESSABLE_ENTITY", "Wrong in shape or by the rules."),
        ):
            response = {"description": about, "content": {MEDIA_TYPE: {"schema": ProblemSchema}}}
            # Lazy like flask-smorest's own, which would otherwise take its place at the first reference.
            self.spec.components.response(name, response, lazy=True)
        # Python 3.13 renamed the status.
        self.spec.components.response("UNPROCESSABLE_CONTENT", response, lazy=True)
