"""The roll of honour: each board's record and best score, and the ratings earned in solo play."""

from collections.abc import Iterable, Iterator, Mapping

from companion_api.games.contract import Json
from companion_api.storage import plays
from companion_api.storage.database import Connection
from companion_api.tables.shelves import read_shelf

BEST_RATED = 10


def _boards(connection: Connection, game: str, printed: Mapping[str, str]) -> Iterator[Json]:
    shelf = read_shelf(connection, game)
    bests = {best.pop("board"): best for best in plays.best_on_boards(connection, game)}
    for board in dict.fromkeys([*printed, *bests, *shelf.records]):
        best, record = bests.get(board), shelf.records.get(board)
        played_as = best.pop("board_name") if best else shelf.documents.get(board, {}).get("name", board)
        standing = None
        if record and record.total is not None:
            standing = {"total": record.total, "name": record.name, "entered": record.entered}
        yield {
            "game": game,
            "id": board,
            "name": printed.get(board, played_as),
            "record": standing,
            "best": best,
        }


def honours(connection: Connection, games: Iterable[str], printed: Mapping[str, Mapping[str, str]]) -> Json:
    """`printed` names the boards in each game's box, which are listed first, played or not."""
    return {
        "boards": [board for game in games for board in _boards(connection, game, printed.get(game, {}))],
        "ratings": plays.rating_counts(connection),
        "best_rated": plays.best_rated(connection, BEST_RATED),
    }
