"""One entry of a table's log. The log is all that is stored of a game."""

from dataclasses import dataclass, field, fields

from companion_api.games.contract import Event, Json


@dataclass(frozen=True, slots=True)
class Entry:
    kind: str
    lines: list[str]
    seat: int | None = None  # whose move or correction it is; None for the host's
    events: list[Event] = field(default_factory=list)  # the game's; they may hold secrets
    seating: list[Event] = field(default_factory=list)  # who sits where; public
    access: list[Event] = field(default_factory=list)  # which phone may do what; never leaves the server
    undoes: list[int] = field(default_factory=list)
    setup: Json | None = None  # in the first entry alone
    number: int = 0
    at: str = ""  # UTC, ISO 8601

    def to_json(self) -> Json:
        pairs = ((name, getattr(self, name)) for name in FIELDS)
        return {name: value for name, value in pairs if value or name == "lines"}


FIELDS = [each.name for each in fields(Entry)]
