"""What a Year card counts, and what it pays."""

from collections.abc import Sequence

from companion_api.games.contract import Json
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.cards.decks import Year
from companion_api.games.parks.tokens import SYMBOLS, Tokens, token_name
from companion_api.message import Message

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


def _subject(year: Year) -> tuple[str, Json]:
    """Which kind of thing the card counts, and the values that its messages take."""
    ((kind, which),) = year.counts.items()
    if kind == "gear_cost":
        return "gear", {}
    if kind == "parks_worth":
        return "worth", {"points": which}
    if which == "any_one":
        return "any-symbols", {}
    return "showing" if kind == "parks_showing" else "symbols", {"kind": token_name(which)}


def counted_thing(year: Year) -> Message:
    """Such as "forest symbols on visited Parks"."""
    subject, values = _subject(year)
    return Message(f"parks-year-counts-{subject}", **values)


def lacking_input(year: Year) -> str | None:
    """The field to ask for when Parks are given only by their points."""
    if "gear_cost" in year.counts:
        return "gear_cost"
    return None if "parks_worth" in year.counts else "year_count"


def _needs(tier: Json) -> Message:
    if "photos" in tier:
        return Message("parks-year-needs-photos", count=tier["count"], photos=tier["photos"])
    return Message("parks-year-needs", count=tier["count"])


def year_text(year: Year) -> Message:
    tiers = [Message("parks-year-tier", needs=_needs(tier), points=tier["points"]) for tier in year.tiers]
    return Message("parks-year-text", counted=counted_thing(year), tiers=tiers)


def year_bonus(year: Year, count: int, photos: int) -> tuple[int, Message]:
    """The higher tier reached, and why."""
    reached = [tier for tier in year.tiers if count >= tier["count"] and photos >= tier.get("photos", 0)]
    points = max((tier["points"] for tier in reached), default=0)
    have = [number_counted(year, count)]
    if any("photos" in tier for tier in year.tiers):
        have.append(Message("parks-photo-count", count=photos))
    why = [Message("parks-year-pays", year=card_name(year), points=points, have=have)]
    if higher := next((tier for tier in year.tiers if tier["points"] > points), None):
        why.append(Message("parks-year-next-tier", points=higher["points"], needs=_needs(higher)))
    return points, Message("parks-sentences", sentences=why)


def number_counted(year: Year, count: int) -> Message:
    """Such as "14 forest symbols on visited Parks"."""
    subject, values = _subject(year)
    return Message(f"parks-year-number-{subject}", count=count, **values)
