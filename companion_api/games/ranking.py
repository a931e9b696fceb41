"""Places: 1 plus the number of players strictly ahead."""

from collections.abc import Sequence

from companion_api.games.contract import Json

Merit = tuple[int, ...]  # the total, then each tie-break


def ranks(merits: Sequence[Merit | None]) -> list[int | None]:
    """A rank for each merit, in order. Whoever has none is unranked."""
    known = [merit for merit in merits if merit is not None]
    return [None if merit is None else 1 + sum(other > merit for other in known) for merit in merits]


def best_first(results: Sequence[Json]) -> list[Json]:
    return sorted(results, key=lambda result: (result["rank"] is None, result["rank"] or 0))
