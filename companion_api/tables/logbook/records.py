"""The roll of honour: each board's record and best score, and the ratings earned in solo play."""

from collections.abc import Collection, Iterator
from typing import Any

from companion_api.games.contract import Game, Json
from companion_api.games.logbook import Board
from companion_api.storage import plays
from companion_api.storage.database import Connection
from companion_api.tables.logbook.rows import with_texts
from companion_api.tables.shelves import read_shelf

BEST_RATED = 10


def _boards(connection: Connection, game: Game[Any]) -> Iterator[Json]:
    shelf = read_shelf(connection, game.id)
    printed = {board.id: board.name for board in game.logbook.printed_boards}
    bests = {best.pop("id"): with_texts(best) for best in plays.best_on_boards(connection, game.id)}
    for board in dict.fromkeys([*printed, *bests, *shelf.records]):
        best, record = bests.get(board), shelf.records.get(board)
        played_as = best.pop("board_name") if best else shelf.documents.get(board, {}).get("name", board)
        standing = None
        if record and record.total is not None:
            standing = {"total": record.total, "name": record.name, "entered": record.entered}
        yield {
            "game": game.id,
            "id": board,
            "name": game.logbook.board_name(Board(board, printed.get(board) or played_as)),
            "record": standing,
            "best": best,
        }


def honours(connection: Connection, games: Collection[Game[Any]]) -> Json:
    counts = [it for game in games for it in plays.rating_counts(connection, game.id)]
    rated = [it for game in games for it in plays.best_rated(connection, game.id, BEST_RATED)]
    return {
        "boards": [board for game in games for board in _boards(connection, game)],
        "ratings": [with_texts(it) for it in counts],
        "best_rated": [with_texts(it) for it in rated],
    }
