"""Turns an export, sound in shape, into a finished table that has no host."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from companion_api import limits
from companion_api.games.contract import Game, Json, Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.encoding import Reader
from companion_api.tables.entry import Entry
from companion_api.tables.exports.bgstats import bgstats_play
from companion_api.tables.exports.document import digest, game_json
from companion_api.tables.exports.sentences import agrees, with_messages
from companion_api.tables.exports.spreadsheet import game_csv
from companion_api.tables.logbook.rows import rows_of
from companion_api.tables.refusals import OverLimit
from companion_api.tables.seating import Seating
from companion_api.tables.table import Identity, Table

# Is given each part of each view (`materials`, `state`, `own` or `results`), and raises if it is misshapen.
CheckView = Callable[[str, int | None, Any], None]
# Python in a browser has no clock for a thread, and no other thread to share its time with.
_clock = getattr(time, "thread_time", time.monotonic)


class Inconsistent(Refusal):
    def __init__(self, cause: Message, **facts: object) -> None:
        super().__init__(Problem.INCONSISTENT_EXPORT, Message("inconsistent-export", cause=cause), **facts)


def _allowance(seconds: int) -> Callable[[], None]:
    """In this thread's processor time, so that a busy server refuses no more than an idle one."""
    end = _clock() + seconds

    def spend() -> None:
        if _clock() > end:
            raise OverLimit(Problem.IMPORT_TOO_HEAVY, Message("import-too-heavy", seconds=seconds))

    return spend


def _check_order(entries: Sequence[Entry]) -> None:
    for number, entry in enumerate(entries, 1):
        if entry.number != number:
            raise Inconsistent(Message("export-entry-missing", entry=number))
        if (entry.setup is None) == (number == 1):
            raise Inconsistent(Message("export-set-up-misplaced"))
        if any(not 1 < undone < number for undone in entry.undoes):
            raise Inconsistent(Message("export-wrong-undo", entry=number))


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
            raise Inconsistent(Message("export-too-many-seats"))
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


def _folded(document: Json, game: Game[Any], check: CheckView, english: Reader) -> Table:
    entries = [Entry.read(with_messages(entry, english.knows), game) for entry in document["entries"]]
    _check_order(entries)
    # A trial that can be stopped, since `Table.replayed` cannot.
    for _ in _steps(game, entries, _allowance(limits.IMPORT_FOLD_SECONDS)):
        pass
    table = Table.replayed(Identity("", document["id"], game.id, b""), game, entries)
    if table.status != "finished":
        raise Inconsistent(Message("export-unfinished"))
    _check_views(table, check)
    results = game.results(table.state)
    if not agrees(document["results"], results):
        raise Inconsistent(Message("export-other-results"))
    seats, named = table.seating.seats, {it["seat"]: it["name"] for it in results if it["seat"]}
    # Format 1 gave namesakes no label.
    if named.keys() != seats.keys() or any(
        name not in (seats[seat]["name"], table.seating.name(seat)) for seat, name in named.items()
    ):
        raise Inconsistent(Message("export-other-players"))
    # Whatever is accepted can be listed, and exported again.
    rows_of(table)
    game_json(table, english)
    game_csv(table, english)
    bgstats_play(table)
    return table


def read_game(document: Json, game: Game[Any], check: CheckView, english: Reader) -> Table:
    """Slow, so it is called outside any transaction. The table has no code yet."""
    if digest(document) != document["sha256"]:
        raise Inconsistent(Message("export-changed"))
    try:
        return _folded(document, game, check, english)
    except (Inconsistent, OverLimit):
        raise
    except Exception as error:
        # A fold trusts its events, so a forged one can raise anything.
        raise Inconsistent(Message("export-not-this-game", game=game.name)) from error
