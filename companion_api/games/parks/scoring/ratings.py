"""What a solo total earns. The bands are the rulebook's, and the names are our own."""

from companion_api.games.contract import Json
from companion_api.games.logbook import Rating
from companion_api.message import Message

RATINGS = (
    Rating(Message("parks-rating-legend"), Message("parks-rating-band-from", least=30)),
    Rating(Message("parks-rating-backpacker"), Message("parks-rating-band-between", least=25, most=29)),
    Rating(Message("parks-rating-wanderer"), Message("parks-rating-band-between", least=20, most=24)),
    Rating(Message("parks-rating-tripper"), Message("parks-rating-band-under", limit=20)),
)
_LEAST = (30, 25, 20)  # for each but the last


def rating(total: int) -> Rating:
    return RATINGS[sum(total < least for least in _LEAST)]


def bands() -> list[Json]:
    """The best first, each with the least total that earns it."""
    leasts = (*_LEAST, None)
    return [
        {"name": it.name, "band": it.band, "least": least} for it, least in zip(RATINGS, leasts, strict=True)
    ]
