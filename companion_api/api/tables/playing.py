"""Setting a table and playing at it."""

from collections.abc import Callable

from flask import Response

from companion_api.api import fields
from companion_api.api.context import Services, caller, current, room, view_response
from companion_api.api.smorest import Blueprint
from companion_api.api.tables import schemas
from companion_api.games.contract import Json, ShelfNow
from companion_api.tables import opening, play
from companion_api.tables.entry import Entry
from companion_api.tables.idempotency import Caller
from companion_api.tables.table import Table
from companion_api.tables.tokens import token_hash

blueprint = Blueprint("Playing", "Set a table, and play at it.")


def recorded(code: str, judge: Callable[[Table, str | None], Entry]) -> Response:
    """Records the entry that `judge` gives for this phone, and answers with the phone's view."""
    sender = caller()
    phone = sender.phone
    return view_response(room().record(code, sender, lambda table: judge(table, phone)), phone)


def played_move(services: Services, code: str, sender: Caller, body: Json) -> Table:
    """The one judge of a move, whichever way its request came."""

    def judge(table: Table, shelf: ShelfNow) -> Entry:
        move = fields.load(services.games[table.game.id].move_field, "move", body["move"])
        return play.move(table, sender.phone, body["decision"], move, shelf)

    return services.room.record_play(code, sender, judge)


@blueprint.call("POST /tables", "anyone", schemas.ViewWithToken, body=schemas.NewTable, status=201)
def create_table(body: Json) -> Response:
    """Set a table

    The answer's `token` makes this phone the host. The host has no seat until it takes one.
    """
    options = fields.load(current().games[body["game"]].options_field, "options", body.get("options", {}))
    table, token = room().create(caller(), body["game"], options)
    return view_response(table, token_hash(token), 201, token)


@blueprint.call("POST /tables/<code:code>/start", "phone", schemas.View)
def start_game(code: str) -> Response:
    """Start the game (host)"""
    sender = caller()
    table = room().record_play(code, sender, lambda table, shelf: play.start(table, sender.phone, shelf))
    return view_response(table, sender.phone)


@blueprint.call("POST /tables/<code:code>/finish", "phone", schemas.View)
def finish_game(code: str) -> Response:
    """Finish the game where it stands (host)

    Whoever has no result is left unranked. The host can undo it.
    """
    return recorded(code, play.finish)


@blueprint.call("POST /tables/<code:code>/moves", "phone", schemas.View, body=schemas.MoveRequest)
def make_move(body: Json, code: str) -> Response:
    """Answer a decision

    An answered, undone or overtaken decision gets 409. An illegal move gets 422, naming the rule.
    """
    sender = caller()
    return view_response(played_move(current(), code, sender, body), sender.phone)


@blueprint.call("POST /tables/<code:code>/undo", "phone", schemas.View, body=schemas.UndoRequest)
def undo_move(body: Json, code: str) -> Response:
    """Take back an entry of `you.undo`"""
    return recorded(code, lambda table, phone: play.undo(table, phone, body["entry"]))


@blueprint.call("POST /tables/<code:code>/corrections", "phone", schemas.View, body=schemas.CorrectionRequest)
def make_correction(body: Json, code: str) -> Response:
    """Make the app match the table

    Later moves stand. Players correct their own things, and the host anything.
    """
    games = current().games  # the judge may run in another request's thread

    def judge(table: Table, phone: str | None) -> Entry:
        correction = fields.load(games[table.game.id].correction_field, "correction", body["correction"])
        return play.correct(table, phone, correction)

    return recorded(code, judge)


@blueprint.call("POST /tables/<code:code>/again", "phone", schemas.ViewWithToken, body=schemas.NextTable)
def play_again(body: Json, code: str) -> Response:
    """Play again, with the same people

    The host's call sets the new table, and `next_table` then names it. Each other phone makes the same
    call, with its old token, to get its token there. If that table was deleted, the host's call sets another.
    The options are kept, except those that would repeat the game, such as a code for its dice.
    """
    games = current().games

    def options(table: Table) -> Json:
        single_use = games[table.game.id].single_use
        kept = {key: it for key, it in opening.options_of(table).items() if key not in single_use}
        if "options" not in body:
            return kept
        # Anything but an object is left for the field to refuse.
        asked = kept | body["options"] if isinstance(body["options"], dict) else body["options"]
        checked: Json = fields.load(games[table.game.id].options_field, "options", asked)
        return checked

    table, token = room().play_again(code, caller(), options)
    return view_response(table, token_hash(token), token=token)
