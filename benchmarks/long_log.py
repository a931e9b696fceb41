"""What it takes to import the export of a full log, against each limit: `python -m benchmarks.long_log`."""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from time import process_time

from companion_api import limits
from companion_api.api.app import create_api, services
from companion_api.api.games import GAMES
from companion_api.api.site import Site
from companion_api.games.contract import Json, Shelf
from companion_api.tables import access, play
from companion_api.tables.commits import stamped
from companion_api.tables.entry import Entry
from companion_api.tables.exports.document import game_json
from companion_api.tables.seating_events import Hosts
from companion_api.tables.table import Identity, Table

PHONE = "phone"
MIB = 1024 * 1024
Filler = Callable[[Table], Iterator[Entry]]


def after(table: Table, entry: Entry) -> Table:
    return table.after([stamped(entry, table.version + 1)])


def started(game_id: str, seats: int, **options: str) -> Table:
    game = GAMES[game_id].game
    first = stamped(Entry("create", [], access=[Hosts(PHONE)], setup=game.prepare(options, Shelf())), 1)
    table = Table.replayed(
        Identity("", "3f0c1a52-7b9e-4c1d-8a26-5e4d9b7f0c13", game_id, b"seed"), game, [first]
    )
    for seat in range(1, seats + 1):
        table = after(table, access.join(table, PHONE, f"Player {seat}", paper=False))
    return after(table, play.start(table, PHONE))


def played(table: Table) -> Table:
    """To its end, or to the first form."""
    rng = random.Random(1)
    while table.status == "playing":
        seat = next(seat for seat in (*table.seating.seats, None) if table.decision_id(seat))
        if not (choices := table.game.decision(table.state, seat).choices):
            break
        table = after(table, play.move(table, PHONE, str(table.decision_id(seat)), rng.choice(choices).move))
    return table


def filled(table: Table, entry: Entry, entries: int) -> Table:
    return table.after([stamped(entry, number) for number in range(table.version + 1, entries + 1)])


def correction(table: Table, values: Json) -> Entry:
    return play.correct(table, PHONE, GAMES[table.game.id].correction_field.deserialize(values))


def tallies(entries: int) -> Table:
    """The largest entry that play can repeat: a tally of many Parks, corrected."""
    table = started("parks", 1, tracking="score")
    tally = {"parks": list(table.state.cards.parks)[:14], "photos": 5, "year": "woods"}
    move = GAMES["parks"].move_field.deserialize({"type": "tally"} | tally)
    table = after(table, play.move(table, PHONE, str(table.decision_id(1)), move))
    return filled(table, correction(table, {"type": "tally", "seat": 1} | tally), entries)


def full_parks(entries: int) -> Table:
    """The largest views to check at each step: five players with everything tracked."""
    table = played(started("parks", 5, tracking="full"))
    return filled(table, correction(table, {"type": "photos", "seat": 1, "photos": 3}), entries)


def turns(entries: int) -> Table:
    """The slowest to fold: a first turn corrected, after which the whole sheet is checked again."""
    table = played(started("trek12", 4))
    turn = table.state.ascent.climbs[1].turns[0]
    values = {"type": "turn", "seat": 1, "roll": 1, "operation": turn.operation, "circle": turn.circle}
    return filled(table, correction(table, values), entries)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=limits.LOG_ENTRIES)
    entries = parser.parse_args().entries
    row = "{:12}{:>8}{:>20}{:>20}{:>8}".format
    print(row(f"{entries:,} entries", "MiB", "lists and objects", "processor seconds", "status"))
    statuses = set()
    for log in (tallies, full_parks, turns):
        with tempfile.TemporaryDirectory() as scratch:
            app = create_api(Path(scratch), Site(lambda: ["http://127.0.0.1"]))
            with closing(services(app).room.database):
                file = game_json(log(entries), services(app).languages.english)
                start = process_time()
                answer = app.test_client().post("/api/v1/imports", data=file)
                seconds = process_time() - start
        statuses.add(answer.status_code)
        parts = file.count(b"[") + file.count(b"{")
        print(row(log.__name__, f"{len(file) / MIB:.1f}", f"{parts:,}", f"{seconds:.1f}", answer.status_code))
    seconds = limits.IMPORT_FOLD_SECONDS + limits.IMPORT_CHECK_SECONDS
    print(row("the limits", limits.IMPORT_BYTES // MIB, f"{limits.JSON_CONTAINERS:,}", seconds, ""))
    return 0 if statuses == {201} else 1


if __name__ == "__main__":
    sys.exit(main())
