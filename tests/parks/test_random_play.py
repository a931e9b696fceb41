import random
from collections import Counter

import pytest

from benchmarks.parks_games import MOST_MOVES, pick, play
from benchmarks.parks_table import GAME, HOST, ParksTable
from companion_api.games.contract import Leave, Refusal, Start
from companion_api.games.parks.tokens import KINDS
from companion_api.tables.encoding import stored


@pytest.mark.parametrize("seed", range(10))
def test_a_full_game_ends_with_every_token_accounted_for(seed):
    fired = Counter()
    assert play(seed, fired) < MOST_MOVES
    assert fired


def random_correction(state, rng):
    player, cards = rng.choice(state.players), state.cards
    seat, position, cost = player.seat, rng.randrange(state.end + 1), rng.randint(1, 3)
    holder = rng.choice([seat, None])

    def some(deck, most):
        return rng.sample(sorted(deck), rng.randrange(most + 1))

    return rng.choice(
        [
            {"type": "hiker", "seat": seat, "from": rng.choice(player.hikers), "to": position},
            {"type": "hiker", "seat": seat, "from": rng.choice(player.hikers), "to": state.end},
            {"type": "ranger", "from": rng.choice(state.rangers.positions), "to": position},
            {"type": "ranger", "from": rng.choice(state.rangers.positions), "to": state.end},
            {"type": "campfire", "seat": seat, "lit": rng.random() < 0.5},
            {"type": "weather", "at": position, "weather": rng.choice(["sun", "water", None])},
            {"type": rng.choice(["marker", "camera", "turn"]), "seat": holder},
            {"type": "tracker", "sun": rng.randrange(3), "water": 2},
            {"type": "season_card", "season_card": rng.choice(sorted(cards.seasons))},
            {"type": "trail", "sites": rng.sample([tile.site for tile in state.trail], len(state.trail))},
            {
                "type": "pile",
                "cost": cost,
                "gear": [g for g in some(cards.gear, 5) if cards.gear[g].cost == cost],
            },
            {"type": "trail_end", "marker_taken": rng.random() < 0.5, "gear_discounts": rng.randrange(3)},
            {"type": "trail_end", "reserving_closed": cost == 1, "empty_slots": some((1, 2, 3), 3)},
            {"type": "park_tokens", "count": rng.randrange(4)},
            {"type": "tokens", "seat": seat, "tokens": {kind: rng.choice([0, 0, 1, 3, 9]) for kind in KINDS}},
            {"type": "photos", "seat": seat, "photos": rng.randrange(9)},
            {"type": "canteens", "seat": seat, "canteens": [{"id": c} for c in some(cards.canteens, 4)]},
            {"type": rng.choice(["parks", "reserved"]), "seat": seat, "parks": some(cards.parks, 4)},
            {"type": "gear", "seat": seat, "gear": some(cards.gear, 7)},
            {"type": "card", "card": rng.choice(sorted(cards.gear)), "cost": cost},
            {"type": "card", "card": rng.choice(sorted(cards.parks)), "cost": {"sun": cost}, "points": 1},
            {"type": "year", "seat": seat, "year": rng.choice(sorted(cards.years))},
        ]
    )


def meddle(table, rng):
    roll, state = rng.random(), table.state
    try:
        if roll < 0.004:
            table.send(Leave(rng.choice(state.seats)))
        elif roll < 0.007:
            table.correct({"type": "tracking", "tracking": rng.choice(["trail", "setup"])})
        elif roll < 0.015 and (groups := GAME.undos(state, HOST)):
            table.undo(rng.choice(groups))
        elif roll < 0.25:
            table.correct(random_correction(state, rng))
    except Refusal:
        assert table.state is state


def play_with_corrections(seed):
    rng = random.Random(seed)
    shufflers = {deck: rng.choice(["app", "table"]) for deck in ("trail", "seasons", "gear")}
    tracking = ("full", "trail", "full", "setup")[seed % 4]
    table = ParksTable(rng.choice([1, 1, 1, 2, 3, 4, 5]), seed, tracking=tracking, **shufflers)
    table.send(Start())
    for _ in range(MOST_MOVES):
        meddle(table, rng)
        state = table.state
        stored([GAME.shared(state), GAME.own(state, rng.choice(state.seats))])
        assert not state.full or min(state.supply()) >= 0
        assert min(min(player.tokens) for player in state.players) >= 0
        if GAME.status(state) == "finished":
            return table
        decision = table.decision()
        moves = [stored(choice.move) for choice in decision.choices]
        assert decision.form or 0 < len(moves) == len(set(moves))
        table.answer(pick(decision, rng))
        assert table.lines
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("seed", range(16))
def test_no_correction_leaves_a_game_without_a_way_on(seed):
    table = play_with_corrections(seed)
    assert table.replayed() == table.state
    assert all(result["rank"] for result in GAME.results(table.state))
