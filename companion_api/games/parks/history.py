"""The entries that can be undone, newest first, and who may undo them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from companion_api.games.contract import Actor

# An answer is given by all seats at once (a tally, say), so nothing else rests on it.
Kind = Literal["move", "correction", "answer", "finish"]


class Act(NamedTuple):
    number: int
    kind: Kind
    seat: int | None  # None for the host
    turn: int


@dataclass(frozen=True, slots=True, eq=False)
class History:
    """A linked list, so that adding an entry copies nothing."""

    latest: Act | None = None
    earlier: "History | None" = field(default=None, repr=False)

    def __iter__(self) -> Iterator[Act]:
        link: History | None = self
        while link and link.latest:
            yield link.latest
            link = link.earlier

    def __eq__(self, other: object) -> bool:
        # The generated comparison would recurse once for each entry.
        return isinstance(other, History) and self.latest == other.latest and list(self) == list(other)

    def then(self, entry: Act) -> "History":
        return History(entry, self)


def undos(history: History, actor: Actor, closing_turn: int | None) -> list[tuple[int, ...]]:
    """`closing_turn` numbers the scoring, once it has begun."""
    latest = history.latest
    if latest is None:
        return []

    def allowed(entry: Act) -> bool:
        return actor.host or entry.seat in actor.seats

    groups: list[tuple[int, ...]] = [(latest.number,)] if allowed(latest) else []
    if latest.kind in ("move", "correction"):
        turn = list(takewhile(lambda entry: entry.turn == latest.turn and allowed(entry), history))
        # A correction from before the turn's first move is no part of the turn.
        while turn and turn[-1].kind != "move":
            turn.pop()
        if len(turn) > 1:
            groups.append(tuple(entry.number for entry in reversed(turn)))

    def open_to_all(entry: Act) -> bool:
        return entry.kind == "answer" or (entry.kind != "finish" and entry.turn == closing_turn)

    answers = [entry for entry in takewhile(open_to_all, history) if entry.kind == "answer"]
    for seat in actor.seats:
        own = [entry for entry in answers if entry.seat == seat]
        # Undoing a second answer would bring back the first, which may clash with those given since.
        if len(own) == 1 and own[0] is not latest:
            groups.append((own[0].number,))
    return sorted(groups, key=len)
