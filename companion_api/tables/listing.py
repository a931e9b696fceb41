"""Keeps the rows that list a table in step with its log, so that nothing is folded just to be listed."""

from dataclasses import asdict, astuple

from companion_api.games.contract import NotNow, Record
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import logs, players, plays, shelf
from companion_api.storage.database import Connection
from companion_api.tables.logbook.rows import rows_of, title_cells
from companion_api.tables.table import Table


def _plays_may_differ(before: Table, after: Table) -> bool:
    return (
        "finished" in (before.status, after.status)
        or before.seating.seats is not after.seating.seats
        or before.dated is not after.dated
    )


def _listed(table: Table) -> tuple[object, ...]:
    return table.status, table.summary, table.seating.claims


def respell_players(connection: Connection, before: Table, after: Table) -> None:
    """Whoever mends the spelling of their name at one table has mended it in the logbook."""
    for seat in after.seating.seats.keys() & before.seating.seats.keys():
        old, new = before.seating.name(seat), after.seating.name(seat)
        if old != new and players.spelling(old) == players.spelling(new):
            players.respell(connection, new)


def _listing(table: Table) -> tuple[logs.Listing, tuple[Record, ...]]:
    summary = table.summary
    finished_at = None
    if table.status == "finished":
        finished_at = next(it.at for it in reversed(table.entries) if it.events)
    listing = logs.Listing(
        table.status,
        created_at=table.entries[0].at,
        date=table.date,
        played_at=table.played_at,
        finished_at=finished_at,
        imported=table.imported,
        claims=len(table.seating.claims),
        **title_cells(summary.title),
    )
    # What was typed at another server's table must not replace the records kept here.
    return listing, tuple(it for it in summary.records if not (it.entered and table.imported))


def relist(connection: Connection, before: Table | None, after: Table) -> None:
    # Every change passes here, so no route can forget this.
    if before and before.imported and not after.entries[-1].played:
        raise NotNow(Problem.IMPORTED_GAME, Message("imported-game"))
    plays_may_differ = before is None or _plays_may_differ(before, after)
    if before and not plays_may_differ and _listed(before) == _listed(after):
        return  # as for nearly every move
    listing, records = _listing(after)
    old_listing, old_records = _listing(before) if before else (None, ())
    if old_listing is None:
        logs.add_table(connection, asdict(after.identity), listing)
    elif listing != old_listing:
        logs.relist_table(connection, after.code, listing)
    if plays_may_differ:
        plays.replace_plays(connection, after.code, *rows_of(after))
        respell_players(connection, before or after, after)
    # A board's rows are rewritten together, because their order decides which of them stands.
    changed = {record.board for record in {*records} ^ {*old_records}}
    # An entry that has not changed keeps its place, or it would bury what other tables have climbed since.
    kept = {record for record in {*records} & {*old_records} if record.entered}
    for record in old_records:
        if record.board in changed and record not in kept:
            shelf.delete_record(connection, after.code, astuple(record))
    for record in records:
        if record.board in changed and record not in kept:
            shelf.add_record(connection, after.code, after.game.id, astuple(record))
