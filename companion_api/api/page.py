"""Serves the page and the API reference: compressed, and only revalidated after that."""

from collections.abc import Iterable
from functools import partial
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from flask import Blueprint, Flask, Response, abort, send_from_directory
from flask_compress import Compress

from companion_api.api.game_api import GameApi
from companion_api.bundled import WEB

# Not left to `mimetypes`: some Windows registries call a script text/plain, and browsers then refuse it.
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".ftl": "text/plain",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
}
SCREENS = ("/", "/rules", "/logbook")
SCREEN_FOLDERS = ("t", "new", "rules", "logbook", "owner")


def _send(folder: Path, name: str) -> Response:
    if (media_type := MEDIA_TYPES.get(PurePosixPath(name).suffix)) is None:
        abort(404)
    response = send_from_directory(folder, name, mimetype=media_type)
    with response:
        # In one piece: a file sent in parts holds a thread for as long as its reader stalls.
        response.direct_passthrough = False
        response.set_data(response.get_data())
    return response


def _index(rest: str = "") -> Response:
    """The page finds its own screen from the path."""
    return _send(WEB, "index.html")


def _swagger_ui(name: str) -> Response:
    package = find_spec("flask_swagger_ui")
    if package is None or package.origin is None or not name.startswith("swagger-ui"):
        abort(404)
    return _send(Path(package.origin).parent / "dist", name)


def _compressed(compress: Compress, response: Response) -> Response:
    # A range counts the file's own bytes, and Safari plays a video only if it can ask for one.
    if response.status_code not in (200, 304) or response.mimetype == MEDIA_TYPES[".mp4"]:
        return response
    # A weak tag stands for every encoding, so a file that is only revalidated is not compressed first.
    response.set_etag(str(response.get_etag()[0]), weak=True)
    return compress.after_request(response)


def register_page(app: Flask, games: Iterable[GameApi]) -> None:
    folders = {each.game.id: each.page for each in games}
    page = Blueprint("page", __name__)
    for screen in (*SCREENS, *(f"/{folder}/<path:rest>" for folder in (*SCREEN_FOLDERS, *folders))):
        page.add_url_rule(screen, "index", _index)
    page.add_url_rule("/web/<path:name>", "file", partial(_send, WEB))
    for game, folder in folders.items():
        page.add_url_rule(f"/web/{game}/<path:name>", f"file_of_{game}", partial(_send, folder))
    page.add_url_rule("/docs", "reference", partial(_send, WEB, "reference/index.html"))
    page.add_url_rule("/docs/<name>", "swagger_ui", _swagger_ui)
    # Only the page is compressed. Browsers offer nothing better than gzip over plain HTTP.
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_ALGORITHM="gzip", COMPRESS_MIN_SIZE=0)
    page.after_request(partial(_compressed, Compress(app)))
    app.register_blueprint(page)
