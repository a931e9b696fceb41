"""Kills the server at random moments while phones play and retry: `python -m benchmarks.kills`."""

import argparse
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import httpx

from companion_api.games.contract import Json
from companion_api.storage.database import FILE_NAME

TABLES = [("trek12", {}), ("trek12", {"mode": "expedition"}), ("parks", {"tracking": "full"})]
NAMES = ("Ana", "Ben", "Cy")
TALLY = {"type": "tally", "parks": [], "photos": 0, "year_points": 0}
PATIENCE_SECONDS = 60


class Host:
    """The real command, started again on the same port and folder."""

    def __init__(self, data: Path) -> None:
        self.data, self.port = data, 0
        self.start()

    def start(self) -> None:
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        command = [sys.executable, "-m", "companion_api", *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        for line in self.process.stdout or ():
            if found := re.search(r"127\.0\.0\.1:(\d+)", line):
                self.port = int(found[1])
            if "Ctrl-C" in line:
                return
        raise RuntimeError("the server did not start")

    def stop(self, how: signal.Signals = signal.SIGKILL) -> None:
        with self.process:
            self.process.send_signal(how)


class Phones:
    """Plays game after game, and remembers every change that the server acknowledged."""

    def __init__(self, port: int) -> None:
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1", trust_env=False, timeout=20)
        self.acknowledged: list[tuple[str, int, list[str]]] = []  # code, entry and its lines
        self.enough = threading.Event()

    def call(self, path: str, token: str | None = None, body: Json | None = None) -> Json:
        """Asks again, with the same key, until there is an answer."""
        headers = {"Idempotency-Key": str(uuid.uuid4())} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            try:
                answer = self.http.request(
                    "GET" if body is None else "POST", path, json=body, headers=headers
                )
            except httpx.TransportError:
                time.sleep(0.05)
                continue
            view: Json = answer.json()
            if not answer.is_success and view["type"] != "/problems/stale-decision":
                raise RuntimeError(f"{path}: {answer.text}")
            if body is not None and "latest" in view:
                self.acknowledged.append((view["code"], view["version"], view["latest"]))
            return view
        raise TimeoutError(path)

    def _seated(self, game: str, options: object) -> tuple[str, list[str]]:
        view = self.call("/tables", body={"game": game, "options": options})
        path, tokens = f"/tables/{view['code']}", [view["token"]]
        for name in NAMES:
            joined = self.call(f"{path}/seats", body={"name": name})
            self.acknowledged.append((view["code"], joined["seat"] + 1, [f"{name} joined"]))
            tokens.append(joined["token"])
        self.call(f"{path}/start", tokens[0], {})
        return path, tokens

    def _turn(self, path: str, token: str) -> bool:
        decisions = self.call(path, token)["you"]["decisions"]
        for decision in decisions[:1]:
            move = random.choice(decision["choices"])["move"] if decision["choices"] else TALLY
            self.call(f"{path}/moves", token, {"decision": decision["id"], "move": move})
        return bool(decisions)

    def play(self, game: str, options: object) -> None:
        with ThreadPoolExecutor(len(NAMES) + 1) as hands:
            while not self.enough.is_set():
                path, tokens = self._seated(game, options)
                while not self.enough.is_set() and sum(hands.map(self._turn, [path] * len(tokens), tokens)):
                    pass


def _inspected(data: Path) -> tuple[str, int]:
    """The integrity check and the number of entries. On a copy, which leaves recovery to the server."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(data, folder, dirs_exist_ok=True)
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as copy:
            integrity = copy.execute("PRAGMA integrity_check").fetchone()[0]
            return integrity, copy.execute("SELECT count(*) FROM entries").fetchone()[0]


@dataclass(frozen=True)
class Tally:
    acknowledged: int
    cut_off: int  # stored when the server died, and not yet acknowledged
    lost: int
    doubled: int
    damaged: int


def survive(data: Path, kills: int, seed: int) -> Tally:
    chance, host, cut_off, damaged = random.Random(seed), Host(data), 0, 0
    phones = Phones(host.port)
    with ThreadPoolExecutor(len(TABLES)) as pool, ExitStack() as ending:
        ending.callback(host.stop)
        ending.enter_context(phones.http)
        ending.callback(phones.enough.set)
        playing = [pool.submit(phones.play, *table) for table in TABLES]
        for _ in range(kills):
            # Counted in moves, so that every kill falls under load however slow the machine is.
            busy = len(phones.acknowledged) + chance.randint(10, 40)
            while len(phones.acknowledged) < busy and not any(it.done() for it in playing):
                time.sleep(0.005)
            time.sleep(chance.uniform(0, 0.02))
            host.stop()
            integrity, stored = _inspected(data)
            damaged += integrity != "ok"
            cut_off += stored - len(phones.acknowledged)
            host.start()
        phones.enough.set()
        for table in playing:
            table.result()
        codes = {code for code, _, _ in phones.acknowledged}
        logs = {code: phones.call(f"/tables/{code}/log")["entries"] for code in codes}
    found = {(code, it["entry"]): it["lines"] for code, log in logs.items() for it in log}
    kept = {(code, entry) for code, entry, lines in phones.acknowledged if found.get((code, entry)) == lines}
    integrity, stored = _inspected(data)
    count = len(phones.acknowledged)
    return Tally(count, cut_off, count - len(kept), stored - len(kept), damaged + (integrity != "ok"))


def ctrl_c_seconds(data: Path, streams: int) -> float:
    with ExitStack() as opened:
        host = Host(data)
        opened.callback(host.stop)
        phones = Phones(host.port)
        opened.enter_context(phones.http)
        code = phones.call("/tables", body={"game": "trek12"})["code"]
        for _ in range(streams):
            opened.enter_context(phones.http.stream("GET", f"/tables/{code}/events"))
        start = time.perf_counter()
        host.stop(signal.SIGINT)
        return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = survive(Path(folder), options.kills, options.seed)
        stops = [ctrl_c_seconds(Path(folder), 50) for _ in range(7)]
    print(f"{options.kills} kills, {tally.acknowledged:,} acknowledged changes")
    print(f"stored but not yet acknowledged at a kill: {tally.cut_off}")
    print(f"lost {tally.lost}, doubled {tally.doubled}, failed integrity checks {tally.damaged}")
    print(f"Ctrl-C with 50 streams open: median {median(stops):.2f} s, longest {max(stops):.2f} s (bar: 2 s)")
    sys.exit(bool(tally.lost or tally.doubled or tally.damaged or max(stops) > 2))


if __name__ == "__main__":
    main()
