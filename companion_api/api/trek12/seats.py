"""Another seat's sheet, which the host needs in order to correct it."""

from flask import Response

from companion_api.api.context import caller, json_response, room
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12.views import TrekOwn
from companion_api.games.trek12.game import Trek12
from companion_api.tables.refusals import NotFound
from companion_api.tables.table import Table

blueprint = Blueprint("Trek 12 seats", "One seat's sheet at a table.")


def trek_table(code: str) -> Table:
    table = room().table(code)
    if table.game.id != Trek12.id:
        raise NotFound("other-game", f"That table plays {table.game.name}, not Trek 12.")
    return table


@blueprint.call("GET /trek12/tables/<code:code>/seats/<number:seat>", "phone", TrekOwn)
def get_sheet_of_seat(code: str, seat: int) -> Response:
    """A seat's sheet as its own phone sees it (that phone, or the host)"""
    table = trek_table(code)
    table.actor(caller().phone).require_seat(seat, "look at a sheet in play")
    table.seating.name(seat)
    return json_response(table.game.own(table.state, seat))
