"""A command being worked out: each event is folded as soon as it is written down."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from companion_api.games.chance import Chance
from companion_api.games.contract import Outcome, Refusal
from companion_api.games.parks import events, moves
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.cards.decks import Gear, Season
from companion_api.games.parks.folds import fold
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import NOTHING, ONE, Tokens
from companion_api.message import Message, Text


class Draft:
    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self._agenda_before = state.agenda
        self._events: list[events.Event] = []
        self._lines: list[Text] = []

    def emit(self, event: events.Event) -> None:
        self._events.append(event)
        self.state = fold(self.state, event, self.state.last_entry)

    def say(self, line: Text) -> None:
        self._lines.append(line)

    def plan(self, steps: Sequence[Step]) -> None:
        """Replaces the agenda. Only where it ends up is recorded."""
        self.state = replace(self.state, agenda=tuple(steps))

    def then(self, *steps: Step) -> None:
        """These steps come next, in this order, before whatever was waiting."""
        self.plan((*steps, *self.state.agenda))

    def pop(self) -> None:
        self.plan(self.state.agenda[1:])

    def outcome(self, seat: int | None = None) -> Outcome:
        if self.state.agenda != self._agenda_before:
            self.emit(
                events.Agenda(
                    tuple(
                        (step.kind, step.seat, cast(events.StepSubject, step.about))
                        for step in self.state.agenda
                    )
                )
            )
        return Outcome(self._events, self._lines, seat)

    @property
    def player(self) -> Player:
        """Whose turn it is."""
        return self.state.player(self.state.turn.seat)

    def tell(self, deed: Message) -> None:
        """Says a line about the player whose turn it is, who is its `name`."""
        self.say(Message(deed.id, name=self.player.name, **deed.values))

    def credit(self, card: Gear | Season) -> None:
        """Records that a card's effect made a difference."""
        self.emit(events.EffectApplied(deck="gear" if isinstance(card, Gear) else "seasons", card=card.id))

    def gain(self, wanted: Tokens, source: str = "supply") -> Tokens:
        """As much as the supply has. A token from the trail or a Park must have been lifted off it first."""
        tokens = wanted.at_most(self.state.supply())
        if tokens != NOTHING:
            self.emit(events.Gained(seat=self.player.seat, tokens=tokens.present(), source=source))
            for kind in tokens.kinds():
                self.season_bonus(kind)
        return tokens

    def season_bonus(self, gained: str) -> None:
        card = self.state.season_card
        if card and card.effect.get("on_gain") == gained and not self.state.turn.bonus_used:
            self.emit(events.BonusUsed())
            self.credit(card)
            bonus = self.gain(ONE[card.effect["bonus"]])
            self.say(Message("parks-season-adds", season=card_name(card), tokens=bonus.amounts()))

    def pay(self, tokens: Tokens) -> None:
        if tokens != NOTHING:
            self.emit(events.Paid(seat=self.player.seat, tokens=tokens.present()))


@dataclass(frozen=True, slots=True)
class Option:
    label: Text
    move: moves.Move
    play: Callable[[Draft], None]
    price: int | None = None  # of Gear, in sun, after discounts


@dataclass(frozen=True, slots=True)
class Question:
    """One list of options serves both for listing the choices and for judging a move."""

    kind: str
    prompt: Message
    options: Sequence[Option]
    automatic: bool = False  # a lone option is taken for the player
    fills: bool = False  # Canteens may be filled first
    decline: Option | None = None  # offered last, and only beside something else
    explain: Callable[[moves.Move], Refusal | None] | None = None  # why an unlisted move is illegal


def done(label: Message, deed: Message) -> Option:
    return Option(label, moves.Done(), lambda draft: draft.tell(deed))
