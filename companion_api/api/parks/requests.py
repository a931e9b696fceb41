"""The shape of PARKS' options, and the schemas of its moves, corrections and events."""

from typing import Any

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.shapes import field_of, schema_of, schemas_of
from companion_api.games.parks import events, moves, tokens, values
from companion_api.games.parks.corrections import kinds
from companion_api.games.parks.game import DEFAULTS

TRACKINGS = ("score", "setup", "trail", "full")
SHUFFLERS = ("app", "table")


def seat(**common: Any) -> fields.Field:
    return field_of(values.Seat, **common)


def position(**common: Any) -> fields.Field:
    return field_of(values.Position, **common)


def gear_cost(**common: Any) -> fields.Field:
    return field_of(values.GearCost, **common)


def from_and_to() -> dict[str, fields.Field]:
    return {"from": position(example=0), "to": position(example=3)}


SomeTokens = schema_of(tokens.SomeTokens)
Symbols = schema_of(tokens.Symbols)


class ParksOptions(Schema):
    tracking = fields.any_of(
        [fields.choice(TRACKINGS)], null=True, default=None, about="Null: `trail` in solo, else `setup`."
    )
    trail = fields.choice(SHUFFLERS, default=DEFAULTS["trail"], about="Who shuffles the tiles.")
    seasons = fields.choice(SHUFFLERS, default=DEFAULTS["seasons"], about="Who shuffles the Season cards.")
    gear = fields.choice(SHUFFLERS, default=DEFAULTS["gear"], about="Solo: who holds the Gear deck.")
    trail_end_hiker = fields.choice(
        ("ahead", "ignored"),
        default=DEFAULTS["trail_end_hiker"],
        about="Solo: whether a Hiker at the Trail End is ahead of the Rangers.",
    )
    rangers_start = fields.flag(
        default=DEFAULTS["rangers_start"], about="Solo: Rangers with the marker start the Season."
    )


MOVES = schemas_of(moves.MOVES.values(), "Parks{}Move")
CORRECTIONS = schemas_of(kinds.CORRECTIONS.values(), "Parks{}Correction")

EVENTS = schemas_of(events.EVENTS.values(), "Parks{}Event")
