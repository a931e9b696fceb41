"""The points that a player's choices cost in each game, kept in its row once they are worked out.

Any change to a finished game writes its rows anew, which forgets them.
"""

from companion_api.storage.database import Connection
from companion_api.storage.plays import Row


def latest(connection: Connection, player: str, game: str, limit: int) -> list[Row]:
    """Newest first, without the games that were hinted or are known to have no such figure."""
    query = """SELECT code, date, tables.played_at, seat, total, reviewed, lost
               FROM plays JOIN tables USING (number)
               WHERE player = ? AND plays.game = ? AND finished AND total IS NOT NULL
               AND NOT instr(marks, 'hinted') AND (NOT reviewed OR lost IS NOT NULL)
               ORDER BY plays.played_at DESC, plays.number DESC LIMIT ?"""
    return list(connection.query(query, [player, game, limit]))


def keep(connection: Connection, code: str, seat: int, lost: float | None) -> None:
    connection.execute(
        """UPDATE plays SET reviewed = 1, lost = ?
           WHERE seat = ? AND number = (SELECT number FROM tables WHERE code = ?)""",
        [lost, seat, code],
    )
