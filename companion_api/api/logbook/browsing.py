"""The logbook's routes, which are the owner's alone."""

from collections.abc import Callable

from flask import Response

from companion_api.api.context import caller, download, english, json_response, room, token
from companion_api.api.logbook import schemas
from companion_api.api.smorest import Blueprint
from companion_api.games.contract import Json
from companion_api.storage.database import Connection
from companion_api.tables.commits import Transaction
from companion_api.tables.exports.spreadsheet import logbook_csv
from companion_api.tables.logbook import games, players, records

blueprint = Blueprint("Logbook", "Every game, player and record. It needs the token of the owner's link.")


@blueprint.before_request  # type: ignore[untyped-decorator]
def _owner_only() -> None:
    room().require_owner(token())


def _read(read: Callable[[Connection], Json]) -> Response:
    with room().database.snapshot() as connection:
        return json_response(read(connection))


def _changed(work: Callable[[Transaction], Json]) -> Response:
    return json_response(room().once(caller(), "logbook", work))


@blueprint.call("GET /logbook/games", "owner", schemas.GamesPage, query=schemas.GamesQuery)
def list_games(query: Json) -> Response:
    """A page of games, open and finished"""
    asked = query["limit"], query.get("cursor"), query.get("game"), query.get("player")
    return _read(lambda connection: games.page(connection, *asked))


@blueprint.call("DELETE /logbook/games/<code:code>", "owner", schemas.Deleted)
def delete_game(code: str) -> Response:
    """Delete a game for good

    The records reached in it go too. Those that its host entered stay.
    """
    return json_response(room().delete(code, caller()))


@blueprint.call("GET /logbook/players", "owner", schemas.Roster)
def list_players() -> Response:
    """Everyone who has taken a seat

    Names that differ only in case, spacing or Unicode form are one player.
    """
    return _read(players.roster)


@blueprint.call("GET /logbook/statistics", "owner", schemas.PlayerStatistics, query=schemas.PlayerName)
def get_statistics(query: Json) -> Response:
    """One player's plays, wins and scores"""
    return _read(lambda connection: players.statistics(connection, query["name"]))


@blueprint.call("POST /logbook/merges", "owner", schemas.Merge, body=schemas.Merge)
def merge_names(body: Json) -> Response:
    """Count one name as another, in past and later games"""
    return _changed(lambda it: players.merge(it.connection, body["name"], body["into"]))


@blueprint.call("POST /logbook/merges/undo", "owner", schemas.Separated, body=schemas.PlayerName)
def undo_merge(body: Json) -> Response:
    """Make a merged name a player of its own again"""
    return _changed(lambda it: players.undo_merge(it.connection, body["name"]))


@blueprint.call("GET /logbook/records", "owner", schemas.Honours)
def list_records() -> Response:
    """Each board's record and best score, and the solo ratings"""
    return _read(lambda connection: records.honours(connection, room().games.values()))


@blueprint.call("GET /logbook/export", "owner", "text/csv")
def export_logbook() -> Response:
    """Every finished game as CSV, a row for each player"""
    with room().database.reading() as connection:
        return download(logbook_csv(connection, room().games, english()), "logbook.csv")
