"""The sheets that a table can be set with."""

from flask import Response
from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.context import json_response, room
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12.views import TrekSheet
from companion_api.games.trek12.sheet import BOX_SHEETS

blueprint = Blueprint("Trek 12 sheets", "The box's mountains, and the owner's own.")


class TrekSheets(Schema):
    sheets = fields.many(TrekSheet)


@blueprint.call("GET /trek12/sheets", "anyone", TrekSheets)
def list_sheets() -> Response:
    """Every sheet: the box's three, then the custom ones"""
    custom = room().shelf("trek12").documents.values()
    return json_response({"sheets": [*(sheet.document for sheet in BOX_SHEETS.values()), *custom]})
