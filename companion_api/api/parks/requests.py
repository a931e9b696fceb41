"""The shapes of PARKS' options, moves and corrections."""

from typing import Any

from marshmallow import Schema

from companion_api.api import fields
from companion_api.games.parks.game import DEFAULTS
from companion_api.games.parks.tokens import BOX, KINDS, SYMBOLS, WEATHER
from companion_api.games.parks.trail.sites import MOST_PLAYERS, SITES

TRACKINGS = ("score", "setup", "trail", "full")
SHUFFLERS = ("app", "table")
MOST_CARDS = 48
MOST_SYMBOLS = 12
MOST_POINTS = 20


def seat(**common: Any) -> fields.Field:
    return fields.integer(1, **common)


def position(**common: Any) -> fields.Field:
    return fields.integer(0, len(SITES) + 1, **common)


def card(example: str, **common: Any) -> fields.Field:
    return fields.text(60, example=example, **common)


def count(**common: Any) -> fields.Field:
    return fields.integer(0, 999, **common)


def gear_cost(**common: Any) -> fields.Field:
    return fields.integer(1, 3, **common)


def weather(**common: Any) -> fields.Field:
    return fields.any_of([fields.choice(WEATHER)], null=True, **common)


def from_and_to() -> dict[str, fields.Field]:
    return {"from": position(example=0), "to": position(example=3)}


SomeTokens = Schema.from_dict(
    {kind: fields.integer(0, max(BOX), optional=True) for kind in KINDS}, name="SomeTokens"
)
Symbols = Schema.from_dict(
    {kind: fields.integer(0, MOST_SYMBOLS, optional=True) for kind in SYMBOLS}, name="Symbols"
)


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


class ParkByPoints(Schema):
    points = fields.integer(0, MOST_POINTS, example=4)
    cost = fields.nested(Symbols, optional=True)


class Tally(Schema):
    parks = fields.many(
        fields.any_of([fields.text(100, example="Mt Rainier"), ParkByPoints]),
        MOST_CARDS,
        about="Visited Parks: each an id, a name as people type it, or its points.",
    )
    photos = count(example=3)
    year = card("ascent", optional=True, null=True, about="The Year card. Give this or `year_points`.")
    year_points = count(optional=True, null=True, about="The Year card's bonus: 0, 2 or 3.")
    year_count = count(
        optional=True, null=True, about="What the Year card counts, if `parks` cannot show it."
    )
    gear_cost = count(optional=True, null=True, about="The printed cost of all the player's Gear.")
    first_hiker = fields.flag(optional=True, null=True, about="At a table, as tracked if left out.")
    extra = fields.integer(-999, 999, optional=True, null=True, about="Any other points.")


class CardValues(Schema):
    cost = fields.any_of([gear_cost(), Symbols], optional=True, about="A Park's symbols, or Gear's sun.")
    points = fields.integer(0, MOST_POINTS, optional=True, about="Of a Park.")


class CanteenHeld(Schema):
    id = card("sun")
    filled = fields.flag(default=False)


def _tagged(kind: str, noun: str, base: type[Schema], shape: dict[str, fields.Field]) -> type[Schema]:
    name = f"Parks{kind.title().replace('_', '')}{noun}"
    return base.from_dict({"type": fields.tag(kind), **shape}, name=name)


def _move(kind: str, base: type[Schema] = Schema, /, **shape: fields.Field) -> type[Schema]:
    return _tagged(kind, "Move", base, shape)


def _correction(kind: str, base: type[Schema] = Schema, /, **shape: fields.Field) -> type[Schema]:
    return _tagged(kind, "Correction", base, shape)


def _pay() -> fields.Field:
    return fields.nested(SomeTokens, optional=True, about="With `full`. Left out, it is the proposal.")


MOVES = (
    _move("lay_site", site=fields.choice(SITES)),
    _move("draw_season", season_card=card("snow")),
    _move("next_season"),
    _move("hike", **from_and_to()),
    _move("tent", at=position()),
    _move("take", tokens=fields.nested(SomeTokens)),
    _move("draw_canteen", canteen=card("sun", optional=True)),
    _move("photo", pay=_pay()),
    _move("trade_for_wildlife", give=fields.choice(KINDS)),
    _move("swap", give=fields.choice(SYMBOLS), take=fields.choice(SYMBOLS)),
    _move("copy", site=fields.choice(SITES), pay=_pay()),
    _move("visit_park", park=card("zion", optional=True)),
    _move("reserve_park", park=card("zion", optional=True)),
    _move("buy_gear", gear=card("tent", optional=True)),
    _move("pass"),
    _move("park_token", present=fields.flag()),
    _move("pay", pay=_pay()),
    _move("fill", canteen=card("sun")),
    _move("free_fill", canteen=card("sun")),
    _move("discard", tokens=fields.nested(SomeTokens)),
    _move("done"),
    _move("flip_gear", cost=gear_cost()),
    _move("carry_on"),
    _move("year", year=card("ascent")),
    _move("tally", Tally),
)
CORRECTIONS = (
    _correction("order", seats=fields.many(seat(), MOST_PLAYERS, optional=True), first=seat(optional=True)),
    _correction("hiker", seat=seat(), **from_and_to()),
    _correction("ranger", **from_and_to()),
    _correction("campfire", seat=seat(), lit=fields.flag()),
    _correction("weather", at=position(), weather=weather()),
    _correction("marker", seat=seat(null=True, about="Null for the Rangers.")),
    _correction("camera", seat=seat(null=True, about="Null for the supply.")),
    _correction("turn", seat=seat(null=True, about="Null for the Rangers.")),
    _correction(
        "tracker", sun=fields.integer(0, 2, optional=True), water=fields.integer(0, 2, optional=True)
    ),
    _correction("season_card", season_card=card("snow")),
    _correction("trail", sites=fields.many(fields.choice(SITES), len(SITES))),
    _correction(
        "pile", cost=gear_cost(), gear=fields.many(card("tent", null=True), MOST_CARDS, about="Top last.")
    ),
    _correction(
        "trail_end",
        marker_taken=fields.flag(optional=True),
        gear_discounts=fields.integer(0, 2, optional=True, about="How many more buyers pay 1 less."),
        reserving_closed=fields.flag(optional=True, about="In solo, like the next."),
        empty_slots=fields.many(fields.integer(1, 3), 3, optional=True, about="Parks, from the left."),
    ),
    _correction("park_tokens", count=fields.integer(0, 3)),
    _correction("tracking", tracking=fields.choice(("setup", "trail"))),
    _correction(
        "tokens", seat=seat(), tokens=fields.nested(SomeTokens, about="A kind left out is unchanged.")
    ),
    _correction("photos", seat=seat(), photos=count()),
    _correction("canteens", seat=seat(), canteens=fields.many(CanteenHeld, MOST_CARDS)),
    _correction("parks", seat=seat(), parks=fields.many(card("zion"), MOST_CARDS)),
    _correction("reserved", seat=seat(), parks=fields.many(card("zion"), MOST_CARDS)),
    _correction("gear", seat=seat(), gear=fields.many(card("tent"), MOST_CARDS)),
    _correction("card", CardValues, card=card("zion")),
    _correction("year", seat=seat(), year=card("ascent")),
    _correction("tally", Tally, seat=seat()),
)
