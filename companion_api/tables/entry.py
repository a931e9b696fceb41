"""One entry of a table's log. The log is all that is stored of a game."""

from dataclasses import dataclass, field
from typing import Any

from companion_api.games.contract import Event, Game, Json
from companion_api.games.shapes import read_tagged
from companion_api.message import Text, revived
from companion_api.tables.seating_events import SEATING_EVENTS, SeatingEvent

RIVAL = "rival"  # the kind of an entry that no phone asked for


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    lines: list[Text]
    seat: int | None = None  # whose move or correction it is; None for the host's
    events: list[Event] = field(default_factory=list)  # the game's; they may hold secrets
    seating: list[SeatingEvent] = field(default_factory=list)  # who sits where; public
    access: list[SeatingEvent] = field(default_factory=list)  # which phone may do what; never exported
    undoes: list[int] = field(default_factory=list)
    setup: Json | None = None  # in the first entry alone
    played: str | None = None  # the date given to the game, as a local time with its offset
    number: int = 0
    at: str = ""  # UTC, ISO 8601

    @classmethod
    def read(cls, body: Json, game: Game[Any]) -> "Entry":
        kinds: Json = {"events": game.events, "seating": SEATING_EVENTS, "access": SEATING_EVENTS}
        typed = {key: [read_tagged(each, it) for it in body.get(key, ())] for key, each in kinds.items()}
        values: Json = {**body, **typed, "lines": revived(body["lines"])}
        return cls(**values)
