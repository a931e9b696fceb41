"""Results as CSV that a spreadsheet opens rightly: a row for each player, with the breakdown."""

import csv
import io
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from companion_api.games.contract import Game, Json
from companion_api.storage import plays
from companion_api.storage.database import Connection
from companion_api.tables.encoding import Reader, worded
from companion_api.tables.logbook.rows import cell_value, scores_of, with_texts
from companion_api.tables.table import Table

HEADINGS = ("date_utc", "code", "game", "board", "mode", "seat", "name", "rank", "total")
_NOTES = ("date", "provisional")  # the last columns, each there only if some row has it


def _cell(value: Any) -> object:
    if isinstance(value, list | tuple):
        value = value[0] if len(value) == 1 else " + ".join(map(str, value))
        return value if isinstance(value, int) or value[:1].isdigit() else _cell(value)
    if isinstance(value, str) and value:
        # A spreadsheet would run "=1+1", and turn "007" or "1/2" into a number or a date.
        plain = unicodedata.normalize("NFKC", value).strip()
        numeric = plain[:1].isdigit() and not any(map(str.isalpha, plain))
        return f"'{value}" if numeric or plain.startswith(("=", "+", "-", "@")) else value
    return value


def _written(headings: Sequence[str], rows: Sequence[Json], english: Reader) -> bytes:
    results = worded(rows, english)
    parts = dict.fromkeys(part for result in results for part in result["breakdown"])
    notes = [note for note in _NOTES if any(result.get(note) for result in results)]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*headings, *parts, *notes])
    for result in results:
        cells = [*(result[key] for key in headings[1:]), *map(result["breakdown"].get, parts)]
        played_at = result["played_at"].replace("T", " ").removesuffix("Z")
        noted = {"date": result["date"], "provisional": bool(result.get("provisional"))}
        writer.writerow([played_at, *map(_cell, cells), *map(noted.get, notes)])
    # Without the byte order mark, Excel reads UTF-8 as a local code page.
    return text.getvalue().encode("utf-8-sig")


def game_csv(table: Table, english: Reader) -> bytes:
    title = table.summary.title
    about: Json = {
        "played_at": table.played_at,
        "date": table.date,
        "code": table.code,
        "game": table.game.name,
    }
    about |= {"board": title.board, "mode": title.mode}
    rows = [result | about | {"breakdown": score.breakdown} for result, score in scores_of(table)]
    return _written(HEADINGS, rows, english)


def logbook_csv(connection: Connection, games: Mapping[str, Game[Any]], english: Reader) -> bytes:
    """`name` is as it was played, and `player` is after merges."""
    names = {game_id: game.name for game_id, game in games.items()}
    results = [
        with_texts(it)
        | {"game": names.get(it["game"], it["game"]), "breakdown": cell_value(it["breakdown"], damaged={})}
        for it in plays.all_results(connection)
    ]
    return _written((*HEADINGS, "player"), results, english)
