"""A table at one version: its log, folded. Immutable, so any thread can read it without a lock."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from companion_api.games.chance import Chance
from companion_api.games.contract import Actor, Command, Game, Outcome, Status, Summary
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.entry import Entry
from companion_api.tables.refusals import NoToken
from companion_api.tables.seating import Seating


@dataclass(frozen=True, slots=True)
class Identity:
    code: str
    id: str  # stays the same when the game is exported to another server
    game: str
    seed: bytes


@dataclass(frozen=True, eq=False)
class Table:
    identity: Identity
    game: Game[Any]
    state: Any
    entries: tuple[Entry, ...] = ()
    undone: frozenset[int] = frozenset()
    seating: Seating = field(default_factory=Seating)
    touched: Mapping[int | None, int] = field(default_factory=dict)  # each seat's last entry, undo included
    # The last version that may have changed each phone's own view; under "", every phone's.
    disturbed: Mapping[str, int] = field(default_factory=dict)
    # Encoded views by phone and language, handed on so that an unchanged one is not built again.
    encoded: dict[tuple[str, str], tuple[object, bytes]] = field(default_factory=dict)
    dated: Entry | None = None  # the last entry that gave the game a date

    @classmethod
    def replayed(cls, identity: Identity, game: Game[Any], entries: Sequence[Entry]) -> "Table":
        return cls(identity, game, game.initial(entries[0].setup or {})).after(entries)

    @property
    def code(self) -> str:
        return self.identity.code

    @property
    def version(self) -> int:
        return len(self.entries)

    @property
    def imported(self) -> bool:
        return self.seating.host is None

    @property
    def date(self) -> str | None:
        """The players' own day, where one was given."""
        return str(self.dated.played)[:10] if self.dated else None

    @property
    def played_at(self) -> str:
        """In UTC: a moment of that day, or else when the table was set."""
        if self.dated is None:
            return self.entries[0].at
        return datetime.fromisoformat(str(self.dated.played)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    @cached_property
    def status(self) -> Status:
        return self.game.status(self.state)

    @cached_property
    def summary(self) -> Summary:
        return self.game.summary(self.state)

    def withheld_from(self, phone: str | None) -> frozenset[int]:
        """The seats whose moves and results this viewer may not see. An imported file hides nothing."""
        actor = self.seating.actors.get(phone or "", Actor(host=False, seats=()))
        return frozenset() if actor.host or self.imported else self.summary.withheld.difference(actor.seats)

    def at_version(self, version: int) -> "Table":
        return (
            self
            if version == self.version
            else self.replayed(self.identity, self.game, self.entries[:version])
        )

    def standing_at(self, version: int) -> "Table":
        """As `at_version`, but as if what was later undone had never been played."""
        entries = [
            replace(it, events=[]) if it.number in self.undone else it for it in self.entries[:version]
        ]
        return self.replayed(self.identity, self.game, entries)

    def after(self, new: Sequence[Entry]) -> "Table":
        """The only door for change."""
        entries, seating, touched = (*self.entries, *new), self.seating, dict(self.touched)
        taken_back = {number for entry in new for number in entry.undoes}
        for expected, entry in enumerate(new, self.version + 1):
            if entry.number != expected:
                raise ValueError(f"entry {expected} is missing")
            for event in entry.seating + entry.access:
                seating = seating.fold(event, entry.number)
            if entry.kind == "move" or (entry.kind == "correction" and entry.seat):
                touched[entry.seat] = entry.number
            touched.update((entries[number - 1].seat, entry.number) for number in entry.undoes)
        undone = self.undone | taken_back if taken_back else self.undone
        if taken_back:
            standing = (entry for entry in entries if entry.number not in undone)
            state = self._folded(self.game.initial(entries[0].setup or {}), standing)
        else:
            state = self._folded(self.state, new)
        phones = [""] if taken_back or seating is not self.seating else self._disturbed_phones(state, new)
        disturbed = {**self.disturbed, **dict.fromkeys(phones, len(entries))}
        encoded = self.encoded.copy()  # so that nothing is left of a version whose commit fails
        dated = next((entry for entry in reversed(new) if entry.played), self.dated)
        return Table(
            self.identity, self.game, state, entries, undone, seating, touched, disturbed, encoded, dated
        )

    def _disturbed_phones(self, state: Any, new: Sequence[Entry]) -> list[str]:
        seats = self.game.disturbed(self.state, state)
        if seats is None:
            return [""]
        holders, host = self.seating.holders, self.seating.host
        return [(holders.get(seat) if seat else host) or "" for seat in (*seats, *(it.seat for it in new))]

    def _folded(self, state: Any, entries: Iterable[Entry]) -> Any:
        for entry in entries:
            for event in entry.events:
                state = self.game.fold(state, event, entry.number)
        return state

    def decide(self, command: Command) -> Outcome:
        return self.game.decide(self.state, command, Chance(self.identity.seed))

    def decision_id(self, seat: int | None) -> str | None:
        """It begins with the seat, so that a move can be traced to its owner even when it is stale."""
        key = self.game.decision_key(self.state, seat)
        return key and f"{seat or 0}.{self.touched.get(seat, 0)}.{key}"

    def actor(self, phone: str | None) -> Actor:
        if phone is None:
            raise NoToken(Problem.TOKEN_NEEDED, Message("token-needed"))
        if phone not in self.seating.actors:
            raise NoToken(Problem.UNKNOWN_TOKEN, Message("unknown-token"))
        return self.seating.actors[phone]
