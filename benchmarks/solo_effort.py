"""What solo PARKS asks of its player: the words of each Rangers' reply, and the taps of each turn.

python -m benchmarks.solo_effort [GAMES]

The taps are counted from the views. tests/browser/test_parks_solo.py holds each count to the real page.
"""

import random
import sys
from collections import Counter
from dataclasses import dataclass, field
from statistics import mean

from benchmarks.parks_games import pick
from benchmarks.parks_table import GAME, ParksTable
from companion_api.games.contract import Json, Start
from companion_api.games.shapes import written
from tests.sentences import said

LANGUAGES = ("en", "fr", "de")


def move_taps(moves: list[Json], move: Json, *, roomy: bool) -> int:
    """Where both Hikers can go, a phone with room has a button for each, and a small one asks which.

    Where both can use the Tent, every phone asks.
    """
    if move["type"] == "tent":
        return sum(other["type"] == "tent" for other in moves)
    both = move["type"] == "hike" and sum(other.get("to") == move["to"] for other in moves) > 1
    return 2 if both and not roomy else 1


def season_taps(before: Json, after: Json) -> int:
    """One for each screen between two Seasons, if the move between these two states ended one."""
    closed = after["closed_season"]
    if closed is None or closed == before["closed_season"]:
        return 0
    if after["phase"] != "hiking":
        return int(closed["ranger_move"] is not None)
    return 2 + bool(closed["brief"])


def tally_taps(tally: Json) -> int:
    """One for each Park's points, then Next, the Photos, the Year's bonus and Done."""
    return len(tally["parks"]) + 4


def words(lines: list[str]) -> int:
    return sum(any(map(str.isalnum, word)) for line in lines for word in line.split())


@dataclass
class Effort:
    games: int = 0
    turns: int = 0
    taps: Counter[str] = field(default_factory=Counter)
    replies: dict[int, dict[str, Json]] = field(default_factory=dict)  # each in every language

    def play(self, seed: int, gear: str) -> None:
        rng, table = random.Random(seed), ParksTable(1, seed, gear=gear)
        table.send(Start())
        state, earlier = said(GAME.shared(table.state)), len(self.replies)
        while not (decision := table.decision()).form:
            moves, move = [written(choice.move) for choice in decision.choices], pick(decision, rng)
            table.answer(move)
            before, state = state, said(GAME.shared(table.state))
            self.turns += decision.kind == "hike"
            self.taps["roomy"] += move_taps(moves, move, roomy=True)
            self.taps["small"] += move_taps(moves, move, roomy=False)
            self.taps["seasons"] += season_taps(before, state)
            self._hear(GAME.shared(table.state), earlier)
        self.taps["tally"] += tally_taps(pick(decision, rng))
        self.games += 1

    def _hear(self, view: Json, earlier: int) -> None:
        for reply in filter(None, (view["ranger_move_before"], view["ranger_move"])):
            if (number := earlier + reply["flip"]) not in self.replies:
                self.replies[number] = {tag: said(reply, tag) for tag in LANGUAGES}

    def briefs(self, tag: str) -> list[list[str]]:
        return [reply[tag]["brief"] for reply in self.replies.values()]


def measure(games: int, gear: str = "app") -> Effort:
    effort = Effort()
    for seed in range(games):
        effort.play(seed, gear)
    return effort


def report(effort: Effort) -> None:
    games, turns, taps = effort.games, effort.turns, effort.taps
    print(f"  {turns / games:.1f} turns a game, and {len(effort.replies)} replies in all")
    for tag in LANGUAGES:
        briefs = effort.briefs(tag)
        longest = max(words([line]) for brief in briefs for line in brief)
        whole = mean(words([reply[tag]["sentence"]]) for reply in effort.replies.values())
        average = mean(map(words, briefs))
        print(f"  {tag}: {average:.1f} words a reply, longest line {longest}; in the log {whole:.1f}")
    for phone in ("roomy", "small"):
        print(f"  {phone} phone: {taps[phone] / turns:.2f} taps a turn, {taps[phone] / games:.1f} a game")
    for part in ("seasons", "tally"):
        print(f"  apart, for the {part}: {taps[part] / games:.1f} taps a game")


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    for gear, title in (("app", "The app flips the Gear"), ("table", "The player flips the Gear")):
        print(f"{title}, {games} games")
        report(measure(games, gear))


if __name__ == "__main__":
    main()
