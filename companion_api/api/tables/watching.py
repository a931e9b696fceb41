"""Looking at a table: its view, its stream, its log and its QR code."""

import threading
import time
from collections.abc import Iterator

import qrcode
from flask import Response
from qrcode.image.svg import SvgPathFillImage

from companion_api.api.context import (
    current,
    json_response,
    language,
    room,
    site,
    token,
    view_response,
    viewer,
    with_rival_caught_up,
)
from companion_api.api.site import Site
from companion_api.api.smorest import Blueprint
from companion_api.api.tables import schemas
from companion_api.games.contract import NotNow, Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage.database import StorageTrouble
from companion_api.tables import feed, views
from companion_api.tables.refusals import NotFound
from companion_api.tables.room import Room

blueprint = Blueprint("Watching", "Open to a phone, or to an onlooker with no token.")
POLL_SECONDS = 0.1  # how soon another worker's move is noticed


@blueprint.call("GET /tables/<code:code>", "onlooker", schemas.View)
def get_view(code: str) -> Response:
    """The table as this phone sees it"""
    table = room().table(code)
    return view_response(table, viewer(table, token()))


def _messages(tables: Room, where: Site, code: str, stream: feed.Feed) -> Iterator[bytes]:
    changed, last_sent = threading.Event(), time.monotonic()
    with tables.listening(lambda table: changed.set() if table.code == code else None):
        while True:
            changed.clear()
            try:
                table = tables.table(code)
            except (Refusal, StorageTrouble):
                return  # the client learns why when it connects again
            quiet = time.monotonic() - last_sent > feed.HEARTBEAT_SECONDS
            if message := stream.catch_up(table, where.join_url(table)) or (feed.HEARTBEAT if quiet else b""):
                last_sent = time.monotonic()
                yield message
            changed.wait(POLL_SECONDS)


@blueprint.call("GET /tables/<code:code>/events", "onlooker", "text/event-stream")
def stream_events(code: str) -> Response:
    """The live stream

    Server-sent events of two kinds, each a whole replacement: `table`, the view without `you`, with
    `version` as its id; and `you`, only when that has changed. It opens with both, and may skip versions.
    A comment comes every five seconds while nothing happens.
    """
    phone = viewer(with_rival_caught_up(room().table(code)), token())
    places = current().stream_places
    places.take()
    response = Response(_messages(room(), site(), code, feed.Feed(phone, language())), headers=feed.HEADERS)
    response.call_on_close(places.give_back)
    return response


@blueprint.call("GET /tables/<code:code>/log", "onlooker", schemas.Log)
def get_log(code: str) -> Response:
    """Who did what, in readable lines"""
    table = room().table(code)
    return json_response({"entries": views.log_view(table, viewer(table, token()))})


@blueprint.call("GET /tables/<code:code>/log/<number:entry>", "anyone", schemas.ReplayView)
def get_replay_step(code: str, entry: int) -> Response:
    """A finished game as it stood after one entry, with every seat's own things"""
    table = room().table(code)
    if table.status != "finished":
        raise NotNow(Problem.NOT_FINISHED, Message("finish-before-replay"))
    if not 1 <= entry <= table.version:
        raise NotFound(Problem.NO_SUCH_ENTRY, Message("no-such-entry", last=table.version))
    return json_response(views.replay_view(table, entry, site().join_url(table)))


@blueprint.call("GET /tables/<code:code>/materials", "anyone", schemas.Materials)
def get_materials(code: str) -> Response:
    """The table's own copy of its sheets or cards"""
    table = room().table(code)
    return json_response({"materials": table.game.materials(table.state)})


def _qr_code(url: str) -> Response:
    return Response(
        qrcode.make(url, image_factory=SvgPathFillImage).to_string(), content_type="image/svg+xml"
    )


@blueprint.call("GET /qr.svg", "anyone", "image/svg+xml")
def get_server_qr_code() -> Response:
    """The server's own address as a QR code"""
    return _qr_code(site().addresses()[0])


@blueprint.call("GET /tables/<code:code>/qr.svg", "anyone", "image/svg+xml")
def get_qr_code(code: str) -> Response:
    """`join_url` as a QR code"""
    return _qr_code(site().join_url(room().table(code)))
