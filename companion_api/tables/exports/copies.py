"""Storing a game that was read from a file: once, and over an imported copy only when the owner asks."""

from dataclasses import replace

from companion_api.games.contract import Json
from companion_api.storage import logs
from companion_api.tables.commits import Transaction
from companion_api.tables.listing import respell_players
from companion_api.tables.logbook import games as logbook
from companion_api.tables.opening import new_identity
from companion_api.tables.table import Table


def _changes(table: Table) -> int:
    """Only the server where it was played adds these, so the copy with more is the later."""
    return sum(bool(entry.events or entry.seating or entry.undoes) for entry in table.entries)


def _dating(table: Table) -> tuple[str, int]:
    """Any server may give a date, so the last one given stands."""
    return table.dated.at if table.dated else "", sum(bool(entry.played) for entry in table.entries)


def _is_later(file: Table, here: Table) -> bool:
    return (_changes(file), _dating(file)) > (_changes(here), _dating(here))


def _added(transaction: Transaction, file: Table) -> Table:
    identity = replace(new_identity(transaction.connection, file.game.id), id=file.identity.id)
    return transaction.save(None, replace(file, identity=identity))


def _replaced(transaction: Transaction, file: Table, here: Table) -> Table:
    """Under a new code, since a code's log only ever grows, and the two logs may have parted."""
    if here.dated and _dating(here) > _dating(file):
        file = file.after([replace(here.dated, number=file.version + 1)])
    logbook.delete(transaction, here.code)
    respell_players(transaction.connection, here, file)
    return _added(transaction, file)


def store_game(transaction: Transaction, file: Table, replacing: bool = False) -> Json:
    """Gives the game's `code`, whether it is `new`, and whether a `later` file was left unused."""
    code = logs.find_code(transaction.connection, file.identity.id)
    if code is None:
        return {"code": _added(transaction, file).code, "new": True}
    here = transaction.table(code)
    if not _is_later(file, here):
        return {"code": code, "new": False}
    if replacing and here.imported:
        return {"code": _replaced(transaction, file, here).code, "new": False, "replaced": code}
    return {"code": code, "new": False, "later": True, "replaceable": here.imported}
