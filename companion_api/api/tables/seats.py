"""Taking a seat, and getting one back on another phone."""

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

    Sent with a token, it adds the seat to that phone. A name that is already seated is given a `label`.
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

    The token moves the seat once the host or the owner agrees, and lapses if they decline.
    """
    table, given = room().admit(code, caller(), lambda table, phone: access.claim(table, phone, body["seat"]))
    return view_response(table, token_hash(given), 201, given)


@blueprint.call("POST /tables/<code:code>/host-claims", "onlooker", schemas.ViewWithToken, status=201)
def claim_host(code: str) -> Response:
    """Ask for the host's role

    It is answered and withdrawn like a claim for a seat. The former host's phone keeps its seats.
    """
    table, given = room().admit(code, caller(), access.claim_host)
    return view_response(table, token_hash(given), 201, given)


@blueprint.call(
    "POST /tables/<code:code>/claims/<number:claim>", "phone or owner", schemas.View, body=schemas.ClaimAnswer
)
def answer_claim(body: Json, code: str, claim: int) -> Response:
    """Give a phone the seat or the role that it asked for, or decline (host or owner)"""
    owner = room().is_owner(token())
    return recorded(code, lambda table, phone: access.answer_claim(table, phone, claim, body["agree"], owner))


@blueprint.call("DELETE /tables/<code:code>/claims/<number:claim>", "phone", schemas.View)
def withdraw_claim(code: str, claim: int) -> Response:
    """Stop asking (the phone that asked)"""
    return recorded(code, lambda table, phone: access.withdraw_claim(table, phone, claim))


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
