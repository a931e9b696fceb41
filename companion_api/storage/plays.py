"""Rows for who sat at each table and what they scored, and the pages of games read from them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from companion_api.storage.database import Connection
from companion_api.storage.players import player_of, spelling

Row = dict[str, Any]
Place = tuple[str, int]  # a table's place in the logbook: its `played_at` and its number
_WHEN = "code, created_at, date, tables.played_at"


@dataclass(frozen=True, slots=True)
class Play:
    seat: int | None  # None for an automatic opponent, who is no player
    name: str
    finished: bool = False
    rank: int | None = None
    total: int | None = None
    won: bool = False
    provisional: bool = False
    faulty: bool = False
    marks: str = ""  # parted by spaces
    stars: int | None = None
    rating: str | None = None  # JSON, like `band` and `breakdown`
    band: str | None = None
    breakdown: str = "{}"


@dataclass(frozen=True, slots=True)
class BoardScore:
    """The best that a player scored on one board at one table."""

    board: str
    board_name: str
    total: int
    name: str


def _who(connection: Connection, play: Play) -> Row:
    if play.seat is None or "practice" in play.marks.split():
        return {"player": None, "spelling": None}
    return {"player": player_of(connection, play.name), "spelling": spelling(play.name)}


def replace_plays(
    connection: Connection, code: str, plays: Sequence[Play], scores: Sequence[BoardScore]
) -> None:
    (table,) = connection["tables"].rows_where("code = ?", [code], select="number, game, played_at")
    for name in ("plays", "board_scores"):
        connection[name].delete_where("number = ?", [table["number"]])
    connection["plays"].insert_all(
        [
            table | {"position": position} | _who(connection, play) | asdict(play)
            for position, play in enumerate(plays)
        ]
    )
    connection["board_scores"].insert_all([table | asdict(score) for score in scores])


def tables_before(
    connection: Connection, place: Place | None, game: str | None, player: str | None, limit: int
) -> list[Row]:
    """Newest first. Each choice of filters walks an index of its own, and stops at `limit`."""
    filters = {
        "game = :game": game,
        "player = :player": player,
        "(played_at, number) < (:at, :number)": place,
    }
    where = " AND ".join(test for test, value in filters.items() if value) or "1"
    at, number = place or (None, None)
    query = f"""SELECT number, {_WHEN}, game, status, board, mode, finished_at, imported FROM tables
                WHERE number IN (
                    SELECT number FROM {"plays" if player else "tables"} WHERE {where}
                    GROUP BY played_at, number ORDER BY played_at DESC, number DESC LIMIT :limit)
                ORDER BY played_at DESC, number DESC"""
    values = {"game": game, "player": player, "at": at, "number": number, "limit": limit}
    return list(connection.query(query, values))


def plays_at(connection: Connection, number: int) -> list[Row]:
    columns = "seat, name, rank, total, won, provisional, faulty, marks, stars"
    return list(connection["plays"].rows_where("number = ?", [number], order_by="position", select=columns))


def results_of(connection: Connection, player: str) -> list[Row]:
    """Oldest first, and of two seats at one table the better.

    A table with no family is compared with those of its mode.
    """
    query = f"""SELECT {_WHEN}, plays.game, board, coalesce(family, mode) AS family,
                       min(position), rank, total, won, faulty, marks, rating
                FROM plays JOIN tables USING (number) WHERE player = ? AND finished
                GROUP BY plays.played_at, plays.number ORDER BY plays.played_at, plays.number"""
    return list(connection.query(query, [player]))


def all_results(connection: Connection) -> list[Row]:
    """Oldest first, each with its player's name after merges."""
    query = f"""SELECT {_WHEN}, tables.game, board, mode, seat, plays.name, rank, total,
                      provisional, breakdown, players.name AS player
               FROM tables JOIN plays USING (number) LEFT JOIN players USING (player) WHERE finished
               ORDER BY tables.played_at, tables.number, position"""
    return list(connection.query(query))


def best_on_boards(connection: Connection, game: str) -> list[Row]:
    """Each board's highest score, the earliest among equals: one step through the index for each board."""
    query = f"""SELECT best.board AS id, board_name, total, name, mode, {_WHEN} FROM (
                   SELECT * FROM board_scores WHERE game = ? AND board > ?
                   ORDER BY board, total DESC, played_at, number LIMIT 1) AS best
               JOIN tables USING (number)"""
    found: list[Row] = []
    while best := list(connection.query(query, [game, found[-1]["id"] if found else ""])):
        found += best
    return found


def rating_counts(connection: Connection, game: str) -> list[Row]:
    query = """SELECT game, rating, band, count(*) AS plays FROM plays INDEXED BY plays_rated
               WHERE game = ? AND rating IS NOT NULL GROUP BY rating, band ORDER BY max(total) DESC"""
    return list(connection.query(query, [game]))


def best_rated(connection: Connection, game: str, limit: int) -> list[Row]:
    query = f"""SELECT plays.game, name, total, rating, {_WHEN}
               FROM plays INDEXED BY plays_rated JOIN tables USING (number)
               WHERE plays.game = ? AND rating IS NOT NULL ORDER BY total DESC, plays.played_at LIMIT ?"""
    return list(connection.query(query, [game, limit]))
