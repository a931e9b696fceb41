"""PARKS in the logbook: solo games are rated, and kept apart from the rest."""

from collections.abc import Mapping
from typing import Any

from companion_api.games.logbook import Logbook, Rating, Score, Title
from companion_api.games.parks.scoring.ratings import RATINGS, rating
from companion_api.games.parks.state import State
from companion_api.message import Message

_SOLO, _BASE_GAME = Message("parks-logbook-solo"), Message("parks-logbook-base-game")
_COLUMNS = (
    *("parks", "photos", "year", "first_hiker", "extra", "park_count"),
    *("year_card", "year_reason", "tie_break", "year_clash"),
)
_FORMER_RATINGS = ("Legend of the Trail", "Seasoned Backpacker", "Weekend Wanderer", "Day Tripper")


def title(solo: bool, tracking: str | None) -> Title:
    """The mode is the id of the level of tracking, which changes no score."""
    board = _SOLO if solo else _BASE_GAME
    return Title(board, tracking or "", family=board)


class ParksLogbook(Logbook[State]):
    def score(self, state: State, result: Mapping[str, Any], /) -> Score:
        earned = rating(result["total"]) if result["rating"] else None
        return Score({part: result[part] for part in _COLUMNS} | {"rating": earned and earned.name}, earned)

    def former_title(self, board: str, mode: str, /) -> Title:
        return title(board == "Solo", mode)

    def former_rating(self, name: str, /) -> Rating | None:
        return dict(zip(_FORMER_RATINGS, RATINGS, strict=True)).get(name)
