"""How much a hard sheet check delays moves at a table: `python -m benchmarks.checker_load`."""

import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx

from benchmarks.checker_cases import HARD_KINDS, hard_cases
from companion_api import limits
from companion_api.games.contract import Json
from companion_api.games.trek12.checker.verdict import check_within
from companion_api.games.trek12.checker.work import Work
from tests.processes import Process

ROUNDS = 5  # the loads take turns, so that a busy machine slows them alike
SENDERS = (0, 1, limits.CHECKS, 12)


def hard_sheet() -> tuple[Json, int]:
    """The request that takes the most steps among a few hard games, and those steps."""
    found = []
    for case in (case for kind in HARD_KINDS for case in hard_cases(kind, 1, "both")):
        check_within(work := Work(), case.sheet, case.numbers, None, case.rolls, "both")
        found.append(({"sheet": case.sheet.id, "numbers": case.numbers, "rolls": case.rolls}, work.steps))
    return max(found, key=lambda each: each[1])


@contextmanager
def sending(url: str, body: Json, senders: int, statuses: Counter[int]) -> Iterator[None]:
    """Each sender posts the body over and over and, as the page does, waits a little after a 429."""
    stop, ready = threading.Event(), threading.Barrier(senders + 1)

    def send() -> None:
        with httpx.Client(trust_env=False, timeout=120) as client:
            ready.wait(60)
            while not stop.is_set():
                status = client.post(url, json=body).status_code
                statuses[status] += 1
                stop.wait(0.7 if status == 429 else 0)

    threads = [threading.Thread(target=send) for _ in range(senders)]
    for thread in threads:
        thread.start()
    try:
        ready.wait(60)
        stop.wait(0.1)
        yield
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def move_delays(server: Process) -> list[float]:
    """Milliseconds for each roll and each write of one ascent."""
    phone, delays = server.create("trek12").join("Ana"), []
    view = phone.start()
    while view["status"] == "playing":
        decision = max(view["you"]["decisions"], key=lambda each: each["kind"] == "write")
        start = perf_counter()
        view = phone.move(decision=decision)
        delays.append((perf_counter() - start) * 1000)
    return delays


def main() -> int:
    sheet, steps = hard_sheet()
    delays: dict[int, list[float]] = {senders: [] for senders in SENDERS}
    statuses: dict[int, Counter[int]] = {senders: Counter() for senders in SENDERS}
    with TemporaryDirectory() as folder:
        server = Process(Path(folder))
        try:
            move_delays(server)
            for senders in SENDERS * ROUNDS:
                with sending(f"{server.url}/api/v1/trek12/scores", sheet, senders, statuses[senders]):
                    delays[senders] += move_delays(server)
        finally:
            server.close()
    print(f"Move delay while phones keep sending a sheet of {steps:,} steps ({len(delays[0])} moves each):")
    quiet = median(delays[0]), quantiles(delays[0], n=20)[-1]
    for senders, times in delays.items():
        middle, high = median(times), quantiles(times, n=20)[-1]
        print(
            f"  {senders:2} phones: median {middle:5.1f} ms (×{middle / quiet[0]:.1f}), "
            f"95th {high:5.1f} ms (×{high / quiet[1]:.1f}), "
            f"{statuses[senders][200]} checked, {statuses[senders][429]} turned away"
        )
    return 0 if all(each.keys() <= {200, 429} for each in statuses.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
