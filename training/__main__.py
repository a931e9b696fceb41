"""Makes the coach's weights again from the seed: `make train`."""

import argparse
import pickle
from collections import deque
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from companion_api.games.trek12.coach.network import WEIGHTS
from training.export import weights_file
from training.network import network_of
from training.recipe import ROUNDS, Training, training_mountains

CHECKPOINT_ROUNDS = 1000


def resumed(checkpoint: Path | None) -> Training:
    if checkpoint is None or not checkpoint.exists():
        return Training.fresh()
    training: Training = pickle.loads(checkpoint.read_bytes())
    training.network = network_of(training.network.weights)  # back onto cache lines
    return training


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--output", type=Path, default=WEIGHTS, help="default: the shipped weights")
    parser.add_argument("--checkpoint", type=Path, help="a file to save progress in, and to resume from")
    args = parser.parse_args()
    training, mountains = resumed(args.checkpoint), training_mountains()
    recent: deque[float] = deque(maxlen=10_000)
    for _ in (
        bar := tqdm(range(training.rounds, ROUNDS), initial=training.rounds, total=ROUNDS, unit="round")
    ):
        totals, error = training.advance(mountains)
        recent.extend(totals.tolist())
        bar.set_postfix_str(f"mean total {fmean(recent):.1f}, squared error {error:.2f}", refresh=False)
        if args.checkpoint and training.rounds % CHECKPOINT_ROUNDS == 0:
            unfinished = args.checkpoint.with_name(f"{args.checkpoint.name}.part")
            unfinished.write_bytes(pickle.dumps(training))
            unfinished.replace(args.checkpoint)
    args.output.write_bytes(weights_file(training.network.weights))
    print(f"Wrote {args.output}.")


if __name__ == "__main__":
    main()
