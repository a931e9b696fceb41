"""What a Year card counts, and what it pays."""

from collections.abc import Sequence

from companion_api.games.contract import Json
from companion_api.games.parks.cards.decks import Year
from companion_api.games.parks.tokens import SYMBOLS, Tokens
from companion_api.games.wording import counted, listed

Visit = tuple[int, Tokens | None]  # a visited Park's points, and its symbols if they are known


def year_count(year: Year, visits: Sequence[Visit], gear_cost: int | None) -> int | None:
    """None when what was entered is not enough to tell."""
    ((kind, which),) = year.counts.items()
    if kind == "gear_cost":
        return gear_cost
    if kind == "parks_worth":
        return sum(points in which for points, _ in visits)
    costs = [cost for _, cost in visits if cost is not None]
    if len(costs) < len(visits):
        return None
    if kind == "parks_showing":
        return sum(cost.held(which) > 0 for cost in costs)
    symbols = SYMBOLS if which == "any_one" else [which]
    return max(sum(cost.held(symbol) for cost in costs) for symbol in symbols)


def counted_thing(year: Year) -> str:
    """Reads after a number: "14 forest symbols on visited Parks"."""
    ((kind, which),) = year.counts.items()
    if kind == "gear_cost":
        return "sun in printed Gear costs"
    if kind == "parks_worth":
        return f"visited Parks worth {listed(which, 'or')} points"
    if kind == "parks_showing":
        return f"visited Parks showing {which}"
    return f"{'symbols of any one kind' if which == 'any_one' else f'{which} symbols'} on visited Parks"


def lacking_input(year: Year) -> str | None:
    """The field to ask for when Parks are given only by their points."""
    if "gear_cost" in year.counts:
        return "gear_cost"
    return None if "parks_worth" in year.counts else "year_count"


def _needs(tier: Json) -> str:
    photos = f", with {counted(tier['photos'], 'Photo')}" if "photos" in tier else ""
    return f"{tier['count']} or more{photos}"


def year_text(year: Year) -> str:
    tiers = " ".join(f"{_needs(tier)}: {tier['points']} points." for tier in year.tiers)
    return f"Count the {counted_thing(year)}. {tiers}"


def year_bonus(year: Year, count: int, photos: int) -> tuple[int, str]:
    """The higher tier reached, and why."""
    reached = [tier for tier in year.tiers if count >= tier["count"] and photos >= tier.get("photos", 0)]
    points = max((tier["points"] for tier in reached), default=0)
    have = f"{count} {counted_thing(year)}"
    if count == 1:
        have = have.replace("1 visited Parks", "1 visited Park").replace("symbols", "symbol")
    if any("photos" in tier for tier in year.tiers):
        have += f" and {counted(photos, 'Photo')}"
    why = f"{year.name} pays {points or 'nothing'} for {have}."
    if higher := next((tier for tier in year.tiers if tier["points"] > points), None):
        why += f" For {higher['points']} points it takes {_needs(higher)}."
    return points, why
