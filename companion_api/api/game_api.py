"""What the API needs of a game: its rules, the shapes of its messages, and its own routes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.smorest import Blueprint
from companion_api.games.contract import Game


@dataclass(frozen=True)
class GameApi:
    game: Game[Any]
    options: type[Schema]
    moves: Sequence[type[Schema]]  # from `shapes.schemas_of`, like the corrections and the events
    corrections: Sequence[type[Schema]]
    events: Sequence[type[Schema]]
    state: type[Schema]
    own: type[Schema]
    materials: type[Schema]
    results: Sequence[type[Schema]]
    page: Path  # its folder of screens
    words: Path  # its catalogues, in a folder for each language
    blueprints: Sequence[Blueprint] = ()

    @cached_property
    def options_field(self) -> fields.Field:
        return fields.nested(self.options)

    @cached_property
    def move_field(self) -> fields.Field:
        return fields.any_of(self.moves, "type")

    @cached_property
    def correction_field(self) -> fields.Field:
        return fields.any_of(self.corrections, "type")
