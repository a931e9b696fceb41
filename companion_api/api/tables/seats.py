"""Taking a seat, and getting one back on another phone."""

from dataclasses import replace

from flask import Response

from companion_api.api.context import caller, json_response, room, site, token, view_response
from companion_api.api.smorest import Blueprint
from companion_api.api.tables import schemas
from companion_api.api.tables.playing import recorded
from companion_api.games.contract import Json
from companion_api.message import Message
from companion_api.tables import access
from companion_api.tables.idempotency import Caller
from companion_api.tables.tokens import token_hash

blueprint = Blueprint("Seats", "Who sits where, and which phone moves which seat.")


@blueprint.call(
    "POST /tables/<code:code>/seats", "onlooker", schemas.SeatToken, body=schemas.NewSeat, status=201
)
def take_seat(body: Json, code: str) -> Response:
    """Take a seat

    Sent with a token, it adds the seat to that phone.
    """
    table, given = room().admit(code, caller(), lambda table, phone: access.join(table, phone, **body))
    return json_response({"seat": table.seating.last_seat, "token": given}, 201)


@blueprint.call(
    "POST /tables/<code:code>/seats/<number:seat>/name", "phone", schemas.View, body=schemas.NewName
)
def rename_seat(body: Json, code: str, seat: int) -> Response:
    """Rename a seat (its phone, or the host)"""
    return recorded(code, lambda table, phone: access.rename(table, phone, seat, body["name"]))


@blueprint.call("DELETE /tables/<code:code>/seats/<number:seat>", "phone", schemas.View)
def remove_seat(code: str, seat: int) -> Response:
    """Remove a seat (host)

    A phone that is left with no seat loses its token.
    """
    return recorded(code, lambda table, phone: access.remove(table, phone, seat))


@blueprint.call("POST /tables/<code:code>/seats/<number:seat>/take", "phone", schemas.View)
def take_over_seat(code: str, seat: int) -> Response:
    """Move a seat to the host's own phone (host)"""
    return recorded(code, lambda table, phone: access.take(table, phone, seat))


@blueprint.call(
    "POST /tables/<code:code>/claims",
    "onlooker",
    schemas.ViewWithToken,
    body=schemas.ClaimRequest,
    status=201,
)
def claim_seat(body: Json, code: str) -> Response:
    """Ask for a seat back

    The token moves the seat once the host agrees, and lapses if the host declines.
    """
    table, given = room().admit(code, caller(), lambda table, phone: access.claim(table, phone, body["seat"]))
    return view_response(table, token_hash(given), 201, given)


@blueprint.call(
    "POST /tables/<code:code>/claims/<number:claim>", "phone", schemas.View, body=schemas.ClaimAnswer
)
def answer_claim(body: Json, code: str, claim: int) -> Response:
    """Give a seat to the phone that asked for it, or decline (host)"""
    return recorded(code, lambda table, phone: access.answer_claim(table, phone, claim, body["agree"]))


@blueprint.call("POST /tables/<code:code>/host", "owner", schemas.ViewWithToken)
def recover_host(code: str) -> Response:
    """Become the host (owner)

    The former host's phone keeps its seats, and the new host can take them over.
    """
    room().require_owner(token())
    # With no token of its own here, the owner's device is given one like any new phone.
    table, given = room().admit(code, replace(caller(), token=None), access.recover_host)
    return view_response(table, token_hash(given), token=given)


@blueprint.call("GET /tables/<code:code>/addresses", "phone", schemas.Addresses)
def list_addresses(code: str) -> Response:
    """The addresses that the QR code could hold (host)"""
    room().table(code).actor(Caller(token()).phone).require_host(Message("only-host-sees-addresses"))
    return json_response({"addresses": site().addresses()})


@blueprint.call("POST /tables/<code:code>/addresses", "phone", schemas.View, body=schemas.AddressPick)
def pick_address(body: Json, code: str) -> Response:
    """Put another of the server's addresses in `join_url` (host)"""
    known = site().addresses()
    return recorded(code, lambda table, phone: access.pick_address(table, phone, body["address"], known))
