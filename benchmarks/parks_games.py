"""Plays seeded random games of PARKS in full, checks each move, and counts how often each effect fired.

python -m benchmarks.parks_games [GAMES]
"""

import random
import sys
import time
from collections import Counter
from collections.abc import Iterator

from benchmarks.parks_table import GAME, ParksTable
from companion_api.games.contract import Decision, Json, Start
from companion_api.games.parks.cards.decks import Cards, decks
from companion_api.games.parks.scoring.tally import calculate
from companion_api.games.parks.state import State
from companion_api.games.parks.tokens import BOX, LIMIT
from companion_api.games.shapes import written

MOST_MOVES = 3000
# A player who picks evenly runs to the Trail End with empty hands, and few cards ever act.
_APPETITE = {"visit_park": 6.0, "buy_gear": 4.0, "fill": 3.0, "free_fill": 3.0, "photo": 2.0}


def pick(decision: Decision, rng: random.Random) -> Json:
    if decision.form:
        return {"type": "tally", "parks": [{"points": 3}] * rng.randrange(8), "photos": 2, "year_points": 0}
    moves = [written(choice.move) for choice in decision.choices]
    alike = Counter(move["type"] for move in moves)
    weights = [
        0.45 ** (move["to"] - move["from"])
        if move["type"] == "hike"
        else _APPETITE.get(move["type"], 1) / alike[move["type"]]
        for move in moves
    ]
    return rng.choices(moves, weights)[0]


class Cardboard:
    """The supply, kept by following the events. The rules derive theirs, so the two check each other."""

    def __init__(self) -> None:
        self.supply = Counter(BOX.by_kind())
        self.lying: Counter[str] = Counter()  # on the trail, the Tracker, Canteens and Parks
        self.tracker: Counter[str] = Counter()
        self.hands: dict[int, Counter[str]] = {}
        self.on_parks = ("", 0)

    def _lay(self, tokens: Counter[str]) -> None:
        self.supply.subtract(tokens)
        self.lying.update(tokens)

    def follow(self, event: Json) -> None:
        hand = self.hands.setdefault(event.get("seat") or 0, Counter())
        match event["type"]:
            case "gained":
                hand.update(event["tokens"])
                (self.lying if event["source"] == "trail" else self.supply).subtract(event["tokens"])
            case "paid":
                hand.subtract(event["tokens"])
                self.supply.update(event["tokens"])
            case "canteen_filled":
                hand["water"] -= 1
                self.lying["water"] += 1
            case "season_dealt":
                self._lay(Counter(tile["weather"] for tile in event["trail"] if tile["weather"]))
                self.on_parks = (event["card"]["effect"].get("on_parks", "sun"), 0)
            case "park_tokens_set" if self.on_parks[0]:
                kind, count = self.on_parks
                self._lay(Counter({kind: event["count"] - count}))
                self.on_parks = (kind, event["count"])
            case "rangers_reported" if weather := event["move"]["weather"]:
                self.lying[weather] -= 1
                self.tracker[weather] += 1
                if event["move"]["event"]:
                    self.supply[weather] += self.tracker.pop(weather)
            case "season_ended":
                self.supply.update(self.lying)
                self.lying, self.on_parks = Counter(), ("", 0)
            case "turn_ended":
                assert self.hands[event["summary"]["seat"]].total() <= LIMIT, "a turn ended above the limit"

    def check(self, state: State) -> None:
        assert dict(self.supply) == state.supply().by_kind(), "tokens were not conserved"
        assert min(self.supply.values()) >= 0, "the supply was overdrawn"
        for player in state.players:
            assert min(player.tokens) >= 0, "a player paid what they did not have"
            assert +self.hands.get(player.seat, Counter()) == player.tokens.present(), "a hand differs"


def _effects(event: Json) -> Iterator[str]:
    match event["type"]:
        case "effect_applied":
            yield f"{event['deck']}/{event['card']}"
        case "canteen_filled":
            yield f"canteens/{event['canteen']}"
        case "park_discarded":
            yield f"rangers/cost-{event['cost']}"
        case "reserving_closed":
            yield "rangers/reserving-closed"
        case "rangers_reported" if event["move"]["event"]:
            yield f"rangers/{event['move']['event']}-event"


def all_effects() -> list[str]:
    printed = decks({})
    cards = [
        f"{deck}/{card['id']}" for deck in ("seasons", "gear", "canteens", "years") for card in printed[deck]
    ]
    rangers = ("cost-1", "cost-2", "cost-3", "reserving-closed", "sun-event", "water-event")
    return [*cards, *(f"rangers/{effect}" for effect in rangers)]


def _calculated(state: State) -> list[Json]:
    players = [
        {
            "name": player.name,
            "parks": [park.name for park in player.parks],
            "photos": player.photos,
            "year": player.year and player.year.id,
            "gear_cost": player.gear_cost,
            "first_hiker": state.marker == player.seat,
        }
        for player in state.players
    ]
    return calculate(Cards.read(decks({})), players)


def play(seed: int, fired: Counter[str]) -> int:
    """Plays one game to its end, and gives the number of moves."""
    rng, cardboard = random.Random(seed), Cardboard()
    table = ParksTable(seed % 5 + 1, seed, tracking="full", gear=rng.choice(["app", "table"]))
    events = table.send(Start())
    for _ in range(MOST_MOVES):
        for event in events:
            cardboard.follow(event)
            fired.update(_effects(event))
        cardboard.check(table.state)
        if GAME.status(table.state) == "finished":
            break
        events = table.answer(pick(table.decision(), rng))
    assert GAME.status(table.state) == "finished", "the game did not end"
    assert table.replayed() == table.state, "replay differs from the live state"
    results = sorted(GAME.results(table.state), key=lambda result: result["seat"])
    assert results == _calculated(table.state), "the calculator gives another score"
    fired.update(f"years/{result['year_card']}" for result in results if result["year"])
    return len(table.entries)


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    fired: Counter[str] = Counter()
    began = time.process_time()
    moves = sum(play(seed, fired) for seed in range(games))
    print(f"{games} games, {moves} entries, {time.process_time() - began:.0f} s of CPU, every check passed")
    for effect in all_effects():
        print(f"{fired[effect]:>7}  {effect}")
    if never := [effect for effect in all_effects() if not fired[effect]]:
        sys.exit(f"Never fired: {', '.join(never)}")


if __name__ == "__main__":
    main()
