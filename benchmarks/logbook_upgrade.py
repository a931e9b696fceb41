"""The first start on a long logbook of format 1, against the next: `python -m benchmarks.logbook_upgrade`."""

import argparse
import json
import shutil
import tempfile
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

import sqlite_utils

from benchmarks.logbook import GROUPS, one_round
from companion_api.storage.database import FILE_NAME
from companion_api.storage.migrations import migrations

# game, board, mode, and what format 1 kept of a result
KINDS: tuple[tuple[str, str, str, dict[str, str]], ...] = (
    ("trek12", "Dunai", "Express Ascent", {}),
    ("trek12", "Dunai, Kagkot, Dhaulagiri", "Expedition", {"breakdown": json.dumps({"stars": 4})}),
    ("parks", "Base game", "setup", {}),
    ("parks", "Solo", "trail", {"rating": "Seasoned Backpacker", "band": "25 to 29"}),
)


def fill(file: Path, games: int) -> None:
    """The logbook's rows alone, since the upgrade reads no log."""
    tables, plays = [], []
    for number in range(1, games + 1):
        game, board, mode, kept = KINDS[number % len(KINDS)]
        at = f"{(datetime(2020, 1, 1) + timedelta(hours=number)).isoformat()}Z"
        place = {"number": number, "game": game, "created_at": at}
        identity = {"code": f"{number:06}", "id": str(number), "seed": b""}
        tables.append(place | identity | {"status": "finished", "board": board, "mode": mode, "imported": 0})
        for seat, name in enumerate(GROUPS[number % len(GROUPS)], 1):
            who = {
                "position": seat,
                "seat": seat,
                "name": name,
                "player": name.lower(),
                "spelling": name.lower(),
            }
            result = {"finished": 1, "rank": seat, "total": 29 - seat, "won": seat == 1}
            plays.append(place | who | result | {"rating": None, "band": None, "breakdown": "{}"} | kept)
    with closing(sqlite_utils.Database(file)) as database:
        migrations.apply(database, stop_before="format_2")
        database.table("tables").insert_all(tables)
        database.table("plays").insert_all(plays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    starts = []
    with tempfile.TemporaryDirectory() as scratch:
        fill(original := Path(scratch, FILE_NAME), options.games)
        for number in range(options.rounds):
            (folder := Path(scratch, str(number))).mkdir()
            shutil.copy(original, folder)
            starts.append([one_round(folder)["start-up, ms"] for _ in ("first", "next")])
    first, following = map(median, zip(*starts, strict=True))
    print(f"{options.games:,} games of format 1, median of {options.rounds} rounds")
    print(f"The first start {first:.0f} ms, the next {following:.0f} ms, ratio {first / following:.2f}")


if __name__ == "__main__":
    main()
