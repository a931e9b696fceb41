"""Reads a file that was offered as a game. If it is none, says what it is instead."""

import json
from collections.abc import Iterable
from typing import Any

from companion_api.api.body import Malformed, parse_json
from companion_api.api.game_api import GameApi, ShelfFiles
from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.exports.document import FORMAT, whole_if_possible
from companion_api.tables.exports.spreadsheet import HEADINGS
from companion_api.tables.exports.zips import is_zip


def _why_not_json(cause: BaseException | None) -> Message:
    if isinstance(cause, UnicodeDecodeError):
        if cause.end >= len(cause.object):
            return Message("file-cut-off")
        return Message("file-not-text" if cause.object.lstrip().startswith(b"{") else "not-an-export")
    if not isinstance(cause, json.JSONDecodeError):
        return Message("file-damaged")
    text = cause.doc.strip()
    if text.lstrip('"').startswith(HEADINGS[0]):
        return Message("file-is-spreadsheet")
    if not text.startswith("{"):
        if f'"{FORMAT}"' in text:
            return Message("file-damaged-at", line=cause.lineno)
        return Message("not-an-export" if text else "file-empty")
    ran_out = cause.pos >= len(cause.doc.rstrip()) or cause.msg.startswith("Unterminated")
    if cause.msg != "Extra data" and (ran_out or not text.endswith("}")):
        return Message("file-cut-off")
    return Message("file-damaged-at", line=cause.lineno)


def parse_file(data: bytes) -> Any:
    """Some tools write 1 as 1.0, which is the same number to them."""
    if not data:
        raise Refusal(Problem.NOT_AN_EXPORT, Message("file-empty"))
    if is_zip(data):
        raise Malformed(Problem.NOT_JSON, Message("file-is-zip"))
    if data.startswith(b"SQLite format"):
        raise Malformed(Problem.NOT_JSON, Message("file-is-backup"))
    try:
        return parse_json(data, whole_if_possible)
    except Malformed as error:
        if error.problem is not Problem.NOT_JSON:
            raise
        raise Malformed(error.problem, _why_not_json(error.__cause__)) from error


def shelf_for(file: Any, games: Iterable[GameApi]) -> ShelfFiles | None:
    shelves = (game.shelf_files for game in games if isinstance(file, dict))
    return next((it for it in shelves if it and it.recognises(file)), None)


def what_it_is(file: Any, games: Iterable[GameApi]) -> Message:
    """Of JSON that is no export."""
    if shelf := shelf_for(file, games):
        return shelf.not_a_game
    return Message("file-is-bgstats" if isinstance(file, dict) and "sourceName" in file else "not-an-export")
