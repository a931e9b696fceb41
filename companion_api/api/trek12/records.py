"""The roll of honour: the record that stands on each mountain of an Expedition."""

from flask import Response
from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.context import json_response, room
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12.views import points
from companion_api.games.trek12.game import Trek12

blueprint = Blueprint("Trek 12 records", "The roll of honour.")


class MountainRecord(Schema):
    sheet = fields.text(example="dunai")
    total = points()
    name = fields.text(null=True)


class RollOfHonour(Schema):
    records = fields.many(MountainRecord, about="A mountain that has none is left out.")


@blueprint.call("GET /trek12/records", "anyone", RollOfHonour)
def get_records() -> Response:
    """The records as they stand now

    An ascent is compared with the record as it stood when that ascent began, which its table's view gives.
    """
    standing = [it for it in room().shelf(Trek12.id).records.values() if it.total is not None]
    return json_response(
        {"records": [{"sheet": it.board, "total": it.total, "name": it.name} for it in standing]}
    )
