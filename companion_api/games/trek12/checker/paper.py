"""A finished sheet's numbers, and which of them could be linked.

Throughout the checker a set of circles is a bit mask, with bit n for circle n.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from companion_api.games.trek12.score import groups
from companion_api.games.trek12.sheet import FROWN, Link, Numbers, Sheet

Drawing = tuple[Link, ...]


def mask(circles: Iterable[int]) -> int:
    """The circles must be distinct."""
    return sum(1 << circle for circle in circles)


def members(bits: int) -> list[int]:
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return found


@dataclass(frozen=True, slots=True)
class Paper:
    sheet: Sheet
    numbers: Numbers
    below: Mapping[int, int]  # by circle, the touching circles that hold one less
    above: Mapping[int, int]  # and one more
    # Each touching, consecutive pair, with its circles by rising number.
    linkable: Mapping[Link, tuple[int, int]]

    @classmethod
    def of(cls, sheet: Sheet, numbers: Numbers) -> "Paper":
        below, above = dict.fromkeys(numbers, 0), dict.fromkeys(numbers, 0)
        linkable = {}
        for low, number in numbers.items():
            for high in sheet.touches[low]:
                if number != FROWN and numbers[high] == number + 1:
                    above[low] |= 1 << high
                    below[high] |= 1 << low
                    linkable[min(low, high), max(low, high)] = (low, high)
        return cls(sheet, numbers, below, above, dict(sorted(linkable.items())))

    def ends(self, pair: Link) -> tuple[int, int]:
        """The two ends that a link uses up: circle n has the end 2n downward and 2n + 1 upward."""
        low, high = self.linkable[pair]
        return 2 * low + 1, 2 * high

    def clusters(self) -> list[list[Link]]:
        """The linkable pairs, in groups that share no circle. No line leaves its cluster."""
        return [[pair for pair in self.linkable if pair[0] in group] for group in groups(self.linkable)]

    def named(self, circles: Iterable[int]) -> list[int]:
        """The numbers in the circles, rising, for a sentence: paper shows no circle numbers."""
        return sorted(number for circle in circles if (number := self.numbers[circle]) != FROWN)
