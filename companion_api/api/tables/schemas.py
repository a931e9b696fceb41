"""The shapes that every table shares."""

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.offered import game_id, per_game


class NewTable(Schema):
    game = game_id()
    options = per_game(lambda game: [game.options], optional=True, example={})


class NextTable(Schema):
    options = per_game(
        lambda game: [game.options], optional=True, example={}, about="Those to change. The rest are kept."
    )


class NewSeat(Schema):
    name = fields.name()
    paper = fields.flag(default=False, about="This player writes on a paper sheet, in a game that has them.")


class NewName(Schema):
    name = fields.name()


class MoveRequest(Schema):
    decision = fields.text(200, about="The `id` of the decision that this answers.")
    move = per_game(lambda game: game.moves)


class CorrectionRequest(Schema):
    correction = per_game(lambda game: game.corrections)


class UndoRequest(Schema):
    entry = fields.integer(1, about="From `you.undo`.")


class ClaimRequest(Schema):
    seat = fields.integer(1)


class ClaimAnswer(Schema):
    agree = fields.flag()


class HostRecovery(Schema):
    token = fields.text(
        200,
        optional=True,
        about="The device's own at this table, which gains the role. If it has lapsed, a new one is given.",
    )


class SeatRequest(Schema):
    claims = fields.many(fields.integer(1), about="All of one phone's, each to be answered.")
    names = fields.many(fields.text(example="Ana"), about="The players whose seats it asks for.")
    host = fields.flag(about="It asks for the host's role.")


class OpenTable(Schema):
    code = fields.text(example="K7M2QX")
    join_url = fields.text(example="http://192.168.1.20:8612/t/K7M2QX")
    game = game_id()
    status = fields.choice(("lobby", "playing", "finished"))
    names = fields.many(fields.text(example="Ana"))
    requests = fields.many(SeatRequest)


class OpenTables(Schema):
    address = fields.text(example="http://192.168.1.20:8612")
    tables = fields.many(OpenTable, about="The one that was last played at comes first.")


class AddressPick(Schema):
    address = fields.text(300, example="http://192.168.1.20:8612")


class Addresses(Schema):
    addresses = fields.many(fields.text(), about="The likeliest first.")


class SeatToken(Schema):
    seat = fields.integer(1)
    token = fields.text()


class Seat(Schema):
    seat = fields.integer(1)
    name = fields.text(example="Ana")
    paper = fields.flag(optional=True, about="Only there when true.")
    label = fields.text(
        optional=True,
        example="ana (2)",
        about="Only there if the name was already seated. Results and the log call the player by it.",
    )


class Choice(Schema):
    label = fields.text(example="Sum: 5")
    move = per_game(lambda game: game.moves, about="Ready to post.")
    points = fields.points(optional=True, about="The change that it makes to the running total.")
    price = fields.integer(optional=True, about="What the player pays, after any discount.")


class Decision(Schema):
    id = fields.text(about="Opaque.")
    seat = fields.integer(1, null=True, about="Null for the host's own.")
    kind = fields.text(example="write")
    prompt = fields.text(example="Write roll 7")
    choices = fields.many(Choice, about="Every legal move once. Empty for a form.")
    form = fields.text(
        optional=True, example="tally", about="What to fill in, where no list could hold the moves."
    )


class Undo(Schema):
    entry = fields.integer(1)
    label = fields.text(example="Ana wrote 4")


class Claim(Schema):
    claim = fields.integer(1)
    seat = fields.integer(1)
    mine = fields.flag(about="This phone made it, and waits for the host.")


class HostClaim(Schema):
    claim = fields.integer(1)
    mine = fields.flag(about="This phone made it, and waits for the host or the owner.")


def _rival() -> fields.Field:
    return per_game(lambda it: [it.rival] if it.rival else [], optional=True, about="At a table with one.")


def _own() -> fields.Field:
    return fields.many(per_game(lambda game: [game.own]), about="Each seat's own things.")


class You(Schema):
    host = fields.flag()
    seats = fields.many(fields.integer(1))
    undo = fields.many(Undo)
    decisions = fields.many(Decision)
    own = _own()
    rival = _rival()
    claims = fields.many(Claim, about="Seats that a phone has asked for. The host sees them all.")
    host_claims = fields.many(HostClaim, about="The same, for the host's role.")


class SharedView(Schema):
    code = fields.text(example="K7M2QX")
    join_url = fields.text(example="http://192.168.1.20:8612/t/K7M2QX")
    game = game_id()
    status = fields.choice(("lobby", "playing", "finished"))
    version = fields.integer(1, about="Only ever rises. It is the number of the log's last entry.")
    seats = fields.many(Seat)
    state = per_game(lambda game: [game.state])
    results = fields.many(per_game(lambda game: game.results), null=True)
    latest = fields.many(fields.text(), about="The lines of the log's last entry that is not a rival's.")
    imported = fields.flag(about="It came from a file, and cannot be joined or played on.")
    date = fields.text(null=True, example="2026-05-01", about="The day that the game was given, if any.")
    played_at = fields.text(example="2026-05-01T19:30:00Z", about="On that day, or when the table was set.")
    next_table = fields.text(null=True, about="The code of the table that the host set to play again.")


class View(SharedView):
    you = fields.nested(You, null=True, about="Null for an onlooker.")


class ViewWithToken(View):
    token = fields.text(about="Stands for this phone at this table.")


class ReplayView(SharedView):
    own = _own()
    rival = _rival()


class Materials(Schema):
    materials = per_game(lambda game: [game.materials])


class LogEntry(Schema):
    entry = fields.integer(1)
    at = fields.text(example="2026-05-01T19:30:00Z")
    kind = fields.text(example="move")
    seat = fields.integer(1, null=True)
    lines = fields.many(fields.text(example="Ana wrote 4"))
    undone = fields.flag()


class Log(Schema):
    entries = fields.many(LogEntry)
