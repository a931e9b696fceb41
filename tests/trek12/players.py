"""Seeded players, who may do anything that a phone can do next."""

import json
import random
from contextlib import suppress

from companion_api.api.trek12 import TREK12
from companion_api.games.contract import Refusal, Shelf
from companion_api.games.trek12.commands import CloseAscentCorrection
from companion_api.games.trek12.dice import OPERATIONS
from companion_api.games.trek12.game import Trek12
from companion_api.tables import access, play, views
from companion_api.tables.commits import stamped
from companion_api.tables.entry import Entry
from companion_api.tables.seating_events import Hosts
from companion_api.tables.table import Identity, Table
from tests.sentences import ENGLISH

MODES = [
    {"roller": "anyone", "sheet": "kagkot"},
    {"dice": "table", "linking": "one", "roller": "anyone"},
    {"dice": "table", "opponent": "max", "sheet": "dhaulagiri"},
    {"dice": "table", "mode": "expedition"},
    {"dice": "table", "mode": "expedition", "opponent": "max", "linking": "one"},
    {"dice": "table", "five_results": "hidden", "answers": "counted", "ranking": "podium"},
]
ASSISTS = [{"number": 1}, {"anywhere": True}, {"no_tick": True}, {"no_limit": True}]


class Players:
    """They play on a table in memory, so that thousands of steps take seconds."""

    def __init__(self, options, seed):
        self.rng, game = random.Random(f"{options}{seed}"), Trek12()
        self.refusals = []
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
            move = {key: it for key, it in move.items() if key != "links"} | {"assist": assist}
        return play.move(self.table, phone, decision["id"], TREK12.move_field.deserialize(move))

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
        correction = rng.choice([*[turn | {"roll": roll}] * 3, *[dice | {"roll": roll}] * 2, *others])
        typed = TREK12.correction_field.deserialize(correction | {"ascent": ascent})
        return play.correct(self.table, "host", typed)

    def join(self):
        name = f"Player {self.table.version}"
        return access.join(self.table, self.rng.choice(["host", name]), name, self.rng.random() < 0.4)

    def remove(self):
        return access.remove(self.table, "host", self.rng.choice([*self.table.seating.seats] or [1]))

    def close(self):
        return play.correct(self.table, "host", CloseAscentCorrection())

    def finish(self):
        return play.finish(self.table, "host")

    def step(self):
        listed = {self.move: 130, self.undo: 30}  # what the table offers is never refused
        tried = {self.correction: 40, self.join: 3, self.remove: 2, self.close: 1, self.finish: 1}
        if "link_max" in (self.table.decision_id(1) or ""):
            tried[self.correction] = 600  # a short moment, which would otherwise hardly ever be corrected
        [act] = self.rng.choices([*listed, *tried], [*listed.values(), *tried.values()])
        try:
            if entry := act():
                self.record(entry)
        except Refusal as refusal:
            if act in listed:
                raise
            self.refusals.append(refusal.detail)
