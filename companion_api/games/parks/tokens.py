"""Handfuls of tokens, counted by kind."""

from collections.abc import Iterator, Mapping
from operator import add, le, sub
from typing import NamedTuple

from companion_api.games.wording import listed

KINDS = ("forest", "mountain", "sun", "water", "wildlife")
SYMBOLS = KINDS[:4]  # what a Park can show, and what the Lodge can swap
WEATHER = ("sun", "water")
LIMIT = 12


class Tokens(NamedTuple):
    """A tuple rather than a dataclass, because looking ahead hashes thousands of them."""

    forest: int = 0
    mountain: int = 0
    sun: int = 0
    water: int = 0
    wildlife: int = 0

    @classmethod
    def of(cls, counts: Mapping[str, int]) -> "Tokens":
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

    def present(self) -> dict[str, int]:
        return {kind: count for kind, count in zip(KINDS, self, strict=True) if count}

    def words(self) -> str:
        return listed(f"{count} {kind}" for kind, count in self.present().items()) or "nothing"


NOTHING = Tokens()
BOX = Tokens(forest=16, mountain=16, sun=30, water=30, wildlife=12)
ONE = {kind: Tokens.of({kind: 1}) for kind in KINDS}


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
