"""The contract's part for the logbook: how a game's tables are listed, and what is kept of a result."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from companion_api.message import Message, Text

State = TypeVar("State", contravariant=True)
# A marked game sets no record or best. Practice is in nobody's statistics at all.
Mark = Literal["hinted", "practice", "known_dice"]
_HEADLINE = ("seat", "name", "rank", "total")


@dataclass(frozen=True, slots=True)
class Title:
    """What a table is listed as."""

    board: Text
    mode: Text
    family: Message  # the games whose scores can be compared


@dataclass(frozen=True, slots=True)
class Rating:
    """What a total earns where there is nobody to beat."""

    name: Message
    band: Message  # the totals that earn it


@dataclass(frozen=True, slots=True)
class Board:
    """Something to set a best score on."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Score:
    """What is kept of one result, beside its seat, name, rank and total."""

    breakdown: Mapping[str, Any]  # the spreadsheet's columns: each a number, a text or a list of those
    rating: Rating | None = None
    stars: int | None = None  # where they decide the rank before the total does
    boards: Mapping[Board, int] = field(default_factory=dict)  # its total on each
    faulty: bool = False  # it breaks a rule and was let stand, so it is nobody's best
    marks: tuple[Mark, ...] = ()


class Logbook(Generic[State]):
    """A game overrides what it has."""

    printed_boards: tuple[Board, ...] = ()  # those in the box, listed whether played or not

    def board_name(self, board: Board, /) -> Text:
        """A board of the players' own says so, if it has the name of one in the box."""
        names = {it.name.casefold() for it in self.printed_boards if it.id != board.id}
        return Message("own-board", name=board.name) if board.name.casefold() in names else board.name

    def score(self, state: State, result: Mapping[str, Any], /) -> Score:
        return Score({part: value for part, value in result.items() if part not in _HEADLINE})

    # Format 1 stored English in the logbook's rows. Only a game of that format has any to recognise.

    def former_title(self, board: str, mode: str, /) -> Title | None:
        return None

    def former_rating(self, name: str, /) -> Rating | None:
        return None
