"""The one contract that every game meets.

A game turns (state, command) into events or a refusal, and folds events into state. Only the events
are stored, so each carries the values that it used and `fold` never judges a move again. It builds no
sentence: wherever a player reads something, in a view too, it gives a `Message`.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol, TypeVar

from companion_api.games.chance import Chance
from companion_api.games.logbook import Logbook, Title
from companion_api.games.shapes import Shape
from companion_api.message import Message, Text
from companion_api.problem import Problem

Json = dict[str, Any]
Event = Any  # one of the game's own shapes: each game narrows it to its union
Status = Literal["lobby", "playing", "finished"]
State = TypeVar("State")
Seen = TypeVar("Seen", contravariant=True)


class Refusal(Exception):
    """The rules forbid this. `detail` tells a player what to do instead."""

    def __init__(self, problem: Problem, detail: Message, **facts: object) -> None:
        super().__init__(detail)
        self.problem = problem
        self.detail = detail
        self.facts = facts  # JSON that helps a client to ask again


class NotNow(Refusal):
    """Sound in itself, but not at this point of the game."""


class NotYours(Refusal):
    """Another player's, or the host's, to do."""


@dataclass(frozen=True, slots=True)
class Actor:
    """A phone, as the rules see it."""

    host: bool
    seats: tuple[int, ...]

    def require_host(self, refusal: Message) -> None:
        if not self.host:
            raise NotYours(Problem.HOST_ONLY, refusal)

    def require_seat(self, seat: int, refusal: Message) -> None:
        if not self.host and seat not in self.seats:
            raise NotYours(Problem.NOT_YOUR_SEAT, refusal)


@dataclass(frozen=True, slots=True)
class Record:
    """A mountain's or another board's record: reached in play, or `entered` by the host."""

    board: str
    total: int | None
    name: str | None
    entered: bool = False


@dataclass(frozen=True, slots=True)
class Shelf:
    """What the owner keeps between games: documents (sheets, corrected cards) and records, by id."""

    documents: Mapping[str, Json] = field(default_factory=dict)
    records: Mapping[str, Record] = field(default_factory=dict)


# The shelf as it stands now. Few moves need it, so it is read only when called.
ShelfNow = Callable[[], Shelf]


@dataclass(frozen=True, slots=True)
class Join:
    seat: int
    name: str
    paper: bool = False


@dataclass(frozen=True, slots=True)
class Rename:
    seat: int
    name: str


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class HandOver:
    """The seat goes to another phone, which must not learn the seat's secrets."""

    seat: int


@dataclass(frozen=True, slots=True)
class Start:
    """Sent only in the lobby."""

    shelf: ShelfNow = Shelf


@dataclass(frozen=True, slots=True)
class Finish:
    """The host ends the game where it stands. Sent only while it is being played."""


@dataclass(frozen=True, slots=True)
class Move:
    """An answer to the seat's open decision (the host's, when `seat` is None)."""

    seat: int | None
    move: Any  # one of the game's own shapes
    shelf: ShelfNow = Shelf


@dataclass(frozen=True, slots=True)
class Correct:
    """Makes the app match the table. The game checks that it is the actor's to correct."""

    actor: Actor
    correction: Any  # one of the game's own shapes


Command = Join | Rename | Leave | HandOver | Start | Finish | Move | Correct


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a command came to: one log entry."""

    events: list[Event]
    # Public and readable. The first also labels the undo. The table words the seating commands itself.
    lines: list[Text] = field(default_factory=list)
    # The seat that a correction is about: its open decision lapses.
    seat: int | None = None


@dataclass(slots=True)  # not frozen, which is slower to make, and a roll lists hundreds
class Choice:
    label: Text
    move: Shape
    points: int | None = None  # the change that it makes to the running total
    price: int | None = None  # what the player pays, where a card's printed cost does not say


@dataclass(frozen=True, slots=True)
class Decision:
    kind: str  # a stable slug, so that a page can choose how to draw the question
    prompt: Message
    choices: list[Choice] = field(default_factory=list)
    form: str | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """What the logbook and the exports say about a table, beside its results."""

    title: Title
    first_seat: int | None = None
    records: tuple[Record, ...] = ()
    clockwise: tuple[int, ...] = ()  # every seat, where their order matters to the next game
    # The seats whose moves and results only their own phone and the host may see.
    withheld: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Owed:
    """A turn that a rival has yet to take."""

    key: str  # changes once it is taken or overtaken
    awaited: bool  # the players cannot go on without it


class Rival(Protocol[Seen]):
    """An opponent that thinks too long to reply within a move, so its turns are entries of their own."""

    def owed(self, state: Seen, /) -> Owed | None:
        """Cheap."""

    def play(self, state: Seen, chance: Chance, pause: Callable[[], None], /) -> Outcome:
        """Asked only while a turn is owed. It calls `pause` often, so that other tables are not held up."""

    def seen_by(self, state: Seen, actor: Actor | None, /) -> Json | None:
        """What a phone may see of its play, or None at a table without it. A replay has no actor."""


class Game(Protocol[State]):
    """States are immutable. Moves, corrections and options arrive with their shape already checked."""

    id: str
    name: str
    bgg_id: int

    @property
    def events(self) -> Mapping[str, type[Shape]]:
        """Every kind that a log may hold, by its tag."""

    @property
    def logbook(self) -> Logbook[State]:
        """A plain `Logbook()` serves a game with no boards or ratings."""

    @property
    def rival(self) -> Rival[State] | None: ...

    def prepare(self, options: Json, shelf: Shelf) -> Json:
        """The table's own copy of all that it needs: `options`, with defaults, and any cards or sheets."""

    def initial(self, setup: Json) -> State:
        """The empty lobby for what `prepare` returned."""

    def decide(self, state: State, command: Command, chance: Chance, /) -> Outcome:
        """Judges a command, or raises `Refusal`."""

    def fold(self, state: State, event: Event, entry: int, /) -> State:
        """The state after an event of log entry number `entry`."""

    def status(self, state: State, /) -> Status: ...

    def decision_key(self, state: State, seat: int | None, /) -> str | None:
        """Cheap. None with no open decision; otherwise text that changes when it is overtaken.

        The table adds the seat's own last entry, so a key need not change when the seat itself acts.
        """

    def decision(self, state: State, seat: int | None, /) -> Decision:
        """The open decision. Asked only while `decision_key` gives one."""

    def undos(self, state: State, actor: Actor, /) -> list[tuple[int, ...]]:
        """Each group of entries, ascending, that the actor may take back; the smallest step first.

        The state is then folded again without them.
        """

    def shared(self, state: State, /) -> Json:
        """What everyone sees: small, and with no secret."""

    def own(self, state: State, seat: int, /) -> Json:
        """What only the seat's phone sees, with its `seat`."""

    def disturbed(self, before: State, after: State, /) -> Collection[int | None] | None:
        """Cheap. The seats (None for the host) whose `own`, decision or undo may differ; None for all.

        The other phones' views are not built again.
        """

    def materials(self, state: State, /) -> Json:
        """Bulky things that a page fetches once, such as the sheets' circles."""

    def results(self, state: State, /) -> list[Json]:
        """Once finished: `seat`, `name`, `rank`, `total` and the breakdown, best first, unranked last.

        While one is awaited, each has `provisional` true, and the logbook awards no win.
        """

    def summary(self, state: State, /) -> Summary: ...
