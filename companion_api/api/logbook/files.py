"""Exporting a finished game, and importing one."""

from flask import Response

from companion_api.api.body import request_bytes
from companion_api.api.context import (
    caller,
    current,
    download,
    english,
    json_response,
    room,
    token,
    view_response,
)
from companion_api.api.logbook import schemas
from companion_api.api.logbook.export_format import Export, read_export
from companion_api.api.logbook.recognising import parse_file
from companion_api.api.smorest import Blueprint
from companion_api.api.tables.schemas import View
from companion_api.games.contract import Json, NotNow
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.encoding import encode
from companion_api.tables.exports.bgstats import bgstats_play
from companion_api.tables.exports.copies import store_game
from companion_api.tables.exports.document import file_name, game_json
from companion_api.tables.exports.spreadsheet import game_csv
from companion_api.tables.idempotency import Caller

blueprint = Blueprint("Files", "A finished game, out to a file and in from one.")
_JSON = "application/json"


@blueprint.call("GET /tables/<code:code>/export", "phone or owner", None, query=schemas.ExportQuery)
@blueprint.doc(responses={200: {"content": schemas.EXPORT_CONTENT}})  # type: ignore[untyped-decorator]
def export_game(query: Json, code: str) -> Response:
    """A finished game as a file

    `json` is the whole game, for `POST /imports`. `csv` has a row for each player. `bgstats` is the play
    as Board Game Stats takes it.
    """
    table = room().table(code)
    if not room().is_owner(token()):
        actor = table.actor(Caller(token()).phone)
        if table.summary.withheld:
            actor.require_host(Message("only-host-exports"))
    if table.status != "finished":
        raise NotNow(Problem.NOT_FINISHED, Message("finish-before-export"))
    name = file_name(table)
    if query["format"] == "csv":
        return download(game_csv(table, english()), f"{name}.csv")
    if query["format"] == "bgstats":
        return download(encode(bgstats_play(table), english()), f"{name}-bgstats.json")
    return download(game_json(table, english()), f"{name}.json")


@blueprint.call("POST /imports", "anyone", View, status=201, file=Export)
@blueprint.doc(  # type: ignore[untyped-decorator]
    responses={
        200: {"description": "It is here already.", "content": {_JSON: {"schema": schemas.ViewOfCopy}}}
    },
)
def import_game() -> Response:
    """Import a `json` export

    It becomes a finished game that nobody can change. The file may be UTF-8 or UTF-16. A game that is here
    already is left as it is, even if the file is `later`.
    """
    file = parse_file(request_bytes())
    table = read_export(file, current().games, english())
    outcome = room().once(caller(file), "imports", lambda transaction: store_game(transaction, table))
    view = view_response(room().table(outcome["code"]), None, 201 if outcome["new"] else 200)
    return json_response(view.get_json() | lateness(outcome)) if outcome.get("later") else view


def lateness(outcome: Json) -> Json:
    detail = Message("file-later-than-copy" if outcome["replaceable"] else "file-later-than-table")
    return {"later": True, "replaceable": outcome["replaceable"], "detail": detail}
