"""Seeded games in which anything that a phone can do may come next."""

import json
import random
from collections import Counter
from contextlib import suppress

import pytest

from companion_api.games.contract import Refusal, Shelf
from companion_api.games.trek12.dice import BOXES, OPERATIONS
from companion_api.games.trek12.game import Trek12
from companion_api.games.trek12.score import score
from companion_api.games.trek12.state import MAX
from companion_api.tables import access, encoding, play, views
from companion_api.tables.commits import stamped
from companion_api.tables.encoding import encode
from companion_api.tables.entry import Entry
from companion_api.tables.seating_events import Hosts
from companion_api.tables.table import Identity, Table
from tests.sentences import ENGLISH
from tests.trek12.referee import check_climb

SEEDS = range(3)
STEPS = 260
MODES = [
    {"roller": "anyone", "sheet": "kagkot"},
    {"dice": "table", "linking": "one", "roller": "anyone"},
    {"dice": "table", "opponent": "max", "sheet": "dhaulagiri"},
    {"dice": "table", "mode": "expedition"},
    {"dice": "table", "mode": "expedition", "opponent": "max", "linking": "one"},
]
ASSISTS = [{"number": 1}, {"anywhere": True}, {"no_tick": True}, {"no_limit": True}]


class Players:
    """They play on a table in memory, so that thousands of steps take seconds."""

    def __init__(self, options, seed):
        self.rng, game = random.Random(f"{options}{seed}"), Trek12()
        hosts = [Hosts("host")]
        first = stamped(Entry("create", [], access=hosts, setup=game.prepare(options, Shelf())), 1)
        self.table = Table.replayed(Identity("K7M2QX", "id", "trek12", bytes([seed % 256])), game, [first])
        self.record(access.join(self.table, "first", "Ana", False))
        self.record(play.start(self.table, "host"))

    def record(self, entry):
        self.table = self.table.after([stamped(entry, self.table.version + 1)])

    def offers(self, part):
        phones = sorted(self.table.seating.actors)
        return [
            (phone, it)
            for phone in phones
            for it in json.loads(views.you_json(self.table, phone, ENGLISH))[part]
        ]

    def answer(self, phone, decision, assisted=False):
        moves = [choice["move"] for choice in decision["choices"]] or [{"type": "total", "total": 70}]
        move = self.rng.choice(moves)
        if assisted and move["type"] == "write":
            assist = self.rng.choice([*ASSISTS, *[{"extra_link": self.rng.randint(1, 19)}] * 4])
            move = {**move, "links": None, "assist": assist}
        return play.move(self.table, phone, decision["id"], move)

    def move(self):
        if decisions := self.offers("decisions"):
            # Mostly the players, or the host would always be far ahead.
            weights = [4 if decision["seat"] else 1 for _, decision in decisions]
            [(phone, decision)] = self.rng.choices(decisions, weights)
            if self.table.state.expedition and self.rng.random() < 0.2:
                with suppress(Refusal):
                    return self.answer(phone, decision, assisted=True)
            return self.answer(phone, decision)
        return None

    def undo(self):
        if undos := self.offers("undo"):
            phone, undo = self.rng.choice(undos)
            return play.undo(self.table, phone, undo["entry"])
        return None

    def correction(self):
        rng, ascents = self.rng, self.table.state.ascents
        ascent = rng.choice([len(ascents), len(ascents), rng.randint(1, len(ascents))])
        seat = rng.choice([*self.table.seating.seats] or [1])
        turns = getattr(ascents[ascent - 1].climbs.get(seat), "turns", ())
        roll = rng.randint(1, len(turns) or 1)
        circle = turns[roll - 1].circle if turns and rng.random() < 0.5 else rng.randint(1, 19)
        turn = {"type": "turn", "seat": seat, "operation": rng.choice(OPERATIONS), "circle": circle}
        dice = {"type": "roll", "yellow": rng.randint(0, 5), "red": rng.randint(1, 6)}
        others = [
            {"type": "total", "seat": seat, "total": rng.randint(50, 90)},
            {"type": "cards", "seat": seat, "when": rng.choice(["start", "end"]), "count": 2},
        ]
        correction = rng.choice([turn, turn, turn, dice, dice, *others])
        return play.correct(self.table, "host", correction | {"ascent": ascent, "roll": roll})

    def join(self):
        name = f"Player {self.table.version}"
        return access.join(self.table, self.rng.choice(["host", name]), name, self.rng.random() < 0.4)

    def remove(self):
        return access.remove(self.table, "host", self.rng.choice([*self.table.seating.seats] or [1]))

    def close(self):
        return play.correct(self.table, "host", {"type": "close_ascent"})

    def finish(self):
        return play.finish(self.table, "host")

    def step(self):
        listed = {self.move: 130, self.undo: 30}  # what the table offers is never refused
        tried = {self.correction: 40, self.join: 3, self.remove: 2, self.close: 1, self.finish: 1}
        if "link_max" in (self.table.decision_id(1) or ""):
            tried[self.correction] = 600  # a short moment, which would otherwise hardly ever be corrected
        [act] = self.rng.choices([*listed, *tried], [*listed.values(), *tried.values()])
        with suppress(*([] if act in listed else [Refusal])):
            if entry := act():
                self.record(entry)


def check_sheets(trek):
    for ascent in trek.ascents:
        rolls = [roll.dice for roll in ascent.rolls]
        for seat, climb in ascent.climbs.items():
            check_climb(climb, rolls, trek.linking, len(rolls) if seat == MAX else BOXES)
            if not trek.on_paper(seat):
                worth = score(climb.sheet, climb.numbers, climb.links, 3 if seat == MAX else -3)
                assert climb.final == (worth if len(climb.turns) == 19 else None)
        if MAX in ascent.climbs:
            maxs, anas = ([turn.circle for turn in ascent.climbs[seat].turns] for seat in (MAX, 1))
            assert maxs in (anas, anas[:-1])


def check_views(table):
    assert table.status == "finished" or any(map(table.decision_id, [None, *table.seating.seats]))
    for phone, actor in table.seating.actors.items():
        you = views.you_view(table, phone, actor)
        assert views.you_json(table, phone, ENGLISH) == encode(you, ENGLISH)
        assert all(len(it["choices"]) > 1 for it in you["decisions"] if it["kind"] == "link_max")


def turns(table, event):
    return table.state.ascents[event.get("ascent", 0) - 1].climbs[event["seat"]].turns


def check_undo(before, after):
    """A legal sheet is not enough: the move or the correction must really be gone."""
    undone = after.entries[after.entries[-1].undoes[0] - 1]
    event = undone.events[0]
    if event["type"] == "wrote" and event["seat"] != MAX:
        assert turns(after, event) == turns(before, event)[:-1]
    elif event["type"] == "rewrote":
        assert turns(after, event) == turns(after.standing_at(undone.number - 1), event)


def shown(table):
    return [views.view_json(table, "", phone, ENGLISH) for phone in sorted(table.seating.actors)]


def check_replay(table):
    stored = [Entry.read(json.loads(encoding.stored(entry)), table.game) for entry in table.entries]
    assert shown(Table.replayed(table.identity, table.game, stored)) == shown(table)


@pytest.mark.parametrize("options", MODES, ids=lambda options: "-".join(options.values()))
def test_sheets_stay_legal_the_game_can_end_and_replay_equals_the_live_state(options):
    done = Counter()
    for seed in SEEDS:
        players = Players(options, seed)
        for step in range(STEPS):
            before = players.table
            players.step()
            if players.table is not before and players.table.entries[-1].undoes:
                check_undo(before, players.table)
            check_sheets(players.table.state)
            check_views(players.table)
            if step % 40 == 0:
                check_replay(players.table)
        for _ in range(1000):
            if players.table.status != "finished":
                players.record(players.move())
        table = players.table
        assert table.status == "finished"
        check_sheets(table.state)
        check_replay(table)
        for version in range(1, table.version, 29):
            assert views.replay_view(table, version, "")["version"] == version
        done.update(entry.kind for entry in table.entries)
    assert min(done["move"], done["undo"], done["correction"]) > 10, done
