"""The server's memory as stored games are opened in turn, on Linux: `python -m benchmarks.memory`."""

import argparse
import http.client
import re
import signal
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.kills import Host
from benchmarks.logbook import ask, played
from companion_api.api.games import GAMES
from companion_api.games.contract import Json
from companion_api.storage.database import Database
from companion_api.tables.commits import Transaction
from companion_api.tables.idempotency import Caller
from companion_api.tables.opening import new_identity
from companion_api.tables.room import Room

BAR_MB = 250
NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli")
KINDS: dict[str, tuple[str, Json]] = {
    "parks": ("parks", {"tracking": "full"}),
    "expedition": ("trek12", {"mode": "expedition"}),
}


def fill(folder: Path, kind: str, games: int) -> list[str]:
    """Stores copies of one game, each with its whole log, and gives their codes."""
    codes: list[str] = []
    with closing(Database(folder)) as database:
        room = Room(database, {game_id: each.game for game_id, each in GAMES.items()})
        table = played(room, NAMES, *KINDS[kind])
        print(f"Each game has {table.version} entries.")

        def copy(transaction: Transaction) -> Json:
            identity = new_identity(transaction.connection, table.game.id)
            return {"code": transaction.save(None, replace(table, identity=identity)).code}

        while len(codes) < games:
            codes.append(room.once(Caller(), "", copy)["code"])
    return codes


def megabytes(pid: int, measure: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(re.findall(rf"{measure}:\s+(\d+)", status)[0]) * 1024 / 1e6


def open_in_turn(host: Host, codes: list[str]) -> None:
    print("\n| Games opened | Resident memory, MB |\n| --- | --- |")
    with closing(http.client.HTTPConnection("127.0.0.1", host.port)) as link:
        for opened, code in enumerate(codes, 1):
            if ask(link, "GET", f"/tables/{code}")["status"] != "finished":
                raise RuntimeError(f"{code} did not open as a finished game")
            if opened == 1 or opened % max(1, len(codes) // 10) == 0:
                print(f"| {opened:,} | {megabytes(host.process.pid, 'VmRSS'):.0f} |", flush=True)
    peak = megabytes(host.process.pid, "VmHWM")
    print(f"\nThe peak was {peak:.0f} MB. Below {BAR_MB}: {'met' if peak < BAR_MB else 'MISSED'}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--kind", choices=KINDS, default="parks")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        codes = fill(Path(folder), options.kind, options.games)
        host = Host(Path(folder))
        try:
            open_in_turn(host, codes)
        finally:
            host.stop(signal.SIGINT)


if __name__ == "__main__":
    main()
