"""The values that moves, corrections and events share, each with its bounds."""

from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict, get_args

from companion_api.games.parks.tokens import Symbols
from companion_api.games.shapes import About, Between

MOST_CARDS = 48
LAST_POSITION = 11  # the Trail End, after all ten Sites

Seat = Annotated[int, Between(1, 1_000_000)]
Position = Annotated[int, Between(0, LAST_POSITION)]
Count = Annotated[int, Between(0, 999)]
GearCost = Annotated[int, Between(1, 3)]
ParkPoints = Annotated[int, Between(0, 20)]
TrackerCount = Annotated[int, Between(0, 2)]

# Our own choice, wide enough to come near whatever pieces are on the table.
Colour = Literal["red", "blue", "purple", "green", "yellow", "orange", "pink", "black"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

_CardId = Annotated[str, Between(1, 60)]
ParkId = Annotated[_CardId, About(example="zion")]
GearId = Annotated[_CardId, About(example="tent")]
CanteenId = Annotated[_CardId, About(example="sun")]
SeasonId = Annotated[_CardId, About(example="snow")]
YearId = Annotated[_CardId, About(example="ascent")]


class ParkByPoints(TypedDict):
    points: Annotated[ParkPoints, About(example=4)]
    cost: NotRequired[Symbols]


VisitedParks = Annotated[
    tuple[Annotated[str, Between(1, 100), About(example="Mt Rainier")] | ParkByPoints, ...],
    Between(0, MOST_CARDS),
    About("Visited Parks: each an id, a name as people type it, or its points."),
]


@dataclass(frozen=True, slots=True, kw_only=True)
class TallyDetails:
    """The fields that a tally may leave out."""

    park_points: Annotated[
        Count | None, About("The Parks' subtotal, with `parks` empty and `year_points`.", null=True)
    ] = None
    park_count: Annotated[
        Count | None, About("How many Parks make up `park_points`. Only a tie needs it.", null=True)
    ] = None
    year: Annotated[YearId | None, About("The Year card. Give this or `year_points`.", null=True)] = None
    year_points: Annotated[Count | None, About("The Year card's bonus: 0, 2 or 3.", null=True)] = None
    year_count: Annotated[
        Count | None, About("What the Year card counts, if `parks` cannot show it.", null=True)
    ] = None
    gear_cost: Annotated[Count | None, About("The printed cost of all the player's Gear.", null=True)] = None
    first_hiker: Annotated[bool | None, About("At a table, as it is known if left out.", null=True)] = None
    extra: Annotated[int | None, Between(-999, 999), About("Any other points.", null=True)] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally(TallyDetails):
    """What a player enters at the end."""

    parks: VisitedParks
    photos: Annotated[Count, About(example=3)]


@dataclass(frozen=True, slots=True, kw_only=True)
class CardValues:
    """What is really printed on a Park or a Gear card."""

    cost: Annotated[GearCost | Symbols | None, About("A Park's symbols, or Gear's sun.")] = None
    points: Annotated[ParkPoints | None, About("Of a Park.")] = None
