"""The options for a class or a club: what the room is not shown of each climber."""

from functools import lru_cache

from companion_api.games.contract import Json
from companion_api.games.trek12.results import results
from companion_api.games.trek12.state import Trek

PODIUM = 3


def podium_only(trek: Trek) -> bool:
    return bool(trek.options["ranking"] == "podium")


def answers_counted(trek: Trek) -> bool:
    """Once the game is over, nobody is being waited for and there is nothing to hide."""
    return trek.options["answers"] == "counted" and trek.status != "finished"


def discreet(trek: Trek) -> bool:
    """A running score would give away a place, and its changes who has answered."""
    return podium_only(trek) or answers_counted(trek)


@lru_cache(maxsize=1)
def ranking(trek: Trek) -> list[Json] | None:
    """The results, or the standings between two ascents. Kept, since every seat asks for its own row."""
    return results(trek) if trek.started and trek.ascent_over else None


def _on_podium(row: Json) -> bool:
    return row["rank"] is not None and row["rank"] <= PODIUM


def shown_ranking(trek: Trek) -> list[Json]:
    return [row for row in ranking(trek) or () if _on_podium(row) or not podium_only(trek)]


def own_row(trek: Trek, seat: int) -> Json | None:
    rows = ranking(trek) if podium_only(trek) else None
    return next((row for row in rows or () if row["seat"] == seat), None)


def withheld(trek: Trek) -> frozenset[int]:
    if not discreet(trek):
        return frozenset()
    revealed = shown_ranking(trek) if trek.status == "finished" else []
    return frozenset(trek.climbers).difference(row["seat"] for row in revealed)
