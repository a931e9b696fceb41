"""The owner's way to get a room back to its tables, with no host's phone."""

from dataclasses import replace

from flask import Response

from companion_api.api.context import caller, json_response, room, site, token, view_response
from companion_api.api.smorest import Blueprint
from companion_api.api.tables import schemas
from companion_api.games.contract import Json
from companion_api.tables import access, open_tables
from companion_api.tables.entry import Entry
from companion_api.tables.table import Table
from companion_api.tables.tokens import token_hash

blueprint = Blueprint(
    "Owning", "Getting people back to their tables. It needs the token of the owner's link."
)


@blueprint.call("GET /open-tables", "owner", schemas.OpenTables)
def list_open_tables() -> Response:
    """The server's address, the tables in use, and the phones that wait at them"""
    room().require_owner(token())
    tables = [open_tables.overview(table, site().join_url(table)) for table in open_tables.in_use(room())]
    return json_response({"address": site().addresses()[0], "tables": tables})


@blueprint.call("POST /tables/<code:code>/host", "owner", schemas.ViewWithToken, body=schemas.HostRecovery)
def recover_host(body: Json, code: str) -> Response:
    """Become the host

    The former host's phone keeps its seats, and the new host can take them over.
    """
    room().require_owner(token())
    own = token_hash(body["token"]) if "token" in body else ""

    def judge(table: Table, new: str) -> Entry:
        return access.recover_host(table, own if own in table.seating.actors else new)

    # The owner's token stands for no phone, so a device with none of its own is admitted as a new one.
    table, given = room().admit(code, replace(caller(), token=None), judge)
    hosting = body["token"] if table.seating.host == own else given
    return view_response(table, token_hash(hosting), token=hosting)
