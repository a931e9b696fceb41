"""What a long logbook costs, at 1,000 and 10,000 finished games: `python -m benchmarks.logbook`."""

import argparse
import http.client
import json
import re
import signal
import subprocess
import sys
import tempfile
import uuid
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

from companion_api.api.games import GAMES
from companion_api.games.contract import Json
from companion_api.storage.database import Database
from companion_api.tables import access, play
from companion_api.tables.commits import Transaction
from companion_api.tables.idempotency import Caller
from companion_api.tables.opening import new_identity
from companion_api.tables.room import Room
from companion_api.tables.table import Table

BAR = 1.5
STATISTICS = "a player's statistics, ms"
GROUPS = [("Ana", "Ben"), ("Ana", "Cy"), ("Ben", "Cy"), ("Dee", "Eli")]
REPEATS = 15


def played(room: Room, names: tuple[str, ...], game: str = "trek12", options: Json | None = None) -> Table:
    """A whole game, each decision answered with its first choice."""
    table, token = room.create(Caller(), game, options or {})
    phone = str(Caller(token).phone)
    record = partial(room.record, table.code, Caller(token))
    for name in names:
        record(partial(access.join, phone=phone, name=name, paper=False))
    table = record(partial(play.start, phone=phone))
    while table.status != "finished":
        seat = next(seat for seat in (*table.seating.seats, None) if table.decision_id(seat))
        move = table.game.decision(table.state, seat).choices[0].move
        table = record(partial(play.move, phone=phone, decision=str(table.decision_id(seat)), chosen=move))
    return table


def fill(folder: Path, games: int) -> None:
    """Copies of a few real games, an hour apart, each stored with its whole log."""
    with closing(Database(folder)) as database:
        room = Room(database, {game_id: each.game for game_id, each in GAMES.items()})
        originals = [played(room, names) for names in GROUPS]

        def copy(numbers: range, transaction: Transaction) -> Json:
            for number in numbers:
                table = originals[number % len(originals)]
                at = f"{(datetime(2020, 1, 1) + timedelta(hours=number)).isoformat()}Z"
                entries = (replace(table.entries[0], at=at), *table.entries[1:])
                identity = new_identity(transaction.connection, table.game.id)
                transaction.save(None, replace(table, identity=identity, entries=entries))
            return {}

        for first in range(len(originals), games, 500):
            room.once(Caller(), "", partial(copy, range(first, min(first + 500, games))))


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def ask(
    link: http.client.HTTPConnection, method: str, path: str, token: str = "", body: object = None
) -> Any:
    headers = {"Idempotency-Key": str(uuid.uuid4())} | ({"Authorization": f"Bearer {token}"} if token else {})
    link.request(method, f"/api/v1{path}", None if body is None else json.dumps(body), headers)
    response = link.getresponse()
    answer = json.load(response)
    if response.status >= 300:
        raise RuntimeError(f"{method} {path}: {answer}")
    return answer


def requests_timed(link: http.client.HTTPConnection, owner: str) -> dict[str, float]:
    reads = {
        "the first page, ms": "/logbook/games",
        "filtered by game and player, ms": "/logbook/games?game=trek12&player=Ana",
        "the list of players, ms": "/logbook/players",
        "the records, ms": "/logbook/records",
        STATISTICS: "/logbook/statistics?name=Ana",
    }
    found = {
        measure: median(timed(partial(ask, link, "GET", path, owner)) for _ in range(REPEATS))
        for measure, path in reads.items()
    }
    table = ask(link, "POST", "/tables", body={"game": "trek12"})
    path, host, moves = f"/tables/{table['code']}", table["token"], []
    view = ask(link, "POST", f"{path}/start", host)
    for _ in range(REPEATS):
        move = {"decision": view["you"]["decisions"][0]["id"], "move": {"type": "roll"}}
        moves.append(timed(partial(ask, link, "POST", f"{path}/moves", host, move)))
        view = ask(link, "GET", path, host)
    ask(link, "DELETE", f"/logbook/games/{table['code']}", owner)
    return {"a move, ms": median(moves), **found}


def resident_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status")
    if status.exists():
        return int(status.read_text().partition("VmRSS:")[2].split()[0]) / 1024
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


def one_round(folder: Path) -> dict[str, float]:
    """Starts the real command, and measures it over loopback."""
    command = [
        sys.executable,
        "-m",
        "companion_api",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--data",
        str(folder),
    ]
    start = perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = (re.search(r":(\d+)/logbook#owner=(\S+)", line) for line in server.stdout or ())
            port, owner = next(filter(None, lines)).groups()
            with closing(http.client.HTTPConnection("127.0.0.1", int(port), timeout=30)) as link:
                ask(link, "GET", "/logbook/games?limit=1", owner)
                idle = {"start-up, ms": (perf_counter() - start) * 1000}
                idle["idle memory, MB"] = resident_megabytes(server.pid)
                return idle | requests_timed(link, owner)
        finally:
            server.send_signal(signal.SIGINT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs=2, default=(1_000, 10_000), metavar=("FEW", "MANY"))
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    few, many = options.games
    figures: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in ("few", "many")]
        for folder, games in zip(folders, options.games, strict=True):
            fill(folder, games)
        for number in range(options.rounds):
            for size in (0, 1) if number % 2 else (1, 0):
                for measure, figure in one_round(folders[size]).items():
                    figures[measure][size].append(figure)

    print(f"{f'Median of {options.rounds} rounds':34}{few:>9,}{many:>9,}   ratio   bar")
    passed = True
    for measure, (small, large) in figures.items():
        # The player is in half of the games at either size.
        ratio, bar = median(large) / median(small), many / few if measure == STATISTICS else BAR
        passed &= ratio <= bar
        verdict = "" if ratio <= bar else "  MISSED"
        print(f"{measure:34}{median(small):9.1f}{median(large):9.1f}{ratio:8.2f}{bar:6.1f}{verdict}")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
