"""The shapes of PARKS' cards and Sites."""

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.parks.requests import SomeTokens, Symbols, gear_cost
from companion_api.api.shapes import schema_of
from companion_api.games.parks.tokens import SYMBOLS, WEATHER
from companion_api.games.parks.trail.sites import SITES, Tile


def _english_name(example: str) -> fields.Field:
    return fields.text(example=example, about="In every language, so that it can be found by this name too.")


class Site(Schema):
    name = fields.text(example="Valley")
    english_name = _english_name("Valley")
    gives = fields.text(example="Gain 2 sun")
    tokens = fields.nested(SomeTokens, about="What a plain Site gives.")


Sites = Schema.from_dict({site: fields.nested(Site, optional=True) for site in SITES}, name="Sites")


class SeasonShown(Schema):
    season = fields.integer(1, 4, null=True)
    season_card = fields.text(null=True, example="snow")
    season_name = fields.text(null=True)
    season_effect = fields.text(null=True)
    weather_pattern = fields.many(fields.choice(WEATHER))
    trail = fields.many(schema_of(Tile), about="Sites 1 to n.")


class Effect(Schema):
    """Each card has one kind of effect, and only its fields."""

    park_discount = fields.nested(Symbols, optional=True)
    gear_discount = fields.integer(optional=True)
    on_gain = fields.text(optional=True)
    bonus = fields.choice(WEATHER, optional=True)
    on_parks = fields.choice(WEATHER, optional=True)
    pay = fields.choice(SYMBOLS, optional=True)
    in_place_of = fields.choice(SYMBOLS, optional=True)
    at = fields.choice(SITES, optional=True)
    instead = fields.nested(SomeTokens, optional=True)
    also = fields.choice(("free_fill", "photo"), optional=True)
    second_visit = fields.flag(optional=True)
    revisit = fields.flag(optional=True)
    gain = fields.nested(SomeTokens, optional=True)
    one_of = fields.many(fields.choice(("swap", "trade_for_wildlife", "reserve")), optional=True)


class _Card(Schema):
    id = fields.text()
    name = fields.text()


class ParkCard(_Card):
    cost = fields.nested(Symbols)
    points = fields.integer()


class SeasonCard(_Card):
    english_name = _english_name("Season of Snow")
    short_name = fields.text(example="Snow")
    weather = fields.many(fields.choice(WEATHER))
    effect = fields.nested(Effect)
    text = fields.text()


class GearFace(_Card):
    english_name = _english_name("Journal")
    title = fields.text(example="Journal (forest)", about="Tells apart cards that share a name.")
    cost = gear_cost()
    text = fields.text()


class GearCard(GearFace):
    copies = fields.integer(1)
    effect = fields.nested(Effect)
    instant = fields.text(null=True, about="On buying: `draw_canteen` or `photo`.")


class CanteenCard(Schema):
    id = fields.text()
    copies = fields.integer(1)
    effect = fields.nested(Effect)
    text = fields.text()


class YearCounts(Schema):
    symbols = fields.choice((*SYMBOLS, "any_one"), optional=True)
    parks_showing = fields.choice(SYMBOLS, optional=True)
    parks_worth = fields.many(fields.integer(), optional=True)
    gear_cost = fields.flag(optional=True)


class YearTier(Schema):
    points = fields.integer()
    count = fields.integer()
    photos = fields.integer(optional=True)


class YearCard(_Card):
    english_name = _english_name("Year of Woods")
    counts = fields.nested(YearCounts)
    tiers = fields.many(YearTier)
    text = fields.text()
    counted = fields.text(example="visited Parks showing sun")
    lacks = fields.text(null=True, about="The tally's field to ask for when Parks are given by points alone.")


class NameRewrite(Schema):
    pattern = fields.text(example="[^a-z0-9]+", about="A regular expression.")
    to = fields.text(example=" ", about="What each match becomes. It may be empty.")


class ParkSpelling(Schema):
    rewrites = fields.many(NameRewrite, about="Applied in order, to lower-case text without accents.")
    fillers = fields.many(fields.text(), about="The words that the rewrites drop.")


class RatingBand(Schema):
    name = fields.text(example="Weekend Wanderer")
    band = fields.text(example="20 to 24")
    least = fields.integer(null=True, about="The least total that earns it. Null for the lowest.")


class ParksMaterials(Schema):
    parks = fields.many(ParkCard)
    park_spelling = fields.nested(ParkSpelling, about="Two names that come out alike mean one Park.")
    seasons = fields.many(SeasonCard)
    gear = fields.many(GearCard)
    canteens = fields.many(CanteenCard)
    years = fields.many(YearCard)
    sites = fields.nested(Sites)
    ratings = fields.many(RatingBand, about="For a solo game, the best first.")
