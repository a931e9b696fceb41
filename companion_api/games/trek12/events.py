"""What can happen at a Trek 12 table. These are stored, so each carries the values that it used."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from companion_api.games.shapes import About, Between, Shape, shape
from companion_api.games.trek12.climb import Turn
from companion_api.games.trek12.commands import AscentNumber, CardCount, RollNumber, Seat, Total, When
from companion_api.games.trek12.dice import Red, Yellow
from companion_api.games.trek12.handed_in import HandedIn
from companion_api.games.trek12.score import ScoreParts, TrekScore

Writer = Annotated[int, Between(0, 1_000_000), About("A seat, or 0 for Max.")]
Copied = Annotated[Seat | None, About("For Max, the seat that he copies.")]
FinalScore = Annotated[TrekScore | None, About("Once the sheet is full.")]


class BareTotal(TypedDict):
    total: Total


@dataclass(frozen=True, slots=True)
class StandingRecord:
    total: Annotated[Total | None, About("Null while the mountain has none.")]
    name: str | None


RecordToBeat = Annotated[StandingRecord | None, About("In an Expedition, as it stood when the ascent began.")]


@shape("joined")
class Joined(Shape):
    seat: Seat
    name: str
    paper: bool
    first_ascent: Annotated[int, Between(1, 4), About("The first that the seat climbs, if not 1.")] = 1


@shape("renamed")
class Renamed(Shape):
    seat: Seat
    name: str


@shape("left")
class Left(Shape):
    seat: Seat


@shape("started")
class Started(Shape):
    record: RecordToBeat = None


@shape("finished")
class Finished(Shape):
    pass


@shape("rolled")
class Rolled(Shape):
    yellow: Yellow
    red: Red
    by: Annotated[Seat | None, About("Null for the host.")]


@shape("roll_corrected")
class RollCorrected(Shape):
    ascent: AscentNumber
    roll: RollNumber
    yellow: Yellow
    red: Red


@shape("wrote")
class Wrote(Shape):
    seat: Writer
    turn: Turn
    score: FinalScore = None
    after: Copied = None


@shape("rival_wrote")
class RivalWrote(Shape):
    """It stands only while its roll has these dice."""

    ascent: AscentNumber
    roll: RollNumber
    yellow: Yellow
    red: Red
    turn: Turn
    score: FinalScore = None


@shape("rewrote")
class Rewrote(Shape):
    ascent: AscentNumber
    seat: Writer
    cause: Literal["turn", "roll", "copy"]
    turns: tuple[Turn, ...]
    score: FinalScore = None
    after: Copied = None
    roll: Annotated[RollNumber | None, About("The one whose dice or whose answer was corrected.")] = None


@shape("paper_scored")
class PaperScored(Shape):
    ascent: AscentNumber
    seat: Seat
    score: Annotated[
        TrekScore | ScoreParts | BareTotal | None, About("Null while a faulty sheet waits for the host.")
    ]
    paper: HandedIn | None = None


@shape("cards_counted")
class CardsCounted(Shape):
    ascent: AscentNumber
    seat: Seat
    when: When
    count: CardCount


@shape("ascent_closed")
class AscentClosed(Shape):
    pass


@shape("ascent_begun")
class AscentBegun(Shape):
    record: RecordToBeat = None


@shape("record_entered")
class RecordEntered(Shape):
    sheet: str
    total: Total | None
    name: str | None


@shape("hinted")
class Hinted(Shape):
    seat: Seat


@shape("practice_begun")
class PracticeBegun(Shape):
    """An ascent is taken up again at one of its turns."""

    seat: Seat
    dice: Annotated[tuple[tuple[Yellow, Red], ...], About("Every roll of that ascent.")]
    turns: Annotated[tuple[Turn, ...], About("Those before the one that is tried again.")]
    total: Annotated[Total, About("What that ascent scored.")]


TrekEvent = (
    Joined
    | Renamed
    | Left
    | Started
    | Finished
    | Rolled
    | RollCorrected
    | Wrote
    | RivalWrote
    | Rewrote
    | PaperScored
    | CardsCounted
    | AscentClosed
    | AscentBegun
    | RecordEntered
    | Hinted
    | PracticeBegun
)
