"""Rows for players: the people behind the names, and the spellings that the owner has merged."""

import unicodedata
from typing import Any

from companion_api.storage.database import Connection


def spelling(name: str) -> str:
    """The same for names that differ only in case, Unicode form or spacing."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())


def _alias(connection: Connection, spelt: str) -> dict[str, Any] | None:
    return next(connection["aliases"].rows_where("spelling = ?", [spelt]), None)


def _followed(connection: Connection, player: str) -> str:
    """Merges stay a chain, so that undoing one leaves the earlier ones as they were."""
    while alias := _alias(connection, player):
        player = alias["merged_into"]
    return player


def player_of(connection: Connection, name: str) -> str:
    return _followed(connection, spelling(name))


def player_name(connection: Connection, player: str) -> str | None:
    return next((row["name"] for row in connection["players"].rows_where("player = ?", [player])), None)


def all_players(connection: Connection) -> list[dict[str, Any]]:
    return list(connection["players"].rows_where(order_by="plays DESC, player", select="name, plays, wins"))


def merged_names(connection: Connection, player: str) -> list[str]:
    aliases = list(connection["aliases"].rows_where(order_by="spelling"))
    return [alias["name"] for alias in aliases if _followed(connection, alias["spelling"]) == player]


def respell(connection: Connection, name: str) -> None:
    """Shows this name wherever the logbook showed one that differs only in case, form or spacing."""
    for statement in (
        "UPDATE players SET name = ? WHERE player = ?",
        "UPDATE aliases SET name = ? WHERE spelling = ?",
        "UPDATE aliases SET into_name = ? WHERE merged_into = ?",
    ):
        connection.execute(statement, [name, spelling(name)])


def add_alias(connection: Connection, player: str, name: str, into: str) -> None:
    """`player` and `into` must be two different players, so that no chain can loop."""
    kept = player_name(connection, into)
    connection["aliases"].insert({"spelling": player, "name": name, "merged_into": into, "into_name": kept})
    connection.execute("UPDATE plays SET player = ? WHERE player = ?", [into, player])


def delete_alias(connection: Connection, name: str) -> bool:
    alias, former = spelling(name), player_of(connection, name)
    if (merged := _alias(connection, alias)) is None:
        return False
    connection["aliases"].delete(alias)
    rows = list(connection["plays"].rows_where("player = ?", [former], select="DISTINCT spelling"))
    leaving = [row["spelling"] for row in rows if _followed(connection, row["spelling"]) == alias]
    for each in leaving:
        connection.execute(
            "UPDATE plays SET player = ? WHERE player = ? AND spelling = ?", [alias, former, each]
        )
    respell(connection, merged["name"])
    return True
