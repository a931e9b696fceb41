"""What the owner's page shows: the tables in use, and the phones that ask to get back to them."""

from contextlib import suppress

from companion_api import limits
from companion_api.games.contract import Json
from companion_api.storage import logs
from companion_api.tables.refusals import NotFound, Unreadable
from companion_api.tables.room import Room
from companion_api.tables.seating import Claim
from companion_api.tables.table import Table


def in_use(room: Room) -> list[Table]:
    """The one that was last played at comes first."""
    with room.database.reading() as connection:
        codes = logs.codes_in_use(connection, limits.OPEN_TABLES_LISTED)
    tables = []
    for code in codes:
        with suppress(NotFound, Unreadable):
            tables.append(room.table(code))
    return sorted(tables, key=lambda table: table.entries[-1].at, reverse=True)


def _requests(table: Table) -> list[Json]:
    """One for each phone, so that a host who had a seat too gets both back with one answer."""
    by_phone: dict[str, list[Claim]] = {}
    for claim in table.seating.claims:
        by_phone.setdefault(claim.phone, []).append(claim)
    return [
        {
            "claims": [claim.number for claim in claims],
            "names": [table.seating.name(claim.seat) for claim in claims if claim.seat],
            "host": any(claim.seat is None for claim in claims),
        }
        for claims in by_phone.values()
    ]


def overview(table: Table, join_url: str) -> Json:
    return {
        "code": table.code,
        "join_url": join_url,
        "game": table.game.id,
        "status": table.status,
        "names": [table.seating.name(seat) for seat in table.seating.seats],
        "requests": _requests(table),
    }
