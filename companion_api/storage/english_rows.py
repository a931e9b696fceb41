"""The logbook's rows that still hold format 1's English. Each wording is replaced in all its rows at once."""

from companion_api.storage.database import Connection
from companion_api.storage.plays import Row


def titles(connection: Connection, game: str) -> list[Row]:
    query = """SELECT DISTINCT board, mode FROM tables INDEXED BY tables_in_english
               WHERE game = ? AND family IS NULL"""
    return list(connection.query(query, [game]))


def retitle(connection: Connection, game: str, former: Row, title: Row) -> None:
    connection.execute(
        """UPDATE tables INDEXED BY tables_in_english SET (board, mode, family) = (?, ?, ?)
           WHERE game = ? AND board = ? AND mode = ? AND family IS NULL""",
        [title["board"], title["mode"], title["family"], game, former["board"], former["mode"]],
    )


def rerate(connection: Connection, game: str, former: str, rating: str, band: str) -> None:
    connection.execute(
        "UPDATE plays INDEXED BY plays_rated SET (rating, band) = (?, ?) WHERE game = ? AND rating = ?",
        [rating, band, game, former],
    )
