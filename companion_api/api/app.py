"""The app factory."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from flask import Flask
from werkzeug.routing import BaseConverter

from companion_api import limits
from companion_api.api import contents, logbook
from companion_api.api.context import EXTENSION, Services
from companion_api.api.crowding import StreamPlaces, WrongCodes
from companion_api.api.game_api import GameApi
from companion_api.api.games import GAMES
from companion_api.api.guards import register_guards
from companion_api.api.offered import document_games
from companion_api.api.problems import register_problems
from companion_api.api.site import Site
from companion_api.api.smorest import Api
from companion_api.api.tables import owning, playing, seats, watching
from companion_api.storage.database import Database
from companion_api.tables.logbook.format_1 import recognise_rows
from companion_api.tables.rivals import Rivals
from companion_api.tables.room import Room
from companion_api.words.languages import languages

ABOUT = (
    "An unofficial companion for {games}. A token stands for one phone at one table. "
    "`you.decisions` lists every legal move, so a client needs no rules. Errors are RFC 9457 problem details."
)


class _Code(BaseConverter):
    """A table's code, in any letter case."""

    def to_python(self, value: str) -> str:
        return value.strip().upper()


class _Number(BaseConverter):
    regex = r"[0-9]{1,9}"

    def to_python(self, value: str) -> int:
        return int(value)


def _documented(**schema: Any) -> Any:
    return lambda converter: schema


def create_api(
    data: Path, site: Site, streams: int = limits.WSGI_STREAMS, games: Iterable[GameApi] = GAMES.values()
) -> Flask:
    """The API alone, over the database in the folder `data`, with at most `streams` open at once."""
    app = Flask(__name__, static_folder=None)
    app.config.update(API_TITLE="Table Companion", API_VERSION="1", OPENAPI_VERSION="3.1.0")
    app.url_map.converters.update(code=_Code, number=_Number)
    app.url_map.merge_slashes = False
    offered = {each.game.id: each for each in games}
    room = Room(Database(data), {game_id: each.game for game_id, each in offered.items()})
    recognise_rows(room.database, room.games.values())
    spoken = languages(*(each.words for each in offered.values()))
    app.extensions[EXTENSION] = Services(
        room, Rivals(room), site, offered, spoken, StreamPlaces(streams), WrongCodes()
    )
    register_guards(app)
    app.register_blueprint(contents.blueprint)

    about = ABOUT.format(games=" and ".join(game.name for game in room.games.values()))
    api = Api(app, spec_kwargs={"info": {"description": about}})
    document_games(api, offered)
    register_problems(app)
    api.register_converter(_Code, _documented(type="string", examples=["K7M2QX"]))
    api.register_converter(_Number, _documented(type="integer", minimum=1, maximum=999_999_999))
    of_games = [blueprint for each in offered.values() for blueprint in each.blueprints]
    of_tables = (playing.blueprint, seats.blueprint, watching.blueprint, owning.blueprint)
    for blueprint in (*of_tables, *logbook.BLUEPRINTS, *of_games):
        api.register_blueprint(blueprint)
    return app


def create_app(
    data: Path, site: Site, streams: int = limits.WSGI_STREAMS, games: Iterable[GameApi] = GAMES.values()
) -> Flask:
    """The API and the page."""
    # Imported here because its compressors are native code, which the API alone does without.
    from companion_api.api.page import register_page

    app = create_api(data, site, streams, games)
    register_page(app, services(app).games.values())
    return app


def services(app: Flask) -> Services:
    found: Services = app.extensions[EXTENSION]
    return found
