"""Turns an export, sound in shape, into a finished table that has no host."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from companion_api import limits
from companion_api.games.contract import Game, Json, Refusal
from companion_api.storage import logs
from companion_api.tables.commits import Transaction
from companion_api.tables.entry import Entry
from companion_api.tables.exports.bgstats import bgstats_play
from companion_api.tables.exports.document import canonical, digest
from companion_api.tables.exports.spreadsheet import game_csv
from companion_api.tables.logbook.rows import board_scores_of
from companion_api.tables.opening import new_identity
from companion_api.tables.refusals import OverLimit
from companion_api.tables.seating import Seating
from companion_api.tables.table import Table

# Is given each part of each view (`materials`, `state`, `own` or `results`), and raises if it is misshapen.
CheckView = Callable[[str, int | None, Any], None]


class Inconsistent(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__("inconsistent-export", f"This file does not hold together: {cause}.")


def _allowance(seconds: float) -> Callable[[], None]:
    """In this thread's processor time, so that a busy server refuses no more than an idle one."""
    end = time.thread_time() + seconds

    def spend() -> None:
        if time.thread_time() > end:
            raise OverLimit(
                "import-too-heavy", f"This game is over the limit of {seconds} seconds to replay."
            )

    return spend


def _check_order(entries: Sequence[Entry]) -> None:
    for number, entry in enumerate(entries, 1):
        if entry.number != number:
            raise Inconsistent(f"entry {number} is missing")
        if (entry.setup is None) == (number == 1):
            raise Inconsistent("the first entry, and no other, holds the set-up")
        if any(not 1 < undone < number for undone in entry.undoes):
            raise Inconsistent(f"entry {number} undoes an entry that is not an earlier move")


def _steps(
    game: Game[Any], entries: Sequence[Entry], spend: Callable[[], None]
) -> Iterator[tuple[Any, Seating]]:
    """What `Table.standing_at` gives for each entry that changes anything, in one pass."""
    undone = {number for entry in entries for number in entry.undoes}
    state, seating = game.initial(entries[0].setup or {}), Seating()
    for entry in entries:
        events = [] if entry.number in undone else entry.events
        for event in entry.seating:
            seating = seating.fold(event, entry.number)
        if len(seating.seats) > limits.IMPORT_ITEMS:
            raise Inconsistent("it has more seats than any game allows")
        for event in events:
            state = game.fold(state, event, entry.number)
            spend()
        if events or entry.seating or entry.number == 1:
            yield state, seating


def _check_views(table: Table, check: CheckView) -> None:
    game, spend = table.game, _allowance(limits.IMPORT_CHECK_SECONDS)
    before = game.initial(table.entries[0].setup or {})
    check("materials", None, game.materials(table.state))
    for state, seating in _steps(game, table.entries, spend):
        check("state", None, game.shared(state))
        if game.status(state) == "finished":
            check("results", None, game.results(state))
        disturbed, before = game.disturbed(before, state), state
        for seat in seating.seats:
            if disturbed is None or seat in disturbed:
                check("own", seat, game.own(state, seat))
            spend()


def _folded(document: Json, game: Game[Any], check: CheckView) -> Table:
    entries = [Entry(**entry) for entry in document["entries"]]
    _check_order(entries)
    # A trial that can be stopped, since `Table.replayed` cannot.
    for _ in _steps(game, entries, _allowance(limits.IMPORT_FOLD_SECONDS)):
        pass
    table = Table.replayed(logs.Identity("", document["id"], game.id, b""), game, entries)
    if table.status != "finished":
        raise Inconsistent("its log ends before the game does")
    _check_views(table, check)
    results = game.results(table.state)
    if canonical(results) != canonical(document["results"]):
        raise Inconsistent("its log gives other results than those it lists")
    seated = {(seat, taken["name"]) for seat, taken in table.seating.seats.items()}
    if {(it["seat"], it["name"]) for it in results if it["seat"]} != seated:
        raise Inconsistent("its results are not those of the players who were seated")
    for build in (board_scores_of, game_csv, bgstats_play):
        build(table)
    return table


def read_game(document: Json, game: Game[Any], check: CheckView) -> Table:
    """Slow, so it is called outside any transaction. The table has no code yet."""
    if digest(document) != document["sha256"]:
        raise Inconsistent("it was changed after it was exported, so its `sha256` no longer matches")
    try:
        return _folded(document, game, check)
    except (Inconsistent, OverLimit):
        raise
    except Exception as error:
        # A fold trusts its events, so a forged one can raise anything.
        raise Inconsistent(f"its log is not a game of {game.name}") from error


def store_game(transaction: Transaction, table: Table) -> Json:
    if code := logs.find_code(transaction.connection, table.identity.id):
        return {"code": code, "new": False}
    identity = replace(new_identity(transaction.connection, table.game.id), id=table.identity.id)
    return {"code": transaction.save(None, replace(table, identity=identity)).code, "new": True}
