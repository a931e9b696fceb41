"""The coach beside a plain move, and moves while it is busy: `python -m benchmarks.coach_speed`."""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.checker_load import move_delays, sending
from companion_api import limits
from companion_api.games.contract import Json
from companion_api.games.trek12.sheet import BOX_SHEETS
from tests.phones import ok
from tests.processes import Process
from tests.trek12.coach.tables import alone, play_on, turns_of

BARS = {"quick": 20, "deep": 200}  # times a plain move, in the median
BUSY_BAR = 2  # times a move's 95th percentile at rest
Load = tuple[int, str]  # how many phones keep asking, and for what
REST: Load = (0, "reviews")
LOADS: list[Load] = [
    (1, "reviews"),
    (limits.QUESTIONS, "reviews"),
    (12, "reviews"),
    (limits.QUESTIONS, "advice"),
]


def advised_ascent(server: Process, sheet: str, delays: dict[str, list[float]]) -> Json:
    """Times both kinds of advice at each turn, and takes the `deep` one. Gives the ascent, to be reviewed."""

    def pick(view: Json, decision: Json) -> object:
        asked = {"sheet": sheet, "turns": turns_of(view), "roll": view["state"]["rolls"][-1]}
        for effort in BARS:
            start = perf_counter()
            moves = ok(server.post("/trek12/advice", asked | {"effort": effort}))["moves"]
            delays[effort].append((perf_counter() - start) * 1000)
        return moves[0]["move"]

    return {"sheet": sheet, "turns": turns_of(play_on(alone(server, sheet=sheet), pick))}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach_speed", description=__doc__)
    parser.add_argument("--rounds", type=int, default=12, help="each plays every load (default: %(default)s)")
    advice: dict[str, list[float]] = defaultdict(list)
    moves: dict[Load, list[float]] = defaultdict(list)
    statuses: dict[Load, Counter[int]] = defaultdict(Counter)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as folder:
        server = Process(Path(folder))
        try:
            advised_ascent(server, "dunai", defaultdict(list))
            # The loads take turns, so that a busy machine slows them alike.
            for number in range(rounds):
                ascent = advised_ascent(server, list(BOX_SHEETS)[number % len(BOX_SHEETS)], advice)
                midway = {"turns": ascent["turns"][:9], "roll": [2, 3], "effort": "deep"}
                for load in (REST, *LOADS):
                    senders, route = load
                    body = ascent | midway if route == "advice" else ascent
                    with sending(f"{server.url}/api/v1/trek12/{route}", body, senders, statuses[load]):
                        moves[load] += move_delays(server)
        finally:
            server.close()
    plain, high = median(moves[REST]), quantiles(moves[REST], n=20)[-1]
    print(f"A plain move: median {plain:.1f} ms, 95th percentile {high:.1f} ms, over {len(moves[REST])}")
    met = all(each.keys() <= {200, 429} for each in statuses.values())
    for effort, bar in BARS.items():
        middle = median(advice[effort])
        print(
            f"{effort}: median {middle:.1f} ms (×{middle / plain:.1f}, bar {bar}), over {len(advice[effort])}"
        )
        met &= middle <= bar * plain
    print(f"A move's 95th percentile while phones keep the coach busy (bar ×{BUSY_BAR}):")
    for load in LOADS:
        busy, answered = quantiles(moves[load], n=20)[-1], statuses[load]
        print(
            f"  {load[0]:2} phones, {load[1]:7}: {busy:5.1f} ms (×{busy / high:.1f}), "
            f"{answered[200]} answered, {answered[429]} turned away"
        )
        met &= busy <= BUSY_BAR * high
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
