"""Serves the page and the API reference: gzipped once, and only revalidated after that."""

import gzip
import hashlib
import re
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.security import safe_join

from companion_api.bundled import WEB

blueprint = Blueprint("page", __name__)
# Not left to `mimetypes`: some Windows registries call a script text/plain, and browsers then refuse it.
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".ftl": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
}
SCREENS = ["/", "/rules", "/logbook"]
SCREENS += [f"/{part}/<path:rest>" for part in ("t", "new", "parks", "trek12", "rules", "logbook")]


_COMMENT_LINES = re.compile(rb"^[ \t]*(?://[^\n]*|/\*(?:(?!\*/).)*\*/\r?)$", re.MULTILINE | re.DOTALL)


def without_comments(source: bytes) -> bytes:
    """Drops comments that have lines of their own, which phones need not download. Line numbers are kept."""
    return _COMMENT_LINES.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)


@dataclass(frozen=True)
class _File:
    gzipped: bytes
    etag: str


@lru_cache(maxsize=256)
def _read(path: Path, modified: int) -> _File:
    content = path.read_bytes()
    if path.suffix in (".js", ".css") and path.is_relative_to(WEB) and path.parent.name != "vendor":
        content = without_comments(content)
    return _File(gzip.compress(content, mtime=0), hashlib.sha256(content).hexdigest()[:16])


def _send(folder: Path, name: str) -> Response:
    joined = None if "\0" in name or len(name) > 200 else safe_join(str(folder), name)
    if joined is None or (path := Path(joined)).suffix not in MEDIA_TYPES or not path.is_file():
        abort(404)
    file = _read(path, path.stat().st_mtime_ns)
    # Safari plays a video only if it can ask for a range of it.
    ranged = MEDIA_TYPES[path.suffix].startswith("video/")
    packed = request.accept_encodings.quality("gzip") > 0 and not ranged
    content = file.gzipped if packed else gzip.decompress(file.gzipped)
    response = Response(content, content_type=MEDIA_TYPES[path.suffix])
    response.headers.update({"Cache-Control": "no-cache", "Vary": "Accept-Encoding"})
    if packed:
        response.headers["Content-Encoding"] = "gzip"
    response.set_etag(file.etag, weak=True)
    response.make_conditional(request, accept_ranges=ranged, complete_length=response.content_length)
    return response


def index(rest: str = "") -> Response:
    """The page finds its own screen from the path."""
    return _send(WEB, "index.html")


for screen in SCREENS:
    blueprint.add_url_rule(screen, view_func=index)


@blueprint.get("/web/<path:name>")
def static_file(name: str) -> Response:
    return _send(WEB, name)


@blueprint.get("/docs")
def api_reference() -> Response:
    return _send(WEB, "reference/index.html")


@blueprint.get("/docs/<name>")
def swagger_ui(name: str) -> Response:
    package = find_spec("flask_swagger_ui")
    if package is None or package.origin is None or not name.startswith("swagger-ui"):
        abort(404)
    return _send(Path(package.origin).parent / "dist", name)
