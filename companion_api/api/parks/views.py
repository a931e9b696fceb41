"""The shapes of what a table of PARKS shows."""

from typing import Any

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.parks.cards import GearFace, SeasonShown, Sites
from companion_api.api.parks.requests import (
    TRACKINGS,
    ParksOptions,
    Symbols,
    from_and_to,
    gear_cost,
    position,
    seat,
)
from companion_api.api.shapes import fields_of, schema_of
from companion_api.games.parks.corrections.kinds import CanteenHeld
from companion_api.games.parks.reports import LastTurn, RangerMove, Tracker
from companion_api.games.parks.tokens import KINDS, WEATHER
from companion_api.games.parks.trail.sites import Tile
from companion_api.games.parks.values import COLOURS, Tally


def texts(**common: Any) -> fields.Field:
    return fields.many(fields.text(), **common)


def points(**common: Any) -> fields.Field:
    return fields.integer(-10_000, 10_000, null=True, **common)


AllTokens = Schema.from_dict({kind: fields.integer() for kind in KINDS}, name="AllTokens")


class ParksPlayer(Schema):
    seat = seat()
    hikers = fields.many(position(), 2, 2)
    campfire = fields.flag(about="Whether it is lit.")
    gear = texts(optional=True, about="With `full`, or in solo with the app's Gear deck.")
    gear_cost = fields.integer(optional=True)
    tokens = fields.nested(AllTokens, optional=True, about="With `full`, like all that follow.")
    fresh_water = fields.integer(optional=True, about="Gained this turn, so able to fill a Canteen.")
    canteens = fields.many(schema_of(CanteenHeld), optional=True)
    photos = fields.integer(optional=True)
    parks = texts(optional=True, about="Visited.")
    reserved = texts(optional=True)
    score = fields.integer(optional=True, about="So far, without the Year card.")


class TrailEnd(Schema):
    marker_taken = fields.flag()
    reserving_closed = fields.flag()
    gear_discounts = fields.integer(0, 2, about="How many more buyers pay 1 less.")
    gear_discounts_a_season = fields.integer(0, 2)
    empty_slots = fields.many(fields.integer(1, 3), about="Parks that the Rangers discarded, from the left.")


Blocked = Schema.from_dict({**from_and_to(), "rule": fields.text(), "why": fields.text()}, name="Blocked")


class OpenEvent(Schema):
    row = fields.choice(WEATHER)
    at = position(about="Where the Active Ranger stopped.")


class GearPile(Schema):
    cost = gear_cost()
    gear = fields.many(fields.text(null=True), about="Top last. Null is a card that the app did not see.")
    top = fields.nested(GearFace, null=True)


class RevealedTally(Schema):
    seat = seat()
    tally = fields.nested(schema_of(Tally))


class FinalMarker(Schema):
    answered = fields.flag(about="Whether it is known who ends the game with the First Hiker Marker.")
    seat = seat(null=True, about="Null for nobody, and until it is answered.")


def brief(about: str) -> fields.Field:
    return texts(about=about, example=["Front Ranger to the Forest.", "Its sun to the Tracker."])


RangerReply = Schema.from_dict(
    {**fields_of(RangerMove), "brief": brief("One short line for each thing to do, the move first.")},
    name="RangerReply",
)


class RangerNews(Schema):
    entry = fields.integer(0, 2**31, about="The log's entry that brought it.")
    brief = brief("What to do for the Rangers before answering the open decision.")
    moved = fields.flag(about="The lines are those of `ranger_move`.")


class ClosedSeason(Schema):
    entry = fields.integer(0, 2**31, about="The log's entry that closed it.")
    season = fields.integer(1, 4)
    trail = fields.many(schema_of(Tile))
    rangers = fields.many(position(), 2, 2)
    ranger_move = fields.nested(RangerReply, null=True, about="The move that closed it, if one did.")
    brief = brief("What is still to be done for the Rangers before clearing up.")


class HikerColour(Schema):
    seat = seat()
    colour = fields.choice(COLOURS)
    picked = fields.flag(about="If not, another player may still take it.")


class ParksState(SeasonShown):
    tracking = fields.any_of([fields.choice(TRACKINGS)], null=True)
    options = fields.nested(ParksOptions)
    phase = fields.choice(("lobby", "hiking", "scoring"))
    solo = fields.flag()
    order = fields.many(seat(), about="Clockwise.")
    first = seat(null=True, about="Who starts the game.")
    colours = fields.many(HikerColour)
    laying = fields.flag(about="The host has tiles still to lay.")
    materials_tag = fields.integer(0, 2**32, about="When it changes, so have the materials.")
    tallied = fields.many(seat(), about="The seats whose result is in.")
    tallies = fields.many(RevealedTally, optional=True, about="Empty until the game is finished.")
    final_marker = fields.nested(FinalMarker, optional=True, about="Once the hiking is over, like the next.")
    stopped = fields.flag(optional=True, about="The host finished the game.")
    sites = fields.nested(Sites, optional=True, about="From `setup` up, like the next three.")
    first_game = texts(optional=True)
    season_end = texts(optional=True)
    season_change = texts(optional=True, about="What closed the last Season, until a Hiker moves.")
    players = fields.many(ParksPlayer, optional=True, about="From `trail` up, like the next seven.")
    turn = seat(optional=True, null=True, about="The seat that must act.")
    step = fields.text(optional=True, null=True, example="hike")
    season_untouched = fields.flag(optional=True)
    first_hiker = seat(optional=True, null=True, about="Null for the Rangers.")
    camera = seat(optional=True, null=True, about="Null for the supply.")
    trail_end = fields.nested(TrailEnd, optional=True)
    last_turn = fields.nested(schema_of(LastTurn), optional=True, null=True)
    rangers = fields.many(position(), 2, 2, optional=True, about="In solo, like the next eight.")
    tracker = fields.nested(schema_of(Tracker), optional=True)
    ranger_colour = fields.choice(COLOURS, optional=True)
    ranger_move = fields.nested(RangerReply, optional=True, null=True)
    ranger_move_before = fields.nested(RangerReply, optional=True, null=True)
    ranger_news = fields.nested(RangerNews, optional=True, null=True)
    closed_season = fields.nested(ClosedSeason, optional=True, null=True, about="Until a Hiker moves.")
    event = fields.nested(OpenEvent, optional=True, null=True)
    piles = fields.many(GearPile, optional=True)
    supply = fields.nested(AllTokens, optional=True, about="With `full`, like the next.")
    park_tokens = fields.integer(0, 3, optional=True, about="Season tokens left on the face-up Parks.")


class OwnYear(Schema):
    id = fields.text()
    name = fields.text()
    text = fields.text()
    count = fields.integer(optional=True, about="With `full`, like the next two.")
    points = fields.integer(optional=True)
    progress = fields.text(optional=True)


class Known(Schema):
    parks = texts()
    photos = fields.integer()
    first_hiker = fields.flag(null=True)
    gear_cost = fields.integer(null=True)
    year = fields.text(null=True)


class ReservedPark(Schema):
    park = fields.text()
    price = fields.nested(Symbols, about="After discounts.")
    lacks = fields.nested(Symbols)
    short = fields.integer(about="How many tokens are missing, after wildlife.")


class ParksOwn(Schema):
    seat = seat()
    blocked = fields.many(Blocked, about="While it is this seat's turn to hike.")
    campfire_sites = fields.many(position(), about="Likewise: the Sites that cost the Campfire.")
    year_named = fields.flag()
    year = fields.nested(OwnYear, null=True)
    known = fields.nested(Known, about="What the tally form can start from.")
    tally = fields.nested(schema_of(Tally), null=True)
    park_discount = fields.nested(Symbols, optional=True)
    reserved = fields.many(ReservedPark, optional=True)


class SoloRating(Schema):
    name = fields.text(example="Weekend Wanderer")
    band = fields.text(example="20 to 24")


class ParksResult(Schema):
    seat = seat()
    name = fields.text(example="Ana")
    rank = fields.integer(1, null=True, about="Null with no result, like the numbers that follow.")
    total = points(example=25)
    parks = points()
    photos = points()
    year = points()
    first_hiker = points()
    extra = points()
    park_count = fields.integer(null=True, about="It breaks ties. Null for a subtotal that came without it.")
    needs_park_count = fields.flag(
        optional=True, about="This player is in a tie, which stays level until it is given."
    )
    provisional = fields.flag(
        optional=True, about="The tie for first place is such a tie. Nobody has won yet."
    )
    year_card = fields.text(null=True)
    year_reason = fields.text(null=True)
    year_clash = fields.text(null=True)
    tie_break = fields.text(null=True)
    rating = fields.nested(SoloRating, null=True)
