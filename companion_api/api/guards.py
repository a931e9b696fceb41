"""What holds for every request and answer, whatever the route."""

from urllib.parse import urlsplit

from flask import Flask, Response, request

from companion_api import limits
from companion_api.api.context import site
from companion_api.api.site import Site
from companion_api.games.contract import NotYours

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A table's address holds its code, which other sites must not learn from a link.
    "Referrer-Policy": "same-origin",
}


def body_limit(path: str) -> int:
    return limits.IMPORT_BYTES if path == "/api/v1/imports" else limits.BODY_BYTES


def require_own_site(where: Site, origin: str | None, host: str | None) -> None:
    if origin is None or origin.partition("://")[2] == host:
        return
    # Behind a proxy, `Host` may be the proxy's name for this server.
    if origin not in {"{}://{}".format(*urlsplit(address)[:2]) for address in where.addresses()}:
        raise NotYours("other-site", "A page from another site cannot use this server.")


def _before() -> None:
    request.max_content_length = body_limit(request.path)
    require_own_site(site(), request.headers.get("Origin"), request.headers.get("Host"))


def _after(response: Response) -> Response:
    response.headers.extend(SECURITY_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def register_guards(app: Flask) -> None:
    app.before_request(_before)
    app.after_request(_after)
