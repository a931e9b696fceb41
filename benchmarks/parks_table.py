"""A PARKS table with no server: the log, replay and undo around the pure rules."""

import json

from companion_api.games.chance import Chance
from companion_api.games.contract import (
    Actor,
    Command,
    Correct,
    Decision,
    Event,
    Game,
    Join,
    Json,
    Move,
    Shelf,
)
from companion_api.games.parks.corrections.kinds import CORRECTIONS
from companion_api.games.parks.game import Parks
from companion_api.games.parks.moves import MOVES
from companion_api.games.parks.state import State
from companion_api.games.shapes import read_tagged
from companion_api.message import Text
from companion_api.tables.encoding import stored

GAME: Game[State] = Parks()
HOST = Actor(host=True, seats=())
NAMES = ("Ana", "Ben", "Cai", "Dee", "Eli")


class ParksTable:
    def __init__(self, players: int, seed: int = 0, **options: object) -> None:
        self.chance = Chance(str(seed).encode())
        self.setup = json.loads(json.dumps(GAME.prepare(options, Shelf())))
        self.state = GAME.initial(self.setup)
        self.entries: dict[int, list[Event]] = {}
        self.lines: list[Text] = []
        self.last = 0
        for seat, name in enumerate(NAMES[:players], 1):
            self.send(Join(seat, name))

    def send(self, command: Command) -> list[Json]:
        """Gives the events as they are stored, and folds what is read back from that."""
        outcome = GAME.decide(self.state, command, self.chance)
        events: list[Json] = json.loads(stored(outcome.events))
        self.last += 1
        self.entries[self.last] = [read_tagged(GAME.events, event) for event in events]
        self.lines = outcome.lines
        for event in self.entries[self.last]:
            self.state = GAME.fold(self.state, event, self.last)
        return events

    def correct(self, correction: Json, actor: Actor = HOST) -> None:
        self.send(Correct(actor, read_tagged(CORRECTIONS, correction)))

    def deciders(self) -> list[int | None]:
        return [seat for seat in (*self.state.seats, None) if GAME.decision_key(self.state, seat)]

    def decision(self) -> Decision:
        return GAME.decision(self.state, self.deciders()[0])

    def move(self, seat: int | None, move: Json) -> list[Json]:
        return self.send(Move(seat, read_tagged(MOVES, move)))

    def answer(self, move: Json) -> list[Json]:
        return self.move(self.deciders()[0], move)

    def replayed(self) -> State:
        state = GAME.initial(self.setup)
        for number, events in self.entries.items():
            for event in events:
                state = GAME.fold(state, event, number)
        return state

    def undo(self, entries: tuple[int, ...]) -> None:
        for number in entries:
            del self.entries[number]
        self.state = self.replayed()
