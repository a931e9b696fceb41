"""Adding up a paper sheet whose lines and zones the player has counted."""

from flask import Response

from companion_api.api.context import json_response
from companion_api.api.shapes import schema_of
from companion_api.api.smorest import Blueprint
from companion_api.games.contract import Json
from companion_api.games.shapes import read
from companion_api.games.trek12.counted import Counted
from companion_api.games.trek12.score import ScoreParts

blueprint = Blueprint("Trek 12 sums", "Add up a paper sheet from its lines and zones.")


@blueprint.call("POST /trek12/sums", "anyone", schema_of(ScoreParts), body=schema_of(Counted), changes=False)
def add_up(body: Json) -> Response:
    """Add the bonuses and the frowns to each line's and zone's points

    At a table, the correction `counted` takes the same fields and records the result.
    """
    return json_response(read(Counted, body).score())
