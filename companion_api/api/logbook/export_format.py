"""The shape of the `json` export, and reading one."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from marshmallow import Schema, ValidationError, missing
from marshmallow import fields as plain

from companion_api import limits
from companion_api.api import fields
from companion_api.api.game_api import GameApi
from companion_api.api.logbook.recognising import what_it_is
from companion_api.api.logbook.sentences import exported
from companion_api.api.logbook.shapes import Misshapen, Unknown, check_shape
from companion_api.api.offered import game_id, per_game
from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.encoding import Reader, encode, worded
from companion_api.tables.exports.document import FORMAT, VERSION, is_export
from companion_api.tables.exports.imports import CheckView, Inconsistent, read_game
from companion_api.tables.table import Table

LONGEST_TEXT = 4000
LARGEST_NUMBER = 100_000
_TEXT, _NAME = fields.text(), fields.name()


def matching(pattern: str, **common: Any) -> fields.Field:
    def matches(value: str) -> None:
        if not re.fullmatch(pattern, value):
            raise ValidationError(f"Must be of the form {common['example']}.")

    return plain.String(
        validate=matches, required=not common.pop("optional", False), metadata=common | {"pattern": pattern}
    )


def _real_moment(value: str) -> None:
    try:
        datetime.fromisoformat(value)
    except ValueError as error:
        raise ValidationError("Must be a real date.") from error


def moment(pattern: str, **common: Any) -> fields.Field:
    """A date, with or without its time."""
    field = matching(pattern, **common)
    field.validators.append(_real_moment)
    return field


def _check_values(value: Any) -> None:
    """Bounds what only the game can read, before the game reads it."""
    if isinstance(value, dict | list):
        if len(value) > limits.IMPORT_ITEMS:
            raise ValidationError(f"Holds a list or an object over the limit of {limits.IMPORT_ITEMS} items.")
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_values(item)
    elif isinstance(value, str):
        if len(value) > LONGEST_TEXT:
            raise ValidationError(f"Holds a text over the limit of {LONGEST_TEXT:,} characters.")
        if not (value.isascii() and value.isprintable()):
            _TEXT.deserialize(value)
    elif value is not None and abs(value) > LARGEST_NUMBER:
        raise ValidationError(f"Holds a number over the limit of {LARGEST_NUMBER:,}.")


def _only_lines(messages: dict[str, Any]) -> None:
    if messages.keys() != {"lines"}:
        raise ValidationError("Must hold `lines`, and nothing else.")


def _games_own(about: str, required: bool = True) -> fields.Field:
    return plain.Dict(validate=_check_values, required=required, metadata={"description": about})


class SeatingEvent(Schema):
    type = fields.choice(("seated", "renamed", "removed"))
    seat = fields.integer(1, limits.LOG_ENTRIES)
    name = fields.name(optional=True, about="In `seated` and `renamed`.")
    paper = fields.flag(optional=True, about="In `seated`.")


class ExportEntry(Schema):
    number = fields.integer(1)
    at = moment(r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}Z$", example="2026-05-01T19:30:00Z")
    kind = fields.text(40, example="move")
    seat = fields.integer(1, optional=True)
    lines = fields.many(fields.text(LONGEST_TEXT), limits.IMPORT_ITEMS)
    messages = _games_own("Under `lines`, the messages of which they are the English.", required=False)
    messages.validators.append(_only_lines)
    events = fields.many(_games_own("One of the game's events."), limits.IMPORT_ITEMS, optional=True)
    seating = fields.many(SeatingEvent, limits.IMPORT_ITEMS, optional=True)
    undoes = fields.many(fields.integer(1), limits.LOG_ENTRIES, optional=True)
    played = moment(
        r"^2[0-9]{3}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}[+-][0-9]{2}:[0-9]{2}$",
        optional=True,
        example="2026-04-30T12:00:00+02:00",
        description="In an entry that gives the game its date: a time on that day, where it was played.",
    )
    setup = _games_own("In the first entry: the options, and the sheets or cards.", required=False)


class Export(Schema):
    format = fields.tag(FORMAT)
    version = fields.integer(1, VERSION)
    id = matching(
        r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$", example="3f0c1a52-7b9e-4c1d-8a26-5e4d9b7f0c13"
    )
    game = game_id()
    sha256 = matching(r"^[0-9a-f]{64}$", example="0123456789abcdef" * 4)
    # Unchecked, since another release's have other fields. They are compared with the log's, and never kept.
    results = fields.many(per_game(lambda game: map(exported, game.results)), limits.IMPORT_ITEMS)
    entries = fields.many(ExportEntry, 2 * limits.LOG_ENTRIES, 1)


_EXPORT = fields.nested(Export)


def _view_checker(api: GameApi, english: Reader) -> CheckView:
    shapes = {part: fields.nested(getattr(api, part)) for part in ("materials", "state", "own")}
    shapes["results"] = fields.many(fields.any_of(api.results))
    last: dict[tuple[str, int | None], Any] = {}

    def check(part: str, seat: int | None, view: Any) -> None:
        view = worded(view, english)
        try:
            check_shape(shapes[part], view, part, last.get((part, seat), missing))
            for result in view if part == "results" else ():
                check_shape(_NAME, result["name"], "results.name")
        except Misshapen as fault:
            raise Inconsistent(Message("export-cannot-be-shown"), fault=str(fault)) from fault
        last[part, seat] = view

    return check


def read_export(document: Any, games: Mapping[str, GameApi], english: Reader) -> Table:
    """The version is read first, since a newer file may differ in any other way."""
    if not is_export(document):
        raise Refusal(Problem.NOT_AN_EXPORT, what_it_is(document, games.values()))
    version = document.get("version")
    if type(version) is int and version > VERSION:
        raise Refusal(Problem.NEWER_EXPORT, Message("newer-export", format=VERSION))
    game = document.get("game")
    if isinstance(game, str) and re.fullmatch(r"[a-z0-9_]{1,40}", game) and game not in games:
        raise Refusal(Problem.MALFORMED_EXPORT, Message("export-of-another-game", game=game))
    try:
        check_shape(_EXPORT, document)
        for index, entry in enumerate(document["entries"]):
            if len(encode(entry, english)) > limits.IMPORT_ENTRY_BYTES:
                raise Misshapen(f"entries[{index}]", f"Over the limit of {limits.IMPORT_ENTRY_BYTES:,} bytes")
    except Misshapen as fault:
        # Dropping what is unknown could lose part of the game without a word.
        detail = Message("export-holds-more" if isinstance(fault, Unknown) else "malformed-export")
        raise Refusal(Problem.MALFORMED_EXPORT, detail, fault=str(fault)) from fault
    api = games[document["game"]]
    return read_game(document, api.game, _view_checker(api, english), english)
