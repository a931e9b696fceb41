"""Which links a new number must draw."""

from collections.abc import Iterable
from itertools import product

from companion_api.games.trek12.sheet import FROWN, Link, Numbers, Sheet, Written


def link(one: int, other: int) -> Link:
    return (one, other) if one < other else (other, one)


def link_choices(
    sheet: Sheet, numbers: Numbers, links: Iterable[Link], circle: int, written: Written, linking: str
) -> list[tuple[int, ...]]:
    """Every set of circles, sorted, that `written` in the empty `circle` may link to. Never empty."""
    if written == FROWN:
        return [()]
    below = [other for other in sheet.touches[circle] if numbers.get(other) == written - 1]
    above = [other for other in sheet.touches[circle] if numbers.get(other) == written + 1]
    if not below and not above:
        return [()]
    taken = {near for pair in links for near, far in (pair, pair[::-1]) if numbers[far] == written}
    sides = [free for side in (below, above) if (free := [other for other in side if other not in taken])]
    if linking == "one" and sides:
        return sorted((other,) for side in sides for other in side)
    return sorted(tuple(sorted(picked)) for picked in product(*sides))
