"""The shapes of Trek 12's options, moves and corrections."""

from typing import Any

from marshmallow import Schema, post_load

from companion_api.api import fields
from companion_api.games.contract import Json
from companion_api.games.trek12.decisions import ASSIST_CARDS
from companion_api.games.trek12.dice import MOST_CIRCLES, OPERATIONS
from companion_api.games.trek12.game import DEFAULTS

HIGHEST_RESULT = 30
LINKINGS = ("both", "one")


def circle(**common: Any) -> fields.Field:
    return fields.integer(1, MOST_CIRCLES, **common)


def total(**common: Any) -> fields.Field:
    return fields.integer(-100, 999, **common)


class TrekOptions(Schema):
    sheet = fields.text(
        60, default=DEFAULTS["sheet"], about="`dunai`, `kagkot`, `dhaulagiri`, or a custom sheet's id."
    )
    mode = fields.choice(("express", "expedition"), default=DEFAULTS["mode"])
    dice = fields.choice(
        ("app", "table"), default=DEFAULTS["dice"], about="`table`: someone types the real dice."
    )
    roller = fields.choice(("host", "anyone"), default=DEFAULTS["roller"])
    linking = fields.choice(
        LINKINGS, default=DEFAULTS["linking"], about="`one`: a new number draws one link at most."
    )
    opponent = fields.any_of([fields.choice(["max"])], null=True, default=None, about="Free Solo.")


class Assist(Schema):
    """What the real Assist card allowed."""

    number = fields.integer(0, HIGHEST_RESULT, optional=True, about="Written in place of the result.")
    anywhere = fields.flag(optional=True, about="The circle need not touch a filled one.")
    extra_link = circle(optional=True, about="One more circle to link to.")
    no_tick = fields.flag(optional=True)
    no_limit = fields.flag(optional=True)

    @post_load
    def without_false(self, assist: Json, **kwargs: Any) -> Json:
        return {key: value for key, value in assist.items() if value is not False}


class _Writing(Schema):
    operation = fields.choice(OPERATIONS, example="sum")
    circle = circle(example=7)
    links = fields.many(
        fields.integer(1, MOST_CIRCLES), 2, optional=True, about="Needed only where there is a choice."
    )
    assist = fields.nested(Assist, optional=True)


class RollMove(Schema):
    type = fields.tag("roll")
    yellow = fields.integer(0, 5, optional=True, about="With `dice: table`.")
    red = fields.integer(1, 6, optional=True, about="With `dice: table`.")


class WriteMove(_Writing):
    type = fields.tag("write")


class TotalMove(Schema):
    type = fields.tag("total")
    total = total(example=71, about="The sheet's total, without Assist cards.")


class LinkMaxMove(Schema):
    type = fields.tag("link_max")
    links = fields.many(circle(), 2)


class CardsMove(Schema):
    type = fields.tag("cards")
    count = fields.integer(0, ASSIST_CARDS)


class NextAscentMove(Schema):
    type = fields.tag("next_ascent")


class _OfAscent(Schema):
    ascent = fields.integer(1, 3, optional=True, about="The present one, if left out.")


class _OfSheet(_OfAscent):
    seat = fields.integer(1)


class TrekTurnCorrection(_OfSheet, _Writing):
    type = fields.tag("turn")
    roll = circle(about="The number of the roll that the turn answered.")


class RollCorrection(_OfAscent):
    type = fields.tag("roll")
    roll = circle()
    yellow = fields.integer(0, 5)
    red = fields.integer(1, 6)


class TotalCorrection(_OfSheet, TotalMove):
    pass


class AcceptSheetCorrection(_OfSheet):
    type = fields.tag("accept_sheet")


class CardsCorrection(_OfSheet, CardsMove):
    when = fields.choice(("start", "end"))


class RecordCorrection(Schema):
    type = fields.tag("record")
    sheet = fields.text(60, example="dunai")
    total = total(null=True, about="Null clears the record.")
    name = fields.name(optional=True)


class CloseAscentCorrection(Schema):
    type = fields.tag("close_ascent")


MOVES = (RollMove, WriteMove, TotalMove, LinkMaxMove, CardsMove, NextAscentMove)
CORRECTIONS = (
    TrekTurnCorrection,
    RollCorrection,
    TotalCorrection,
    AcceptSheetCorrection,
    CardsCorrection,
    RecordCorrection,
    CloseAscentCorrection,
)
