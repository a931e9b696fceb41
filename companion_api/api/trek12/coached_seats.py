"""The coach at a table: a seat's hint, its review, and trying an ascent again."""

from dataclasses import replace

from flask import Response
from marshmallow import Schema, validate
from marshmallow import fields as plain

from companion_api.api import fields
from companion_api.api.context import caller, json_response, room, view_response
from companion_api.api.shapes import field_of
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12 import coach_views
from companion_api.api.trek12.coach import asking_the_coach
from companion_api.api.trek12.seats import trek_table
from companion_api.games.contract import Json
from companion_api.games.trek12 import coaching
from companion_api.games.trek12.commands import RollNumber, TakenHint, WhichAscent
from companion_api.games.trek12.game import DEFAULTS
from companion_api.message import Message
from companion_api.tables import access, opening, play
from companion_api.tables.commits import Transaction
from companion_api.tables.table import Table
from companion_api.tables.tokens import token_hash

blueprint = Blueprint("Trek 12 coach at a table", "Hints, reviews and practice for one seat.")
SEAT = "/trek12/tables/<code:code>/seats/<number:seat>"
HINTED_MOVES = 3


class Hint(Schema):
    decision = fields.text(about="The one that these moves answer.")
    moves = fields.many(coach_views.AdvisedMove, about="The best three, by the `deep` advice.")


class AscentQuery(Schema):
    ascent = plain.Integer(
        validate=validate.Range(1, 3), metadata={"description": "The present one, if left out."}
    )


class TurnToTryAgain(Schema):
    turn = field_of(RollNumber, example=7)
    ascent = field_of(WhichAscent, optional=True)


def _seen_by_its_phone(code: str, seat: int) -> Table:
    table = trek_table(code)
    table.actor(caller().phone).require_seat(seat, Message("trek12-not-yours-to-see"))
    table.seating.name(seat)
    return table


@blueprint.call(f"POST {SEAT}/hints", "phone", Hint)
def take_hint(code: str, seat: int) -> Response:
    """The best few answers to a seat's open roll (that phone)

    `state.hints` says whether it may ask. Its first hint marks its game as `hinted`, for good.
    """
    sender, table = caller(), trek_table(code)
    climb, dice = coaching.hintable(table.state, table.actor(sender.phone), seat)
    with asking_the_coach() as coach:
        moves = coach.moves(climb, dice, table.state.linking, "deep")[:HINTED_MOVES]
    # Only now, so that a busy coach marks nobody.
    if seat not in table.state.hinted:
        room().record(code, sender, lambda latest: play.correct(latest, sender.phone, TakenHint(seat)))
    return json_response({"decision": table.decision_id(seat), "moves": moves})


@blueprint.call(f"GET {SEAT}/review", "phone", coach_views.Review, query=AscentQuery)
def get_review_of_seat(query: Json, code: str, seat: int) -> Response:
    """Review an ascent of `own.written_out` (that phone, or the host)

    One in which an Assist card was played gets 422.
    """
    trek = _seen_by_its_phone(code, seat).state
    climb, rolls = coaching.reviewable(trek, seat, query.get("ascent", len(trek.ascents)))
    with asking_the_coach() as coach:
        return json_response(coach.reviewed(climb, rolls, trek.linking))


# The view's schema is named and not imported, since it is built from every game's own, this one's included.
@blueprint.call(f"POST {SEAT}/practice", "phone", None, body=TurnToTryAgain, status=201)
@blueprint.doc(responses={201: {"content": {"application/json": {"schema": "ViewWithToken"}}}})  # type: ignore[untyped-decorator]
def try_again(body: Json, code: str, seat: int) -> Response:
    """Try an ascent again from one turn, with the same dice (that phone, or the host)

    It sets a new table for one, which has started and is marked as `practice`. The old table stays as it is.
    """
    table, sender = _seen_by_its_phone(code, seat), caller()
    trek, token = table.state, sender.new_token(room().database.secret, "practice")
    phone = token_hash(token)
    climb, rolls = coaching.reviewable(trek, seat, body.get("ascent", len(trek.ascents)))
    begun = coaching.practice(climb, rolls, body["turn"])
    # The table's own copy of the sheet, since a custom one may have left the shelf.
    options = DEFAULTS | {"sheet": climb.sheet.id, "linking": trek.linking}
    setup = {"options": options, "sheets": [climb.sheet.document], "records": {}}

    def work(transaction: Transaction) -> Table:
        new = opening.open_prepared(transaction, table.game, setup, phone)
        new = transaction.record(new, access.join(new, phone, table.seating.seats[seat]["name"], False))
        start = play.start(new, phone)
        return transaction.record(new, replace(start, lines=begun.lines, events=start.events + begun.events))

    return view_response(room().change(sender, code, work), phone, 201, token)
