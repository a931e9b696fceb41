"""The logbook's list of games. It reads rows alone, so an unreadable table is listed and deleted too."""

from companion_api.games.contract import Json
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import logs, players, plays, shelf
from companion_api.storage.database import Connection
from companion_api.tables.commits import Transaction
from companion_api.tables.logbook.rows import with_texts
from companion_api.tables.refusals import NotFound

CURSOR = r"^[0-9T:-]{19}Z_[0-9]{1,15}$"


def page(connection: Connection, limit: int, cursor: str | None, game: str | None, name: str | None) -> Json:
    """Newest first. A cursor names a place, so games that come or go do not shift the next page."""
    at, _, number = (cursor or "").partition("_")
    player = name and players.player_of(connection, name)
    found = plays.tables_before(connection, (at, int(number)) if cursor else None, game, player, limit + 1)
    last = found[limit - 1] if len(found) > limit else None
    following = last and f"{last['played_at']}_{last['number']}"
    for table in found[:limit]:
        table["imported"] = bool(table["imported"])
        table["players"] = [
            it
            | {flag: bool(it[flag]) for flag in ("won", "provisional", "faulty")}
            | {"marks": it["marks"].split()}
            for it in plays.plays_at(connection, table.pop("number"))
        ]
    return {"games": [with_texts(table) for table in found[:limit]], "next": following}


def delete(transaction: Transaction, code: str) -> Json:
    if not logs.delete_table(transaction.connection, code):
        raise NotFound(Problem.UNKNOWN_TABLE, Message("table-already-deleted"))
    shelf.delete_records_reached(transaction.connection, code)
    # A move that shares this commit would otherwise put the table back in the cache.
    transaction.changed.pop(code, None)
    transaction.cache.forget(code)
    return {"deleted": code}
