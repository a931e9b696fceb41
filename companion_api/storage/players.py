"""Rows for players: the people behind the names, and the spellings that the owner has merged."""

import unicodedata
from typing import Any

from companion_api.storage.database import Connection, named_rows


def spelling(name: str) -> str:
    """The same for names that differ only in case, Unicode form or spacing."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())


def _followed(connection: Connection, player: str) -> str:
    """Merges stay a chain, so that undoing one leaves the earlier ones as they were."""
    while row := connection.execute(
        "SELECT merged_into FROM aliases WHERE spelling = ?", [player]
    ).fetchone():
        player = row[0]
    return player


def player_of(connection: Connection, name: str) -> str:
    return _followed(connection, spelling(name))


def player_name(connection: Connection, player: str) -> str | None:
    row = connection.execute("SELECT name FROM players WHERE player = ?", [player]).fetchone()
    return row[0] if row else None


def all_players(connection: Connection) -> list[dict[str, Any]]:
    return named_rows(connection, "SELECT name, plays, wins FROM players ORDER BY plays DESC, player")


def merged_names(connection: Connection, player: str) -> list[str]:
    aliases = connection.execute("SELECT spelling, name FROM aliases ORDER BY spelling").fetchall()
    return [name for alias, name in aliases if _followed(connection, alias) == player]


def add_alias(connection: Connection, player: str, name: str, into: str) -> None:
    """`player` and `into` must be two different players, so that no chain can loop."""
    connection.execute("INSERT INTO aliases VALUES (?, ?, ?)", [player, name, into])
    connection.execute("UPDATE plays SET player = ? WHERE player = ?", [into, player])


def delete_alias(connection: Connection, name: str) -> bool:
    alias, former = spelling(name), player_of(connection, name)
    if not connection.execute("DELETE FROM aliases WHERE spelling = ?", [alias]).rowcount:
        return False
    rows = connection.execute("SELECT DISTINCT spelling FROM plays WHERE player = ?", [former]).fetchall()
    leaving = [each for (each,) in rows if _followed(connection, each) == alias]
    # Its own spelling goes first, because a player is named after their first row.
    for each in sorted(leaving, key=lambda it: it != alias):
        connection.execute(
            "UPDATE plays SET player = ? WHERE player = ? AND spelling = ?", [alias, former, each]
        )
    return True
