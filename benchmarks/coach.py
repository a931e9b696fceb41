"""The coach's strength and calibration: `python -m benchmarks.coach`.

Every player meets the same dice. Training draws neither these dice nor these random mountains.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from hashlib import sha256
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from typing import NamedTuple

from benchmarks.coach_games import Played, play
from companion_api.games.trek12.coach.network import WEIGHTS
from companion_api.games.trek12.sheet import BOX_SHEETS, Sheet
from training.mountains import random_mountain

PEER = {"dunai": 89.7, "kagkot": 82.5, "dhaulagiri": 83.7}  # smetay/trek12-sherpa's best adviser
BAR, HONEST = 86.5, 2.0
MOUNTAINS = 20


class Trial(NamedTuple):
    player: str
    linking: str = "both"
    drawn: bool = False  # on the random mountains, which share the games of one sheet among them


TRIALS = {
    "deep": Trial("deep"),
    "quick": Trial("quick"),
    "deep-one": Trial("deep", "one"),
    "quick-one": Trial("quick", "one"),
    "good": Trial("good"),
    "easy": Trial("easy"),
    "greedy": Trial("greedy"),
    "deep-random": Trial("deep", drawn=True),
    "quick-random": Trial("quick", drawn=True),
    "greedy-random": Trial("greedy", drawn=True),
}


class Game(NamedTuple):
    trial: str
    sheet: str
    number: int


def sheets_of(seed: str) -> dict[str, Sheet]:
    random = Random(f"{seed}/mountains")
    return BOX_SHEETS | {
        f"random-{it}": random_mountain(random, random.randint(15, 20)) for it in range(MOUNTAINS)
    }


def schedule(trials: Sequence[str], games: int) -> Iterator[Game]:
    for trial in trials:
        for number in range(games):
            for sheet in [f"random-{number % MOUNTAINS}"] if TRIALS[trial].drawn else BOX_SHEETS:
                yield Game(trial, sheet, number)


def recorded(log: Path, run: str) -> dict[Game, Played]:
    rows = map(json.loads, log.read_text().splitlines() if log.exists() else ())
    return {Game(*row["game"]): Played(**row["played"]) for row in rows if row["run"] == run}


def with_error(values: Iterable[float]) -> str:
    values = list(values)
    return f"{fmean(values):.2f} ± {stdev(values) / sqrt(len(values)):.2f}" if len(values) > 1 else "too few"


def worst_turn(games: Sequence[Played]) -> float:
    """The widest gap, at any turn, between the mean of `expected` and the mean total that followed."""
    gaps = defaultdict(list)
    for game in games:
        for turn, expected in enumerate(game.expected):
            gaps[turn].append(expected - game.total)
    return max(map(fmean, gaps.values()), key=abs)


def report(trial: str, by_sheet: dict[str, list[Played]]) -> bool:
    """Prints a trial's figures, and says whether they meet its targets."""
    games = [game for played in by_sheet.values() for game in played]
    means = {sheet: fmean(game.total for game in played) for sheet, played in by_sheet.items()}
    print(f"{trial}: {with_error(game.total for game in games)} over {len(games)} games", end=", ")
    print(f"{median(game.milliseconds for game in games):.1f} ms of CPU a turn")
    groups = {"random": games} if TRIALS[trial].drawn else by_sheet
    gaps = {name: worst_turn(played) for name, played in groups.items() if played[0].expected}
    for name, played in groups.items():
        honesty = f", expected is out by {gaps[name]:+.2f} at the worst turn" if name in gaps else ""
        print(f"  {name}: {with_error(game.total for game in played)}{honesty}")
    if TRIALS[trial].drawn:
        print("  each mountain:", *(f"{mean:.0f}" for mean in means.values()))
    strong = trial != "deep" or (fmean(means.values()) >= BAR and all(means[it] > PEER[it] for it in means))
    return strong and all(abs(gap) <= HONEST for gap in gaps.values())


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="on each sheet (default: %(default)s)")
    parser.add_argument("--trials", nargs="+", choices=TRIALS, default=list(TRIALS))
    parser.add_argument("--seed", default="report", help="use another to tune or choose anything")
    parser.add_argument("--log", type=Path, help="keeps each game, so that a run can resume or be shared")
    parser.add_argument("--shard", type=int, nargs=2, default=(1, 1), metavar=("K", "OF"))
    parser.add_argument("--report", action="store_true", help="play nothing, and report what is in the log")
    return parser.parse_args()


def main() -> None:
    args = arguments()
    run = f"{args.seed}/{sha256(WEIGHTS.read_bytes()).hexdigest()[:12]}"  # other weights' games do not count
    sheets, wanted = sheets_of(args.seed), list(schedule(args.trials, args.games))
    done = recorded(args.log, run) if args.log else {}
    for game in [] if args.report else wanted[args.shard[0] - 1 :: args.shard[1]]:
        if game not in done:
            player, linking, _ = TRIALS[game.trial]
            done[game] = play(player, sheets[game.sheet], linking, f"{args.seed}/{game.sheet}/{game.number}")
            if args.log:
                with args.log.open("a") as log:
                    log.write(json.dumps({"run": run, "game": game, "played": asdict(done[game])}) + "\n")
    trials: dict[str, dict[str, list[Played]]] = defaultdict(lambda: defaultdict(list))
    for game in filter(done.__contains__, wanted):
        trials[game.trial][game.sheet].append(done[game])
    if missed := [trial for trial, by_sheet in trials.items() if not report(trial, by_sheet)]:
        raise SystemExit(f"Short of a target: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
