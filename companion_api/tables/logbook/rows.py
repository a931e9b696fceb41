"""What the logbook keeps of a table.

Beside `seat`, `name`, `rank` and `total`, it reads what a game may offer: a result's `rating` and `stars`,
the `sheets` among its materials, and a result's `ascents`, one for each of those sheets.
"""

from collections.abc import Iterator
from typing import Any

from companion_api.games.contract import Json
from companion_api.storage.plays import BoardScore, Play
from companion_api.tables.encoding import stored
from companion_api.tables.table import Table

_HEADLINE = ("seat", "name", "rank", "total")
_PICTURES = ("drawing", "line_circles", "zone_circles", "orphans")  # where things are, not what they score


def _flattened(values: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in values.items():
        if key == "ascents":
            for number, ascent in enumerate(value, 1):
                yield from _flattened(ascent, f"ascent_{number}_")
        elif key not in _PICTURES:
            yield prefix + key, value.get("name") if isinstance(value, dict) else value


def _play(result: Json, contested: bool) -> Play:
    rating = result.get("rating") or {}
    return Play(
        result["seat"],
        result["name"],
        finished=True,
        rank=result["rank"],
        total=result["total"],
        won=contested and result["rank"] == 1,
        rating=rating.get("name"),
        band=rating.get("band"),
        breakdown=stored({key: value for key, value in _flattened(result) if key not in _HEADLINE}),
    )


def plays_of(table: Table) -> list[Play]:
    if table.status != "finished":
        return [Play(seat, taken["name"]) for seat, taken in table.seating.seats.items()]
    results = table.game.results(table.state)
    return [_play(result, contested=len(results) > 1) for result in results]


def board_scores_of(table: Table) -> list[BoardScore]:
    if table.status != "finished":
        return []
    sheets = table.game.materials(table.state).get("sheets", [])
    best: dict[str, BoardScore] = {}
    for result in table.game.results(table.state):
        for sheet, ascent in zip(sheets, result.get("ascents", [result]), strict=False):
            board, total = sheet["id"], ascent["total"]
            if result["seat"] and total is not None and (board not in best or total > best[board].total):
                best[board] = BoardScore(board, sheet["name"], total, result["name"])
    return list(best.values())
