"""The shapes of Trek 12's options, moves and corrections."""

from typing import Any, get_args

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.shapes import field_of, schemas_of
from companion_api.games.trek12.commands import TrekCorrection, TrekMove
from companion_api.games.trek12.game import DEFAULTS
from companion_api.games.trek12.sheet import Circle

LINKINGS = ("both", "one")
RIVAL_LEVELS = ("easy", "good", "best")


def circle(**common: Any) -> fields.Field:
    return field_of(Circle, **common)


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
    rival = fields.any_of(
        [fields.choice(RIVAL_LEVELS)], null=True, default=None, about="The coach climbs a sheet of its own."
    )
    dice_code = fields.text(
        60, null=True, default=None, about="Every table with this code rolls the same. It sets no records."
    )
    five_results = fields.choice(
        ("shown", "hidden"), default=DEFAULTS["five_results"], about="`hidden`: the players work them out."
    )
    answers = fields.choice(
        ("named", "counted"),
        default=DEFAULTS["answers"],
        about="`counted`: the table sees how many are awaited, and not who.",
    )
    ranking = fields.choice(
        ("full", "podium"),
        default=DEFAULTS["ranking"],
        about="`podium`: the table sees the first three places, and each phone its own.",
    )
    hints = fields.choice(
        ("alone", "allowed"), default=DEFAULTS["hints"], about="`alone`: only while there is one seat."
    )


MOVES = schemas_of(get_args(TrekMove))
CORRECTIONS = schemas_of(get_args(TrekCorrection))
