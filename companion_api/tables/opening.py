"""Opening a table: a new one, or the next one for the same people."""

import secrets
import uuid
from typing import Any

from companion_api import limits
from companion_api.games.contract import Game, Json, NotNow
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import logs
from companion_api.storage.database import Connection
from companion_api.tables import access, tokens
from companion_api.tables.commits import Transaction, stamped
from companion_api.tables.entry import Entry
from companion_api.tables.refusals import OverLimit
from companion_api.tables.seating_events import Continued, Hosts
from companion_api.tables.shelves import read_shelf
from companion_api.tables.table import Identity, Table


def new_identity(connection: Connection, game: str) -> Identity:
    if logs.count_tables(connection) >= limits.TABLES:
        raise OverLimit(Problem.TOO_MANY_TABLES, Message("too-many-tables", limit=limits.TABLES))
    while logs.find_table(connection, code := tokens.new_code()):
        pass
    return Identity(code, str(uuid.uuid4()), game, secrets.token_bytes(32))


def open_table(transaction: Transaction, game: Game[Any], options: Json, host: str) -> Table:
    setup = game.prepare(options, read_shelf(transaction.connection, game.id))
    return open_prepared(transaction, game, setup, host)


def open_prepared(transaction: Transaction, game: Game[Any], setup: Json, host: str) -> Table:
    line = Message("log-table-set", game=game.name)
    first = stamped(Entry("create", [line], access=[Hosts(host)], setup=setup), 1)
    return transaction.save(
        None, Table.replayed(new_identity(transaction.connection, game.id), game, [first])
    )


def next_token(secret: bytes, table: Table, phone: str) -> str:
    """A phone's token at the table that follows this one. The server needs only the old token's hash."""
    return tokens.derived_token(secret, f"again/{table.identity.id}/{phone}")


def options_of(table: Table) -> Json:
    options: Json = (table.entries[0].setup or {})["options"]
    return options


def next_table(transaction: Transaction, table: Table) -> Table | None:
    """The one that was set to play again, unless the owner has deleted it since."""
    code = table.seating.next_table
    return transaction.table(code) if code and logs.find_table(transaction.connection, code) else None


def play_again(transaction: Transaction, secret: bytes, table: Table, options: Json) -> Table:
    """Seats everyone at a new lobby, and points the old table at it."""
    if table.status != "finished":
        raise NotNow(Problem.NOT_FINISHED, Message("finish-before-again"))

    def follower(phone: str | None) -> str:
        return tokens.token_hash(next_token(secret, table, str(phone)))

    seating = table.seating
    new = open_table(transaction, table.game, options, follower(seating.host))
    for seat in table.summary.clockwise or seating.seats:
        phone, taken = follower(seating.holders.get(seat, seating.host)), seating.seats[seat]
        new = transaction.record(new, access.join(new, phone, seating.name(seat), "paper" in taken))
    if address := seating.address:
        new = transaction.record(new, access.pick_address(new, new.seating.host, address, [address]))
    transaction.record(table, Entry("again", [Message("log-again")], access=[Continued(new.code)]))
    return new
