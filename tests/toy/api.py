"""Pebbles on the wire."""

from pathlib import Path

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.game_api import GameApi
from companion_api.api.games import GAMES
from companion_api.api.shapes import schemas_of
from tests.toy import rules


class PebblesOptions(Schema):
    most = fields.integer(1, rules.HANDFULS[-1], default=3)


class PebblesState(Schema):
    handfuls = fields.integer()


class PebblesOwn(Schema):
    seat = fields.integer(1)


class PebblesMaterials(Schema):
    most = fields.integer(1)


class PebblesResult(Schema):
    seat = fields.integer(1)
    name = fields.text()
    rank = fields.integer(1, null=True)
    total = fields.points(null=True)
    remark = fields.text(null=True)


PEBBLES = GameApi(
    rules.Pebbles(),
    options=PebblesOptions,
    moves=schemas_of(rules.MOVES, "Pebbles{}Move"),
    corrections=(),
    events=schemas_of(rules.EVENTS, "Pebbles{}Event"),
    state=PebblesState,
    own=PebblesOwn,
    materials=PebblesMaterials,
    results=(PebblesResult,),
    page=Path(__file__).parent / "web",
    words=Path(__file__).parent / "words",
)
WITH_PEBBLES = (*GAMES.values(), PEBBLES)
