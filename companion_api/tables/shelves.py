"""What a new table is set from: the owner's documents, and the records that stand."""

from companion_api.games.contract import Record, Shelf
from companion_api.storage import shelf
from companion_api.storage.database import Connection


def read_shelf(connection: Connection, game: str) -> Shelf:
    """A record that a host entered stands, lower or not, until a higher one is climbed."""
    records: dict[str, Record] = {}
    for record in (Record(*row) for row in shelf.records(connection, game)):
        standing = records.get(record.board)
        if (
            record.entered
            or standing is None
            or standing.total is None
            or (record.total or 0) > standing.total
        ):
            records[record.board] = record
    return Shelf(shelf.documents(connection, game), records)
