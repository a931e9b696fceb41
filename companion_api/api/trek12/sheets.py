"""The sheets that a table can be set with: the box's, and those that players draw."""

import json
import re
from dataclasses import replace
from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, pre_load

from companion_api import limits
from companion_api.api import fields
from companion_api.api.context import caller, download, json_response, room, token
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12.views import Circle, Stars, TrekSheet
from companion_api.games.contract import Json, NotYours
from companion_api.games.trek12.custom import sound_sheet
from companion_api.games.trek12.game import Trek12
from companion_api.games.trek12.sheet import BOX_SHEETS
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import shelf
from companion_api.storage.database import Connection
from companion_api.tables import tokens
from companion_api.tables.commits import Transaction
from companion_api.tables.exports.document import canonical, is_export
from companion_api.tables.refusals import NotFound, NoToken, OverLimit

blueprint = Blueprint("Trek 12 sheets", "The box's mountains, and those that players draw.")
SCOPE = "trek12/sheets"


class TrekSheets(Schema):
    sheets = fields.many(TrekSheet)


class SheetFile(Schema):
    id = fields.text(60, optional=True, about="Ignored, so that a download can be sent as it is.")
    name = fields.name(example="Pokalde")
    summit = fields.integer(0, 999, example=65, about="The score that reaches it.")
    stars = fields.nested(Stars, optional=True)
    circles = fields.many(Circle, 500, about="2 to 20, numbered from 1, all connected.")

    @pre_load
    def _as_a_file(self, file: Any, **kwargs: Any) -> Any:
        if is_export(file):
            raise ValidationError([Message("trek12-game-is-no-mountain")])
        if isinstance(file, dict) and file and not is_sheet_file(file):
            raise ValidationError([Message("trek12-not-a-mountain")])
        return json.loads(canonical(file))  # some tools write 1 as 1.0


def is_sheet_file(file: Json) -> bool:
    return "circles" in file or "summit" in file


class SheetWithToken(TrekSheet):
    token = fields.text(about="Replaces or deletes this sheet. It is given only here.")


class DeletedSheet(Schema):
    id = fields.text()


def _edit_token(sheet_id: str) -> str:
    return tokens.derived_token(room().database.secret, f"{SCOPE}/{sheet_id}")


def _require_right_to_change(sheet_id: str) -> None:
    if sheet_id in BOX_SHEETS:
        raise NotYours(Problem.BOX_SHEET, Message("trek12-box-sheet"))
    detail = Message("trek12-not-your-sheet")
    if (sent := token()) is None:
        raise NoToken(Problem.TOKEN_NEEDED, detail)
    if not (tokens.same(sent, _edit_token(sheet_id)) or room().is_owner(sent)):
        raise NotYours(Problem.NOT_YOUR_SHEET, detail)


def _shelved(connection: Connection, sheet_id: str) -> Json:
    if document := shelf.documents(connection, Trek12.id).get(sheet_id):
        return document
    raise NotFound(Problem.UNKNOWN_SHEET, Message("trek12-unknown-sheet"))


def shelve(connection: Connection, document: Json) -> None:
    if len(shelf.documents(connection, Trek12.id)) >= limits.SHELF_DOCUMENTS:
        raise OverLimit(
            Problem.TOO_MANY_SHEETS, Message("trek12-too-many-sheets", most=limits.SHELF_DOCUMENTS)
        )
    shelf.put_document(connection, Trek12.id, document["id"], document)


@blueprint.call("GET /trek12/sheets", "anyone", TrekSheets)
def list_sheets() -> Response:
    """Every sheet: the box's three, then the custom ones"""
    custom = room().shelf(Trek12.id).documents.values()
    return json_response({"sheets": [*(sheet.document for sheet in BOX_SHEETS.values()), *custom]})


@blueprint.call("POST /trek12/sheets", "anyone", SheetWithToken, body=SheetFile, status=201)
def add_sheet(body: Json) -> Response:
    """Add a sheet, drawn or from a file

    The file may be UTF-8 or UTF-16. An unplayable sheet gets 422, naming the cause.
    """
    sender = replace(caller(), token=None)
    # A repeat is given the edit token again, so its key must be as hard to guess as one that earns a seat.
    sheet_id = tokens.token_hash(sender.new_token(room().database.secret, SCOPE))[:12]
    document = {"id": sheet_id, **sound_sheet(body)}

    def add(transaction: Transaction) -> Json:
        shelve(transaction.connection, document)
        return document

    return json_response(room().once(sender, SCOPE, add) | {"token": _edit_token(sheet_id)}, 201)


@blueprint.call("GET /trek12/sheets/<sheet_id>", "anyone", TrekSheet)
def get_sheet(sheet_id: str) -> Response:
    """One sheet, as a file that can be added again here or on another server"""
    with room().database.reading() as connection:
        document = BOX_SHEETS[sheet_id].document if sheet_id in BOX_SHEETS else _shelved(connection, sheet_id)
    name = "-".join(re.findall("[a-z0-9]+", document["name"].lower())) or sheet_id
    return download(json.dumps(document, indent=1, ensure_ascii=False).encode(), f"trek12-{name}.json")


@blueprint.call("PUT /trek12/sheets/<sheet_id>", "sheet or owner", TrekSheet, body=SheetFile)
def replace_sheet(body: Json, sheet_id: str) -> Response:
    """Replace a custom sheet

    Tables that were set with it keep their own copy.
    """
    _require_right_to_change(sheet_id)
    document = {"id": sheet_id, **sound_sheet(body)}

    def put(transaction: Transaction) -> Json:
        _shelved(transaction.connection, sheet_id)
        shelf.put_document(transaction.connection, Trek12.id, sheet_id, document)
        return document

    return json_response(room().once(caller(), SCOPE, put))


@blueprint.call("DELETE /trek12/sheets/<sheet_id>", "sheet or owner", DeletedSheet)
def delete_sheet(sheet_id: str) -> Response:
    """Delete a custom sheet

    Tables that were set with it keep their own copy.
    """
    _require_right_to_change(sheet_id)

    def delete(transaction: Transaction) -> Json:
        _shelved(transaction.connection, sheet_id)
        shelf.delete_document(transaction.connection, Trek12.id, sheet_id)
        return {"id": sheet_id}

    return json_response(room().once(caller(), SCOPE, delete))
