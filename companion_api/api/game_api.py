"""What the API needs of a game: its rules, the shapes of its messages, and its own routes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.smorest import Blueprint
from companion_api.games.contract import Game, Json
from companion_api.message import Message
from companion_api.storage.database import Connection


class ShelfFiles(Protocol):
    """A game's shelf documents as files, which travel with the logbook. Each has an `id` and a `name`."""

    folder: str  # in the zip
    not_a_game: Message  # to whoever offers one as a game

    def recognises(self, file: Json, /) -> bool:
        """Whether it is meant as one of these, sound or not."""

    def add(self, connection: Connection, file: Json, /) -> tuple[bool, Message]:
        """Shelves it unless it is here. Gives whether it was added, and what to say; or raises `Refusal`."""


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
    rival: type[Schema] | None = None  # what a phone sees of it
    single_use: Sequence[str] = ()  # the options that Play again does not keep
    shelf_files: ShelfFiles | None = None

    @cached_property
    def options_field(self) -> fields.Field:
        return fields.nested(self.options)

    @cached_property
    def move_field(self) -> fields.Field:
        return fields.any_of(self.moves, "type")

    @cached_property
    def correction_field(self) -> fields.Field:
        return fields.any_of(self.corrections, "type")
