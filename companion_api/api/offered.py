"""Fields that follow the games of the app at hand, both when it checks a request and in its API reference."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from marshmallow import Schema
from marshmallow import fields as plain

from companion_api.api import fields
from companion_api.api.context import current
from companion_api.api.game_api import GameApi
from companion_api.api.smorest import Api
from companion_api.games.contract import Json

Shapes = Callable[[GameApi], Iterable[type[Schema]]]


class GameId(plain.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        chosen: str = fields.choice(current().games).deserialize(value)
        return chosen


class _PerGame(plain.Raw):
    def __init__(self, shapes: Shapes, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.shapes = shapes


def game_id(**common: Any) -> fields.Field:
    return GameId(**fields.settings(**common))


def per_game(shapes: Shapes, **common: Any) -> fields.Field:
    """Documented as any game's shape, and checked by the route once it knows the table's game."""
    return _PerGame(shapes, **fields.settings(**common))


def document_games(api: Api, games: Mapping[str, GameApi]) -> None:
    def described(converter: Any, field: fields.Field, **kwargs: Any) -> Json:
        if isinstance(field, GameId):
            return {"enum": list(games)}
        if isinstance(field, _PerGame):
            shapes = [shape for game in games.values() for shape in field.shapes(game)]
            listed = [converter.field2property(plain.Nested(shape)) for shape in shapes]
            return {"anyOf": listed} if listed else {"not": {}}
        return {}

    api.ma_plugin.converter.add_attribute_function(described)
