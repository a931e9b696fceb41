"""Rows for who sat at each table and what they scored, and the pages of games read from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion_api.storage.database import Connection, named_rows
from companion_api.storage.players import player_of, spelling

Row = dict[str, Any]
Place = tuple[str, int]  # a table's place in the logbook: its `created_at` and its number


@dataclass(frozen=True, slots=True)
class Play:
    seat: int | None  # None for an automatic opponent, who is no player
    name: str
    finished: bool = False
    rank: int | None = None
    total: int | None = None
    won: bool = False
    rating: str | None = None
    band: str | None = None
    breakdown: str = "{}"  # JSON


@dataclass(frozen=True, slots=True)
class BoardScore:
    """The best that a player scored on one board at one table."""

    board: str
    board_name: str
    total: int
    name: str


def replace_plays(
    connection: Connection, code: str, plays: Sequence[Play], scores: Sequence[BoardScore]
) -> None:
    table = connection.execute("SELECT number, game, created_at FROM tables WHERE code = ?", [code])
    number, game, created_at = table.fetchone()
    connection.execute("DELETE FROM plays WHERE number = ?", [number])
    connection.execute("DELETE FROM board_scores WHERE number = ?", [number])
    for position, play in enumerate(plays):
        who = (player_of(connection, play.name), spelling(play.name)) if play.seat else (None, None)
        result = (play.finished, play.rank, play.total, play.won, play.rating, play.band)
        connection.execute(
            "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                number,
                position,
                game,
                created_at,
                *who,
                play.seat,
                play.name,
                *result,
                play.breakdown,
            ),
        )
    connection.conn.executemany(
        "INSERT INTO board_scores VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(number, game, created_at, it.board, it.board_name, it.total, it.name) for it in scores],
    )


def tables_before(
    connection: Connection, place: Place | None, game: str | None, player: str | None, limit: int
) -> list[Row]:
    """Newest first. Each choice of filters walks an index of its own, and stops at `limit`."""
    filters = {
        "game = :game": game,
        "player = :player": player,
        "(created_at, number) < (:at, :number)": place,
    }
    where = " AND ".join(test for test, value in filters.items() if value) or "1"
    at, number = place or (None, None)
    return named_rows(
        connection,
        f"""SELECT number, code, game, status, board, mode, created_at, finished_at, imported FROM tables
            WHERE number IN (
                SELECT number FROM {"plays" if player else "tables"} WHERE {where}
                GROUP BY created_at, number ORDER BY created_at DESC, number DESC LIMIT :limit)
            ORDER BY created_at DESC, number DESC""",
        {"game": game, "player": player, "at": at, "number": number, "limit": limit},
    )


def plays_at(connection: Connection, number: int) -> list[Row]:
    query = """SELECT seat, name, rank, total, won,
                      CASE WHEN json_valid(breakdown) THEN json_extract(breakdown, '$.stars') END AS stars
               FROM plays WHERE number = ? ORDER BY position"""
    return named_rows(connection, query, [number])


def results_of(connection: Connection, player: str) -> list[Row]:
    """Oldest first."""
    return named_rows(
        connection,
        """SELECT code, plays.game, board, mode, plays.created_at, rank, total, won, rating
           FROM plays JOIN tables USING (number) WHERE player = ? AND finished
           ORDER BY plays.created_at, plays.number""",
        [player],
    )


def all_results(connection: Connection) -> list[Row]:
    """Oldest first, each with its player's name after merges."""
    return named_rows(
        connection,
        """SELECT code, tables.game, board, mode, tables.created_at, seat, plays.name, rank, total, breakdown,
                  players.name AS player
           FROM tables JOIN plays USING (number) LEFT JOIN players USING (player) WHERE finished
           ORDER BY tables.created_at, tables.number, position""",
    )


def best_on_boards(connection: Connection, game: str) -> list[Row]:
    """Each board's highest score, the earliest among equals: one step through the index for each board."""
    query = """SELECT board, board_name, total, name, code, mode, created_at FROM (
                   SELECT * FROM board_scores WHERE game = ? AND board > ?
                   ORDER BY board, total DESC, created_at, number LIMIT 1)
               JOIN (SELECT number, code, mode FROM tables) USING (number)"""
    found: list[Row] = []
    while best := named_rows(connection, query, [game, found[-1]["board"] if found else ""]):
        found += best
    return found


def rating_counts(connection: Connection) -> list[Row]:
    return named_rows(
        connection,
        """SELECT rating, band, count(*) AS plays FROM plays INDEXED BY plays_rated WHERE rating IS NOT NULL
           GROUP BY rating, band ORDER BY max(total) DESC""",
    )


def best_rated(connection: Connection, limit: int) -> list[Row]:
    return named_rows(
        connection,
        """SELECT code, name, total, rating, plays.created_at FROM plays JOIN tables USING (number)
           WHERE rating IS NOT NULL ORDER BY total DESC, plays.created_at LIMIT ?""",
        [limit],
    )
