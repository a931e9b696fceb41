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
from companion_api.games.parks.game import Parks
from companion_api.games.parks.state import State

GAME: Game[State] = Parks()
HOST = Actor(host=True, seats=())
NAMES = ("Ana", "Ben", "Cai", "Dee", "Eli")


class ParksTable:
    def __init__(self, players: int, seed: int = 0, **options: object) -> None:
        self.chance = Chance(str(seed).encode())
        self.setup = json.loads(json.dumps(GAME.prepare(options, Shelf())))
        self.state = GAME.initial(self.setup)
        self.entries: dict[int, list[Event]] = {}
        self.lines: list[str] = []
        self.last = 0
        for seat, name in enumerate(NAMES[:players], 1):
            self.send(Join(seat, name))

    def send(self, command: Command) -> list[Event]:
        outcome = GAME.decide(self.state, command, self.chance)
        events: list[Event] = json.loads(json.dumps(outcome.events))
        self.last += 1
        self.entries[self.last] = events
        self.lines = outcome.lines
        for event in events:
            self.state = GAME.fold(self.state, event, self.last)
        return events

    def correct(self, correction: Json, actor: Actor = HOST) -> None:
        self.send(Correct(actor, correction))

    def deciders(self) -> list[int | None]:
        return [seat for seat in (*self.state.seats, None) if GAME.decision_key(self.state, seat)]

    def decision(self) -> Decision:
        return GAME.decision(self.state, self.deciders()[0])

    def answer(self, move: Json) -> list[Event]:
        return self.send(Move(self.deciders()[0], move))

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
