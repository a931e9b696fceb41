"""Handfuls of tokens, counted by kind."""

from collections.abc import Iterator, Mapping
from operator import add, le, sub
from typing import Annotated, Any, Literal, NamedTuple, TypedDict, cast, get_args

from companion_api.games.shapes import Between
from companion_api.message import Message

Kind = Literal["forest", "mountain", "sun", "water", "wildlife"]
Symbol = Literal["forest", "mountain", "sun", "water"]
WeatherKind = Literal["sun", "water"]
KINDS: tuple[Kind, ...] = get_args(Kind)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)  # what a Park can show, and what the Lodge can swap
WEATHER: tuple[WeatherKind, ...] = get_args(WeatherKind)
LIMIT = 12

_Held = Annotated[int, Between(0, 30)]  # the box has no more of any kind
_Printed = Annotated[int, Between(0, 12)]


class SomeTokens(TypedDict, total=False):
    forest: _Held
    mountain: _Held
    sun: _Held
    water: _Held
    wildlife: _Held


class Symbols(TypedDict, total=False):
    forest: _Printed
    mountain: _Printed
    sun: _Printed
    water: _Printed


class Tokens(NamedTuple):
    """A tuple rather than a dataclass, because looking ahead hashes thousands of them."""

    forest: int = 0
    mountain: int = 0
    sun: int = 0
    water: int = 0
    wildlife: int = 0

    @classmethod
    def of(cls, counts: Mapping[str, Any]) -> "Tokens":
        return cls(**counts)

    @property
    def total(self) -> int:
        return sum(self)

    def held(self, kind: str) -> int:
        return self[KINDS.index(kind)]

    def plus(self, other: "Tokens") -> "Tokens":
        return Tokens._make(map(add, self, other))

    def minus(self, other: "Tokens") -> "Tokens":
        return Tokens._make(map(sub, self, other))

    def beyond(self, other: "Tokens") -> "Tokens":
        """Like `minus`, but no kind falls below zero."""
        return self.minus(self.at_most(other))

    def at_most(self, other: "Tokens") -> "Tokens":
        return Tokens._make(map(min, self, other))

    def covers(self, other: "Tokens") -> bool:
        return all(map(le, other, self))

    def by_kind(self) -> dict[str, int]:
        return dict(zip(KINDS, self, strict=True))

    def present(self) -> SomeTokens:
        return cast(SomeTokens, {kind: count for kind, count in zip(KINDS, self, strict=True) if count})

    def kinds(self) -> list[Kind]:
        return [kind for kind, count in zip(KINDS, self, strict=True) if count]

    def amounts(self) -> list[Message]:
        """Each kind with its count, for a message to list."""
        amounts = [Message(f"parks-amount-of-{kind}", count=self.held(kind)) for kind in self.kinds()]
        return amounts or [Message("parks-no-tokens")]


NOTHING = Tokens()
BOX = Tokens(forest=16, mountain=16, sun=30, water=30, wildlife=12)
ONE: dict[str, Tokens] = {kind: Tokens.of({kind: 1}) for kind in KINDS}


def token_name(kind: str) -> Message:
    return Message(f"parks-token-name-{kind}")


def handfuls(tokens: Tokens, size: int) -> Iterator[Tokens]:
    """Every distinct way to take `size` of these tokens."""

    def rest(counts: tuple[int, ...], wanted: int) -> Iterator[tuple[int, ...]]:
        if not counts:
            yield ()
            return
        for count in range(max(0, wanted - sum(counts[1:])), min(counts[0], wanted) + 1):
            for others in rest(counts[1:], wanted - count):
                yield (count, *others)

    return map(Tokens._make, rest(tokens, size))
