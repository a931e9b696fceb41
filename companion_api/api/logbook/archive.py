"""The whole logbook as a zip, out and in. Both are the owner's alone."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable

from flask import Response, url_for

from companion_api.api.body import request_bytes
from companion_api.api.context import caller, current, download, english, json_response, room, token
from companion_api.api.logbook import schemas
from companion_api.api.logbook.export_format import Export, read_export
from companion_api.api.logbook.files import lateness
from companion_api.api.logbook.recognising import parse_file, shelf_for
from companion_api.api.smorest import Blueprint
from companion_api.games.contract import Json, Refusal
from companion_api.message import Message, revived
from companion_api.storage import logs
from companion_api.tables.commits import Transaction
from companion_api.tables.encoding import stored
from companion_api.tables.exports.copies import store_game
from companion_api.tables.exports.document import file_name, game_json, is_export
from companion_api.tables.exports.zips import Packer, is_zip, unpacked
from companion_api.tables.idempotency import Caller
from companion_api.tables.refusals import NotFound, Unreadable

blueprint = Blueprint("Archive", "The whole logbook as a zip. It needs the token of the owner's link.")
SCOPE = "archive"
_FILES = {
    "required": True,
    "content": {
        "application/zip": {"schema": {"type": "string", "format": "binary"}},
        "application/json": {"schema": Export},
    },
}


def _pack_shelves(packer: Packer) -> None:
    for game_id, api in current().games.items():
        if files := api.shelf_files:
            for document_id, document in room().shelf(game_id).documents.items():
                packer.add(f"{files.folder}/{game_id}-{document_id}.json", stored(document).encode())


def _pack_game(packer: Packer, code: str) -> None:
    try:
        table = room().table(code)
    except NotFound:
        return  # deleted since it was listed
    except Unreadable:
        packer.add(f"unreadable/{code}.txt", english().text(Message("left-out-of-zip", code=code)).encode())
        return
    if table.status == "finished":
        packer.add(f"games/{file_name(table)}.json", game_json(table, english()))


@blueprint.call("GET /logbook/archive", "owner", "application/zip", query=schemas.ArchiveQuery)
def export_archive(query: Json) -> Response:
    """Every finished game's `json` export, and the custom boards, as a zip

    A logbook too long for one import comes in parts. The `Link` header then gives the next.
    """
    room().require_owner(token())
    packer, after, following = Packer(), query["after"], None
    with room().database.reading() as connection:
        games = logs.finished_after(connection, after)
    if not after:
        _pack_shelves(packer)
    for number, code in games:
        _pack_game(packer, code)
        if packer.full and number != games[-1][0]:
            following = url_for(".export_archive", after=number)
            break
    response = download(
        packer.packed(), f"logbook-from-{after + 1}.zip" if after or following else "logbook.zip"
    )
    if following:
        response.headers["Link"] = f'<{following}>; rel="next"'
    return response


def _import_file(data: bytes, replacing: bool) -> Json:
    file, games = parse_file(data), current().games
    if not is_export(file) and (shelf := shelf_for(file, games.values())):

        def add(transaction: Transaction) -> Json:
            added, detail = shelf.add(transaction.connection, file)
            return {"outcome": "added" if added else "here", "detail": detail}

        return room().once(Caller(), SCOPE, add)
    table = read_export(file, games, english())
    kept = room().once(Caller(), SCOPE, lambda transaction: store_game(transaction, table, replacing))
    names = [seat["name"] for seat in table.seating.seats.values()]
    game = {"code": kept["code"], "game": table.game.id, "names": names}
    if "later" in kept:
        return game | {"outcome": "later"} | lateness(kept)
    if "replaced" in kept:
        room().publish_deletion(kept["replaced"])
        return game | {"outcome": "replaced"}
    return game | {"outcome": "added" if kept["new"] else "here"}


def _import_member(content: Callable[[], bytes], replacing: bool) -> Json:
    try:
        return _import_file(content(), replacing)
    except Refusal as refusal:
        return {"outcome": "refused", "type": f"/problems/{refusal.problem.slug}", "detail": refusal.detail}


def _summary(data: bytes, replacing: bool) -> Json:
    if is_zip(data):
        files = [{"file": name} | _import_member(content, replacing) for name, content in unpacked(data)]
    else:
        files = [{"file": None} | _import_file(data, replacing)]
    counts = Counter(file["outcome"] for file in files)
    return {outcome: counts[outcome] for outcome in schemas.OUTCOMES} | {"files": files}


def _imported(replacing: bool) -> Response:
    """Each file is a commit of its own, so that a long zip holds up no table. A repeat doubles none."""
    room().require_owner(token())
    data = request_bytes()
    sender = caller(hashlib.sha256(data).hexdigest())
    with room().database.reading() as connection:
        first = sender.first_outcome(connection, SCOPE)
    summary = first or json.loads(stored(_summary(data, replacing)))
    return json_response(revived(room().once(sender, SCOPE, lambda _: summary)))


@blueprint.call("POST /logbook/imports", "owner", schemas.ImportSummary, file=Export)
@blueprint.doc(requestBody=_FILES)  # type: ignore[untyped-decorator]
def import_archive() -> Response:
    """Import a zip of games and custom boards, or one such file

    Nothing is doubled or changed. A file of the zip that is refused is listed, and the rest are imported.
    """
    return _imported(replacing=False)


@blueprint.call("POST /logbook/replacements", "owner", schemas.ImportSummary, file=Export)
@blueprint.doc(requestBody=_FILES)  # type: ignore[untyped-decorator]
def replace_copies() -> Response:
    """Import, and replace each imported game whose file is later

    The game gets a new code. A table that was played here is never replaced.
    """
    return _imported(replacing=True)
