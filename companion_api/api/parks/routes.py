"""PARKS without a table: trails, scores and the cards."""

import secrets

from flask import Response
from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.context import caller, json_response, room, token
from companion_api.api.parks.cards import ParksMaterials, SeasonCard, SeasonShown, Sites
from companion_api.api.parks.views import ParksResult, texts
from companion_api.api.shapes import fields_of, schema_of
from companion_api.api.smorest import Blueprint
from companion_api.games.chance import Chance
from companion_api.games.contract import Json
from companion_api.games.parks.cards.catalogue import catalogue, laid_out
from companion_api.games.parks.cards.decks import Cards, decks, true_values
from companion_api.games.parks.game import Parks
from companion_api.games.parks.scoring.tally import calculate
from companion_api.games.parks.trail.by_hand import laid_by_hand
from companion_api.games.parks.trail.sites import MOST_PLAYERS, SEASONS, SITES
from companion_api.games.parks.values import CardValues, Tally
from companion_api.games.shapes import read
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import shelf
from companion_api.tables.commits import Transaction
from companion_api.tables.refusals import NotFound

blueprint = Blueprint("PARKS", "Trails, scores and cards, with no table.")
LARGEST_SEED = 2**53 - 1  # what a browser's numbers hold exactly


def _seed(optional: bool) -> fields.Field:
    shapes = [fields.integer(-LARGEST_SEED, LARGEST_SEED), fields.text(100)]
    return fields.any_of(
        shapes, optional=optional, null=optional, about="The same seed gives the same Seasons."
    )


class TrailsRequest(Schema):
    players = fields.integer(1, MOST_PLAYERS, example=3)
    seed = _seed(optional=True)


class LaidSeason(SeasonShown):
    season_end = texts()


class Trails(Schema):
    seed = _seed(optional=False)
    seasons = fields.many(LaidSeason)
    sites = fields.nested(Sites)
    first_game = texts()


class DrawnTrailsRequest(Schema):
    players = fields.integer(1, MOST_PLAYERS, example=3)
    drawn = fields.many(
        fields.text(60),
        SEASONS * (len(SITES) + 1),
        about="Each answer to `next` so far, in order. Begin with none.",
        example=["ocean", "forest"],
    )


class NextDraw(Schema):
    kind = fields.choice(("lay_site", "draw_season"))
    prompt = fields.text()
    choices = texts(about="The ids of the Sites or the Season cards that it can be.")


class DrawnTrails(Schema):
    seasons = fields.many(LaidSeason, about="Up to the one being laid, which has no Season card yet.")
    next = fields.nested(NextDraw, null=True, about="Null once all four are laid.")
    sites = fields.nested(Sites)
    season_cards = fields.many(SeasonCard)
    first_game = texts()


ScoredPlayer = Schema.from_dict({**fields_of(Tally), "name": fields.name(optional=True)}, name="ScoredPlayer")


class ParksScoresRequest(Schema):
    players = fields.many(
        ScoredPlayer,
        MOST_PLAYERS,
        1,
        example=[{"name": "Ana", "parks": ["Zion", {"points": 4}], "photos": 3, "year": "ascent"}],
    )


class ParksScores(Schema):
    results = fields.many(ParksResult, about="In the order given.")


class ParksCards(ParksMaterials):
    corrected = texts(about="The ids of the cards that the owner has corrected.")


def _cards() -> Cards:
    return Cards.read(decks(room().shelf(Parks.id).documents))


def _listing() -> Response:
    corrected = room().shelf(Parks.id).documents
    return json_response({**catalogue(Cards.read(decks(corrected))), "corrected": list(corrected)})


@blueprint.call("POST /parks/trails", "anyone", Trails, body=TrailsRequest, changes=False)
def lay_out_trails(body: Json) -> Response:
    """Lay out all four Seasons"""
    seed = secrets.randbelow(10**9) if body.get("seed") is None else body["seed"]
    return json_response({"seed": seed, **laid_out(_cards(), body["players"], Chance(str(seed).encode()))})


@blueprint.call("POST /parks/trails/by-hand", "anyone", DrawnTrails, body=DrawnTrailsRequest, changes=False)
def lay_out_drawn_trails(body: Json) -> Response:
    """Place the weather on a trail that the players shuffled"""
    return json_response(laid_by_hand(_cards(), body["players"], body["drawn"]))


@blueprint.call("POST /parks/scores", "anyone", ParksScores, body=ParksScoresRequest, changes=False)
def score_parks(body: Json) -> Response:
    """Score a finished game"""
    return json_response({"results": calculate(_cards(), body["players"])})


@blueprint.call("GET /parks/cards", "anyone", ParksCards)
def list_parks_cards() -> Response:
    """List the cards and Sites"""
    return _listing()


@blueprint.call("PUT /parks/cards/<card>", "owner", ParksCards, body=schema_of(CardValues))
def keep_corrected_card(body: Json, card: str) -> Response:
    """Keep a Park's or Gear card's true values (owner)

    New tables and the calculator use them. Existing tables keep their own copy of the cards.
    """
    room().require_owner(token())

    def keep(transaction: Transaction) -> Json:
        cards = Cards.read(decks(shelf.documents(transaction.connection, Parks.id)))
        if card not in cards.parks and card not in cards.gear:
            raise NotFound(Problem.UNKNOWN_CARD, Message("parks-unknown-park-or-gear", card=card))
        shelf.put_document(
            transaction.connection, Parks.id, card, true_values(cards, card, read(CardValues, body))
        )
        return {}

    room().once(caller(), "parks-cards", keep)
    return _listing()


@blueprint.call("DELETE /parks/cards/<card>", "owner", ParksCards)
def drop_corrected_card(card: str) -> Response:
    """Go back to a card's shipped values (owner)"""
    room().require_owner(token())

    def drop(transaction: Transaction) -> Json:
        if not shelf.delete_document(transaction.connection, Parks.id, card):
            raise NotFound(Problem.NOT_CORRECTED, Message("parks-card-not-corrected"))
        return {}

    room().once(caller(), "parks-cards", drop)
    return _listing()
