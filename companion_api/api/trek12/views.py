"""The shapes of what Trek 12 shows."""

from typing import Any, get_args

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.shapes import field_of, fields_of, schema_of
from companion_api.api.trek12.requests import RIVAL_LEVELS, TrekOptions, circle
from companion_api.games.logbook import Mark
from companion_api.games.trek12 import handed_in, score
from companion_api.games.trek12.climb import Change, Turn
from companion_api.games.trek12.dice import OPERATIONS
from companion_api.games.trek12.handed_in import HandedIn
from companion_api.games.trek12.sheet import Written


def points(**common: Any) -> fields.Field:
    return field_of(score.Points, **common)


def written(**common: Any) -> fields.Field:
    return field_of(Written, **common)


def dice() -> fields.Field:
    return fields.many(fields.integer(0, 6), 2, 2, about="Yellow, then red.")


def marks(**common: Any) -> fields.Field:
    return fields.many(fields.choice(get_args(Mark)), about="A game with any sets no record.", **common)


TrekScore = schema_of(score.TrekScore)
Fault = schema_of(handed_in.Fault)
ByOperation = Schema.from_dict({each: fields.integer() for each in OPERATIONS}, name="ByOperation")
FrownCircles = Schema.from_dict({each: fields.many(circle()) for each in OPERATIONS}, name="FrownCircles")
ZoneJoins = Schema.from_dict(
    {each: fields.many(fields.many(circle(), 2, 2)) for each in OPERATIONS}, name="ZoneJoins"
)


class Stars(Schema):
    summit = fields.integer(0, 20)
    best = fields.integer(0, 20)
    record = fields.integer(0, 20)


class Circle(Schema):
    circle = fields.integer(1, 999)
    x = fields.number(-100, 100, about="The centre, in diameters.")
    y = fields.number(-100, 100, about="Downward.")
    limit = fields.integer(0, 99, about="12, or 6 in a dangerous circle.")
    touches = fields.many(fields.integer(1, 999), 50)


class TrekSheet(Schema):
    id = fields.text(example="dunai")
    name = fields.text(example="Dunai")
    summit = points()
    stars = fields.nested(Stars)
    circles = fields.many(Circle)


class TrekMaterials(Schema):
    sheets = fields.many(TrekSheet, about="The table's own copies, in the order climbed.")


class Drawing(Schema):
    numbers = fields.many(written(null=True), about="For each circle in order; null while it is empty.")
    links = fields.many(fields.many(circle(), 2, 2))


class _Climber(Schema):
    seat = fields.integer(1, null=True, about="Null for Max.")
    name = fields.text()
    paper = fields.flag()
    rival = fields.choice(RIVAL_LEVELS, optional=True, about="Only on the rival's row, whose `seat` is null.")
    rank = fields.integer(1, null=True, about="Null with no result.")
    marks = marks(optional=True)


_ASCENT = fields_of(score.TrekScore, null=True) | {
    "summit": fields.flag(about="Whether the total reaches it."),
    "drawing": fields.nested(Drawing, null=True),
    "verdict": fields.text(
        null=True, about="Of a paper sheet: `valid`, `unchecked`, `faulty` or `accepted`."
    ),
}
_PROVISIONAL = fields.flag(
    optional=True, about="A total on paper is awaited, so the ranks may change and nobody has won."
)
_AWARDS = {
    "sheet": fields.text(),
    "card_points": points(about="For Assist cards still held; part of `total`."),
    "awards": fields.many(fields.choice(("summit", "best", "record"))),
    "stars": fields.integer(),
}
TrekResult = _Climber.from_dict(_ASCENT | {"provisional": _PROVISIONAL}, name="TrekResult")
AscentResult = Schema.from_dict(_ASCENT | _AWARDS, name="AscentResult")


class ExpeditionResult(_Climber):
    total = points(null=True, about="The sum of the ascents; it splits equal stars.")
    stars = fields.integer()
    ascents = fields.many(AscentResult)
    provisional = _PROVISIONAL


def _either_result(**common: Any) -> fields.Field:
    return fields.any_of([TrekResult, ExpeditionResult], **common)


class SheetHeading(Schema):
    id = fields.text()
    name = fields.text()
    summit = points()
    size = fields.integer(about="Circles, and so rolls.")


class Mountain(Schema):
    id = fields.text()
    name = fields.text()
    summit = points()
    stars = fields.nested(Stars)
    record = points(null=True, about="The score to beat.")
    record_holder = fields.text(null=True)


class Expedition(Schema):
    ascent = fields.integer(1, 3)
    mountains = fields.many(Mountain)
    assist_cards_face_up = fields.integer()
    standings = fields.many(ExpeditionResult, null=True, about="Between two ascents.")


class FaultySheet(Schema):
    seat = fields.integer(1)
    total = points()
    faults = fields.many(Fault)


class ScoredDrawing(Schema):
    drawing = fields.nested(Drawing)
    score = fields.nested(TrekScore)


class MaxSheet(ScoredDrawing):
    total_with_orphans = points(about="His score so far. `score` counts them only once the sheet is full.")


class RivalSheet(ScoredDrawing):
    turns = fields.many(
        schema_of(Turn), about="Only for the rolls that all of this phone's seats have answered."
    )


class CorrectedRoll(Schema):
    entry = fields.integer(1, about="Of the log.")
    roll = circle()
    was = dice()


class Register(Schema):
    written = fields.many(
        fields.integer(), about="Rolls answered, in the order of `seats`. Empty with `answers: counted`."
    )
    scores = fields.many(
        points(null=True),
        about="So far, likewise. Null on paper until it is entered, or while it is withheld.",
    )
    waiting = fields.many(
        fields.integer(1), about="The seats that have yet to answer. Empty with `answers: counted`."
    )
    from_paper = fields.many(
        fields.integer(1), about="The seats whose result was entered from paper. Likewise."
    )
    to_accept = fields.many(FaultySheet, about="Paper sheets that wait for the host.")


class HostRegister(Register):
    ranking = fields.many(_either_result(), null=True, about="The results or the standings, whole.")


class Practice(Schema):
    turn = circle(about="The first that is tried again.")
    total = points(about="What the ascent scored the first time.")


class TrekState(Register):
    options = fields.nested(TrekOptions)
    sheet = fields.nested(SheetHeading)
    rolls = fields.many(dice())
    operations = fields.nested(ByOperation, null=True, about="The last roll's five results, unless hidden.")
    awaited = fields.integer(about="How many seats have yet to answer.")
    corrected = fields.many(CorrectedRoll, about="The rolls of this ascent that were corrected.")
    max = fields.nested(MaxSheet, null=True)
    expedition = fields.nested(Expedition, null=True)
    hints = fields.flag(about="Whether a seat may ask the coach for one.")
    practice = fields.nested(Practice, null=True)


TrekTurn = schema_of(Turn).from_dict(
    {"operations": fields.nested(ByOperation, about="What the roll offered.")}, name="TrekTurn"
)


class OpenRoll(Schema):
    number = circle()
    dice = dice()
    operations = fields.nested(ByOperation)
    frowns = fields.nested(FrownCircles, about="The open circles where each result would be a frown.")
    zones = fields.nested(
        ZoneJoins,
        about="For each result, pairs of an open circle and a filled one that would be in one zone.",
    )


class OwnSheet(ScoredDrawing):
    ticks = fields.nested(ByOperation)
    boxes = fields.integer()
    turns = fields.many(TrekTurn)
    assist_cards = fields.integer(null=True, about="By the app's count, in an Expedition.")
    roll = fields.nested(OpenRoll, null=True, about="The roll that this sheet answers next.")
    changes = fields.many(
        schema_of(Change), about="What corrected rolls did here, until each is answered again."
    )


EnteredTotal = Schema.from_dict(
    fields_of(score.ScoreParts, null=True) | {"card_points": points(about="Not part of this `total`.")},
    name="EnteredTotal",
)


class TrekOwn(Schema):
    seat = fields.integer(1)
    sheet = fields.nested(OwnSheet, null=True, about="Null on paper.")
    handed_in = fields.nested(
        schema_of(HandedIn), null=True, about="The paper sheet of this ascent, with the checker's verdict."
    )
    totals = fields.many(fields.nested(EnteredTotal, null=True), about="As entered from paper, by ascent.")
    result = _either_result(null=True, about="With `ranking: podium`, the seat's own row once there is one.")
    marks = marks()
    written_out = fields.many(fields.integer(1, 3), about="The ascents whose every turn was written here.")
