"""What holds for every request and answer, whatever the route."""

from flask import Flask, Response, request

from companion_api import limits
from companion_api.api.context import Services, bearer, current, language, site
from companion_api.api.crowding import client_address
from companion_api.api.origins import origin_of
from companion_api.api.site import Site
from companion_api.games.contract import NotYours, Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.idempotency import Caller

IMPORTS = ("/api/v1/imports", "/api/v1/logbook/imports", "/api/v1/logbook/replacements")
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A table's address holds its code, which other sites must not learn from a link.
    "Referrer-Policy": "same-origin",
}


def secured(response: Response) -> Response:
    response.headers.extend(SECURITY_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def worded_in(response: Response, tag: str) -> Response:
    response.headers.setdefault("Content-Language", tag)
    response.headers.add("Vary", "Accept-Language")
    return response


def body_limit(path: str) -> int:
    return limits.IMPORT_BYTES if path in IMPORTS else limits.BODY_BYTES


def require_own_site(where: Site, origin: str | None, host: str | None) -> None:
    if origin is None:
        return
    # Behind a proxy, `Host` may be the proxy's name for this server.
    ours = [f"{origin.partition('://')[0]}://{host or ''}", *where.addresses()]
    if (theirs := origin_of(origin)) is None or theirs not in map(origin_of, ours):
        raise NotYours(Problem.OTHER_SITE, Message("server-other-site"))


def require_no_guessing(services: Services, address: str, code: str, authorization: str | None) -> None:
    """Past the limit a right code is refused like a wrong one, or the refusal would tell them apart."""
    if refusal := services.wrong_codes.refusal(address):
        try:
            sent = bearer(authorization)
            if not services.room.is_owner(sent):
                services.room.table(code).actor(Caller(sent).phone)
        except Refusal:
            raise refusal from None


def _address() -> str:
    return client_address(request.remote_addr, request.headers.get("X-Forwarded-For"))


def _code() -> str | None:
    return (request.view_args or {}).get("code")


def _before() -> None:
    request.max_content_length = body_limit(request.path)
    require_own_site(site(), request.headers.get("Origin"), request.headers.get("Host"))
    if code := _code():
        require_no_guessing(current(), _address(), code, request.headers.get("Authorization"))


def _after(response: Response) -> Response:
    code = _code()
    if code and response.status_code == 404 and response.get_json()["type"] == "/problems/unknown-table":
        current().wrong_codes.count(_address(), code)
    if request.path.startswith("/api/") or response.status_code >= 400:
        worded_in(response, language().tag)
    return secured(response)


def register_guards(app: Flask) -> None:
    app.before_request(_before)
    app.after_request(_after)
