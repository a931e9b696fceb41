"""What the logbook keeps of a table, and its messages on their way into the rows and out again."""

import json
from typing import Any

from companion_api.games.contract import Json
from companion_api.games.logbook import Score, Title
from companion_api.message import Text, revived
from companion_api.storage.plays import BoardScore, Play, Row
from companion_api.tables.encoding import stored
from companion_api.tables.table import Table

_TEXTS = ("board", "mode", "family", "rating", "band")


def title_cells(title: Title) -> Row:
    return {"board": stored(title.board), "mode": stored(title.mode), "family": stored(title.family)}


def cell_value(cell: str, damaged: Any) -> Any:
    """A damaged cell must not hide the rest of the logbook."""
    try:
        return revived(json.loads(cell))
    except (ValueError, TypeError):
        return damaged


def cell_text(cell: str) -> Text:
    text: Text = cell_value(cell, damaged="?")
    return text


def with_texts(row: Row) -> Json:
    return row | {column: cell_text(row[column]) for column in _TEXTS if row.get(column)}


def scores_of(table: Table) -> list[tuple[Json, Score]]:
    """Each result of a finished table, with what its game keeps of it."""
    return [(it, table.game.logbook.score(table.state, it)) for it in table.game.results(table.state)]


def _play(result: Json, score: Score, contested: bool) -> Play:
    provisional = bool(result.get("provisional"))
    return Play(
        result["seat"],
        result["name"],
        finished=True,
        rank=result["rank"],
        total=result["total"],
        won=contested and result["rank"] == 1 and not provisional,
        provisional=provisional,
        faulty=score.faulty,
        marks=" ".join(score.marks),
        stars=score.stars,
        rating=stored(score.rating.name) if score.rating else None,
        band=stored(score.rating.band) if score.rating else None,
        breakdown=stored(score.breakdown),
    )


def rows_of(table: Table) -> tuple[list[Play], list[BoardScore]]:
    if table.status != "finished":
        return [Play(seat, table.seating.name(seat)) for seat in table.seating.seats], []
    scores = scores_of(table)
    best: dict[str, BoardScore] = {}
    for result, score in scores:
        for board, total in () if score.marks else score.boards.items():
            if result["seat"] and (board.id not in best or total > best[board.id].total):
                best[board.id] = BoardScore(board.id, board.name, total, result["name"])
    return [_play(result, score, contested=len(scores) > 1) for result, score in scores], list(best.values())
