"""The moves and the corrections that a phone can send. The API reference uses these names."""

from typing import Annotated, Literal

from companion_api.games.shapes import About, Between, Name, Shape, shape
from companion_api.games.trek12.assist import ASSIST_CARDS, Assist
from companion_api.games.trek12.counted import Counted
from companion_api.games.trek12.dice import MOST_CIRCLES, Operation, Red, Yellow
from companion_api.games.trek12.handed_in import HandedIn
from companion_api.games.trek12.sheet import Circle

Seat = Annotated[int, Between(1, 1_000_000)]
AscentNumber = Annotated[int, Between(1, 3)]
RollNumber = Annotated[int, Between(1, MOST_CIRCLES)]
Total = Annotated[int, Between(-100, 999)]
CardCount = Annotated[int, Between(0, ASSIST_CARDS)]
Links = Annotated[tuple[Circle, ...], Between(0, 2)]
When = Literal["start", "end"]

WhichAscent = Annotated[AscentNumber | None, About("The present one, if left out.")]
PickedOperation = Annotated[Operation, About(example="sum")]
PickedCircle = Annotated[Circle, About(example=7)]
PickedLinks = Annotated[Links | None, About("Needed only where there is a choice.")]
PaperTotal = Annotated[Total, About("The sheet's total, without Assist cards.", example=71)]


@shape("roll")
class RollMove(Shape):
    yellow: Annotated[Yellow | None, About("With `dice: table`.")] = None
    red: Annotated[Red | None, About("With `dice: table`.")] = None


@shape("write")
class WriteMove(Shape):
    operation: PickedOperation
    circle: PickedCircle
    links: PickedLinks = None
    assist: Assist | None = None


@shape("total")
class TotalMove(Shape):
    total: PaperTotal


@shape("link_max")
class LinkMaxMove(Shape):
    links: Links


@shape("cards")
class CardsMove(Shape):
    count: CardCount


@shape("next_ascent")
class NextAscentMove(Shape):
    pass


TrekMove = RollMove | WriteMove | TotalMove | LinkMaxMove | CardsMove | NextAscentMove


@shape("turn")
class TrekTurnCorrection(Shape):
    seat: Seat
    roll: Annotated[RollNumber, About("The number of the roll that the turn answered.")]
    operation: PickedOperation
    circle: PickedCircle
    links: PickedLinks = None
    assist: Assist | None = None
    ascent: WhichAscent = None


@shape("roll")
class RollCorrection(Shape):
    roll: RollNumber
    yellow: Yellow
    red: Red
    ascent: WhichAscent = None


@shape("total")
class TotalCorrection(Shape):
    seat: Seat
    total: PaperTotal
    ascent: WhichAscent = None


@shape("counted")
class CountedCorrection(Shape):
    seat: Seat
    counted: Counted
    ascent: WhichAscent = None


@shape("accept_sheet")
class AcceptSheetCorrection(Shape):
    seat: Seat
    ascent: WhichAscent = None


@shape("cards")
class CardsCorrection(Shape):
    seat: Seat
    when: When
    count: CardCount
    ascent: WhichAscent = None


@shape("record")
class RecordCorrection(Shape):
    sheet: Annotated[str, Between(1, 60), About(example="dunai")]
    total: Annotated[Total | None, About("Null clears the record.")]
    name: Name | None = None


@shape("close_ascent")
class CloseAscentCorrection(Shape):
    pass


TrekCorrection = (
    TrekTurnCorrection
    | RollCorrection
    | TotalCorrection
    | CountedCorrection
    | AcceptSheetCorrection
    | CardsCorrection
    | RecordCorrection
    | CloseAscentCorrection
)


@shape("paper_sheet")
class CheckedSheet(Shape):
    """No phone can send this. The server makes it, once it has checked a paper sheet on these `rolls`."""

    seat: Seat
    ascent: AscentNumber
    rolls: list[tuple[int, int]]
    paper: HandedIn


@shape("hint")
class TakenHint(Shape):
    """No phone can send this either. The server makes it before it gives the seat its first hint."""

    seat: Seat


Writing = WriteMove | TrekTurnCorrection
