"""A game's date, which its host or the owner may change."""

from datetime import date

from flask import Response

from companion_api.api.context import caller, room, view_response
from companion_api.api.logbook import schemas
from companion_api.api.smorest import Blueprint
from companion_api.api.tables.schemas import View
from companion_api.games.contract import Json
from companion_api.message import Message
from companion_api.tables.entry import Entry
from companion_api.tables.logbook.dates import give_date
from companion_api.tables.table import Table

blueprint = Blueprint("Dates", "The day on which a game was played.")


@blueprint.call("POST /tables/<code:code>/date", "phone or owner", View, body=schemas.GameDate)
def set_date(body: Json, code: str) -> Response:
    """Give a game its date (host or owner)

    The logbook orders games by it, and every export carries it. The owner can date an imported game too.
    """
    sender = caller()
    by_owner = room().is_owner(sender.token)

    def judge(table: Table) -> Entry:
        if not by_owner:
            table.actor(sender.phone).require_host(Message("only-host-sets-date"))
        return give_date(table, date.fromisoformat(body["date"]), body["utc_offset"])

    return view_response(room().record(code, sender, judge), sender.phone)
