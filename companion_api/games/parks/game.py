"""PARKS, as the game contract asks for it."""

from companion_api.games import contract
from companion_api.games.chance import Chance
from companion_api.games.contract import (
    Actor,
    Choice,
    Command,
    Decision,
    Event,
    Json,
    NotNow,
    Outcome,
    Refusal,
)
from companion_api.games.parks import events, folds, history, moves, seating, views
from companion_api.games.parks.cards.catalogue import catalogue
from companion_api.games.parks.cards.decks import Cards, decks
from companion_api.games.parks.corrections import judging
from companion_api.games.parks.draft import Draft, Question
from companion_api.games.parks.events import EVENTS
from companion_api.games.parks.logbook import ParksLogbook, title
from companion_api.games.parks.scoring import ending
from companion_api.games.parks.state import State
from companion_api.games.parks.turn import agenda, canteens
from companion_api.message import Message
from companion_api.problem import Problem

DEFAULTS: Json = {
    "tracking": None,  # settled at the start, by the number of players
    "trail": "app",
    "seasons": "app",
    "gear": "app",
    "trail_end_hiker": "ahead",
    "rangers_start": True,
}


class Parks:
    id = "parks"
    name = "PARKS"
    logbook = ParksLogbook()
    rival = None  # the Rangers reply within the player's own move
    bgg_id = 266524
    events = EVENTS

    def prepare(self, options: Json, shelf: contract.Shelf) -> Json:
        return {"options": {**DEFAULTS, **options}, "cards": decks(shelf.documents)}

    def initial(self, setup: Json) -> State:
        return State(0, setup["options"], Cards.read(setup["cards"]))

    def decide(self, state: State, command: Command, chance: Chance) -> Outcome:
        draft, about = Draft(state, chance), None
        match command:
            case contract.Join():
                seating.join(draft, command)
            case contract.Rename(seat, name):
                draft.emit(events.Renamed(seat=seat, name=name))
            case contract.HandOver(seat):
                draft.emit(events.HandedOver(seat=seat))
            case contract.Leave(seat):
                seating.leave(draft, seat)
            case contract.Start():
                seating.start(draft)
            case contract.Finish():
                draft.emit(events.Acted(kind="finish", seat=None))
                draft.emit(events.Stopped())
            case contract.Move(seat, move):
                self._play(draft, seat, move)
            case contract.Correct(actor, correction):
                about = judging.correct(draft, actor, correction)
        if not draft.state.stopped:
            agenda.settle(draft)
        return draft.outcome(about)

    def _play(self, draft: Draft, seat: int | None, move: moves.Move) -> None:
        state = draft.state
        if self.decision_key(state, seat) is None:
            raise NotNow(Problem.NOT_YOUR_TURN, Message("parks-nothing-to-decide"))
        question, together = _question(state, seat), bool(_asked_together(state))
        draft.emit(events.Acted(kind="answer" if together else "move", seat=seat))
        if question:
            option = agenda.chosen(question, move)
            if not together:
                draft.pop()
            option.play(draft)
        elif isinstance(move, moves.Tally):
            ending.enter_tally(draft, state.player(seat), move)
        else:
            raise Refusal(Problem.NOT_A_CHOICE, Message("parks-enter-tally"))

    def fold(self, state: State, event: Event, entry: int) -> State:
        return folds.fold(state, event, entry)

    def status(self, state: State) -> contract.Status:
        return "lobby" if state.phase == "lobby" else "finished" if ending.finished(state) else "playing"

    def decision_key(self, state: State, seat: int | None) -> str | None:
        if state.stopped:
            return None
        if together := _asked_together(state):
            # Constant, so that another seat's answer leaves mine valid.
            return f"{state.phase}-{state.tracking}" if seat in together else None
        return str(state.last_entry) if state.agenda and state.agenda[0].seat == seat else None

    def decision(self, state: State, seat: int | None) -> Decision:
        question = _question(state, seat)
        if question is None:
            return Decision("tally", Message("parks-ask-tally"), form="tally")
        choices = [Choice(option.label, option.move, price=option.price) for option in question.options]
        return Decision(question.kind, question.prompt, choices)

    def undos(self, state: State, actor: Actor) -> list[tuple[int, ...]]:
        return history.undos(state.history, actor, state.turn.number if state.phase == "scoring" else None)

    def shared(self, state: State) -> Json:
        return views.shared(state)

    def own(self, state: State, seat: int) -> Json:
        return views.own(state, seat)

    def disturbed(self, before: State, after: State) -> None:
        """Every turn concerns everyone, and there are five seats at most."""

    def materials(self, state: State) -> Json:
        return catalogue(state.cards)

    def results(self, state: State) -> list[Json]:
        return ending.results(state)

    def summary(self, state: State) -> contract.Summary:
        return contract.Summary(title(state.solo, state.tracking), state.first, clockwise=tuple(state.seats))


def _asked_together(state: State) -> list[int]:
    """The seats that have yet to answer a question put to everyone at once."""
    return ending.awaited(state) if state.phase == "scoring" else canteens.unequipped(state)


def _question(state: State, seat: int | None) -> Question | None:
    """None for the tally, which is a form."""
    if seat is None or not _asked_together(state):
        return agenda.open_question(state)
    if state.phase != "scoring":
        return canteens.ask_starting(state, seat)
    return ending.ask_year(state, seat) if state.full else None
