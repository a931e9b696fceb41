"""Every game and mode, and a client that plays any of them knowing no rules."""

import json

FORMS = {
    "total": {"type": "total", "total": 71},
    "tally": {"type": "tally", "parks": [{"points": 3}], "photos": 2, "year_points": 0},
}
# game, options, and whether each seat plays on paper
TABLES = [
    ("trek12", {}, [False, False, True]),
    ("trek12", {}, []),
    ("trek12", {"sheet": "kagkot", "dice": "table", "roller": "anyone", "linking": "one"}, [False, False]),
    ("trek12", {"sheet": "dhaulagiri", "opponent": "max"}, [False]),
    ("trek12", {"mode": "expedition"}, [False, True]),
    ("trek12", {"mode": "expedition", "opponent": "max", "linking": "one"}, [False]),
    ("trek12", {"rival": "easy", "dice_code": "everest"}, [False, True]),
    ("parks", {"tracking": "score"}, [False] * 3),
    ("parks", {"trail": "table", "seasons": "table"}, [False] * 4),
    ("parks", {"tracking": "trail"}, [False] * 3),
    ("parks", {}, [False]),
    ("parks", {"gear": "table", "trail_end_hiker": "ignored", "rangers_start": False}, [False]),
    ("parks", {"tracking": "full"}, [False] * 2),
    ("parks", {"tracking": "full"}, [False]),
]


def label(table):
    game, options, seats = table
    return "-".join([game, *map(str, options.values()), str(len(seats))])


def seated(server, game, options, seats):
    host = server.create(game, **options)
    phones = [host.other().join(f"Player {n}", paper=paper) for n, paper in enumerate(seats, 1)]
    host.start()
    return [host, *phones]


def random_move(rng, decision):
    if "form" in decision:
        assert decision["choices"] == []
        return FORMS[decision["form"]]
    moves = [choice["move"] for choice in decision["choices"]]
    assert len({json.dumps(move, sort_keys=True) for move in moves}) == len(moves) > 0
    # By type first, or a long list of cards would crowd out every other move.
    kind = rng.choice(sorted({move["type"] for move in moves}))
    return rng.choice([move for move in moves if move["type"] == kind])


def open_decisions(phones):
    return [(phone, decision) for phone in phones for decision in phone.decisions()]


def play_on(rng, phones, moves=5000):
    """Until nobody has a decision, or for so many moves."""
    for _ in range(moves):
        if not (waiting := open_decisions(phones)):
            return
        phone, decision = rng.choice(waiting)
        phone.move(random_move(rng, decision), decision)
