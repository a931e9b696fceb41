"""Every table on this server: the one way in for reading, changing and watching them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from companion_api import limits
from companion_api.games.contract import Game, Json, NotNow, NotYours, Shelf, ShelfNow
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage.database import Database
from companion_api.tables import opening, tokens
from companion_api.tables.cache import TableCache
from companion_api.tables.commits import Committer, Transaction
from companion_api.tables.entry import Entry
from companion_api.tables.idempotency import Caller
from companion_api.tables.logbook import games as logbook
from companion_api.tables.refusals import NoToken, OverLimit
from companion_api.tables.shelves import read_shelf
from companion_api.tables.table import Table

Listener = Callable[[Table], None]
Judge = Callable[[Table], Entry]
ShelfJudge = Callable[[Table, ShelfNow], Entry]
Change = Callable[[Transaction], Table]


def _recording(code: str, judge: ShelfJudge) -> Change:
    def work(transaction: Transaction) -> Table:
        table = transaction.table(code)
        entry = judge(table, lambda: read_shelf(transaction.connection, table.game.id))
        # Every game can end, even with a full log.
        if table.version >= limits.LOG_ENTRIES and entry.kind != "finish":
            raise OverLimit(Problem.LOG_FULL, Message("log-full", limit=limits.LOG_ENTRIES))
        return transaction.record(table, entry)

    return work


def _change_once(caller: Caller, scope: str, work: Change) -> Change:
    def once(transaction: Transaction) -> Table:
        def outcome() -> Json:
            table = work(transaction)
            return {"code": table.code, "version": table.version}

        first = caller.once(transaction.connection, scope, outcome)
        return transaction.table(first["code"]).at_version(first["version"])

    return once


class Room:
    def __init__(self, database: Database, games: Mapping[str, Game[Any]]) -> None:
        self.database = database
        self.games = games
        self.cache = TableCache(games)
        self.owner_token = tokens.derived_token(database.secret, "owner")
        self._listeners: dict[object, tuple[Listener, Callable[[str], None]]] = {}
        self._committer = Committer(database, self.cache, self._publish)

    def table(self, code: str) -> Table:
        with self.database.reading() as connection:
            return self.cache.get(connection, code)

    def shelf(self, game: str) -> Shelf:
        with self.database.reading() as connection:
            return read_shelf(connection, game)

    def is_owner(self, token: str | None) -> bool:
        return tokens.same(token or "", self.owner_token)

    def require_owner(self, token: str | None) -> None:
        detail = Message("owner-only")
        if token is None:
            raise NoToken(Problem.TOKEN_NEEDED, detail)
        if not self.is_owner(token):
            raise NotYours(Problem.OWNER_ONLY, detail)

    def once(self, caller: Caller, scope: str, work: Callable[[Transaction], Json]) -> Json:
        """Any change, made durably and at most once for an idempotency key. `work` gives its outcome."""
        return self._committer.run(lambda it: caller.once(it.connection, scope, lambda: work(it)))

    def change(self, caller: Caller, scope: str, work: Change) -> Table:
        """A change to a table. A repeat gets the table as the first request left it."""
        return self._committer.run(_change_once(caller, scope, work))

    def create(self, caller: Caller, game: str, options: Json) -> tuple[Table, str]:
        token = caller.new_token(self.database.secret, "create")
        host = tokens.token_hash(token)
        return self.change(
            caller, "", lambda it: opening.open_table(it, self.games[game], options, host)
        ), token

    def record(self, code: str, caller: Caller, judge: Judge) -> Table:
        return self.record_play(code, caller, lambda table, _: judge(table))

    def record_play(self, code: str, caller: Caller, judge: ShelfJudge) -> Table:
        """As `record`, for a judge that may read the shelf, inside the same transaction."""
        return self.change(caller, code, _recording(code, judge))

    def admit(self, code: str, caller: Caller, judge: Callable[[Table, str], Entry]) -> tuple[Table, str]:
        """As `record`, for a request that gives a token to a phone that has none."""
        token = caller.token or caller.new_token(self.database.secret, code)

        def admitted(table: Table) -> Entry:
            if caller.token:
                table.actor(caller.phone)
            return judge(table, tokens.token_hash(token))

        return self.record(code, caller, admitted), token

    def play_again(self, code: str, caller: Caller, options: Callable[[Table], Json]) -> tuple[Table, str]:
        """The host's call sets the next table. After that, each phone's call gives its token there."""

        def work(transaction: Transaction) -> Table:
            table = transaction.table(code)
            actor = table.actor(caller.phone)
            if following := opening.next_table(transaction, table):
                return following
            actor.require_host(Message("only-host-plays-again"))
            return opening.play_again(transaction, self.database.secret, table, options(table))

        following = self.change(caller, code, work)
        token = opening.next_token(self.database.secret, self.table(code), str(caller.phone))
        if tokens.token_hash(token) not in following.seating.actors:
            raise NotNow(Problem.NOT_SEATED_THERE, Message("not-seated-there", code=following.code))
        return following, token

    def delete(self, code: str, caller: Caller) -> Json:
        outcome = self.once(caller, "logbook", lambda transaction: logbook.delete(transaction, code))
        self.publish_deletion(code)
        return outcome

    def publish_deletion(self, code: str) -> None:
        for _, deleted in list(self._listeners.values()):
            deleted(code)

    @contextmanager
    def listening(
        self, changed: Listener, deleted: Callable[[str], None] = lambda code: None
    ) -> Iterator[None]:
        """Both hear of every table of this process. They must be quick, and not raise."""
        key = object()
        self._listeners[key] = changed, deleted
        try:
            yield
        finally:
            del self._listeners[key]

    def _publish(self, table: Table) -> None:
        for changed, _ in list(self._listeners.values()):
            changed(table)
