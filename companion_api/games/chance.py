"""Draws that depend only on a seed and on what is being drawn, so undo never lets anyone draw again."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Chance:
    seed: bytes = field(repr=False)

    def _number(self, occasion: str) -> int:
        return int.from_bytes(hmac.digest(self.seed, occasion.encode(), hashlib.sha256))

    def pick(self, occasion: str, items: Sequence[Item]) -> Item:
        return items[self._number(occasion) % len(items)]

    def shuffled(self, occasion: str, items: Iterable[Item]) -> list[Item]:
        order = sorted(enumerate(items), key=lambda pair: self._number(f"{occasion}/{pair[0]}"))
        return [item for _, item in order]
