"""Every correction."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Literal, get_args

from companion_api.games.parks import values
from companion_api.games.parks.tokens import SomeTokens, WeatherKind
from companion_api.games.parks.trail.sites import MOST_PLAYERS, SITES, SiteId
from companion_api.games.parks.values import (
    MOST_CARDS,
    CanteenId,
    Count,
    GearCost,
    GearId,
    ParkId,
    Position,
    SeasonId,
    Seat,
    TrackerCount,
    YearId,
)
from companion_api.games.shapes import About, Between, Shape, by_tag, shape

SeatOrRangers = Annotated[Seat | None, About("Null for the Rangers.")]
Slot = Annotated[int, Between(1, 3)]
Change = Annotated[int, Between(-99, 99), About("How many more, or fewer.")]


@dataclass(frozen=True, slots=True)
class CanteenHeld:
    id: CanteenId
    filled: bool = False


@dataclass(frozen=True, slots=True)
class CardHeld:
    id: ParkId
    filled: Annotated[bool, About("Of a Canteen.")] = False


@shape("order")
class Order(Shape):
    seats: Annotated[tuple[Seat, ...] | None, Between(0, MOST_PLAYERS)] = None
    first: Seat | None = None


@shape("colour")
class Colour(Shape):
    seat: SeatOrRangers
    colour: values.Colour


@shape("hiker")
class Hiker(Shape):
    seat: Seat
    from_: Annotated[Position, About(example=0)]
    to: Annotated[Position, About(example=3)]


@shape("ranger")
class Ranger(Shape):
    from_: Annotated[Position, About(example=0)]
    to: Annotated[Position, About(example=3)]


@shape("campfire")
class Campfire(Shape):
    seat: Seat
    lit: bool


@shape("weather")
class Weather(Shape):
    at: Position
    weather: WeatherKind | None


@shape("marker")
class Marker(Shape):
    seat: SeatOrRangers


@shape("camera")
class Camera(Shape):
    seat: Annotated[Seat | None, About("Null for the supply.")]


@shape("turn")
class Turn(Shape):
    seat: SeatOrRangers


@shape("tracker")
class Tracker(Shape):
    sun: TrackerCount | None = None
    water: TrackerCount | None = None


@shape("season_card")
class SeasonCard(Shape):
    season_card: SeasonId


@shape("trail")
class Trail(Shape):
    sites: Annotated[tuple[SiteId, ...], Between(0, len(SITES))]


@shape("pile")
class Pile(Shape):
    cost: GearCost
    gear: Annotated[tuple[GearId | None, ...], Between(0, MOST_CARDS), About("Top last.")]


@shape("trail_end")
class TrailEnd(Shape):
    marker_taken: bool | None = None
    gear_discounts: Annotated[int | None, Between(0, 2), About("How many more buyers pay 1 less.")] = None
    reserving_closed: Annotated[bool | None, About("In solo, like the next.")] = None
    empty_slots: Annotated[tuple[Slot, ...] | None, Between(0, 3), About("Parks, from the left.")] = None


@shape("park_tokens")
class ParkTokens(Shape):
    count: Annotated[int, Between(0, 3)]


@shape("tracking")
class Tracking(Shape):
    tracking: Literal["setup", "trail"]


@shape("tokens")
class Tokens(Shape):
    seat: Seat
    tokens: Annotated[SomeTokens, About("A kind left out is unchanged.")]


@shape("photos")
class Photos(Shape):
    seat: Seat
    photos: Count


@shape("canteens")
class Canteens(Shape):
    seat: Seat
    canteens: Annotated[tuple[CanteenHeld, ...], Between(0, MOST_CARDS)]


@shape("parks")
class Parks(Shape):
    seat: Seat
    parks: Annotated[tuple[ParkId, ...], Between(0, MOST_CARDS)]


@shape("reserved")
class Reserved(Shape):
    seat: Seat
    parks: Annotated[tuple[ParkId, ...], Between(0, MOST_CARDS)]


@shape("gear")
class Gear(Shape):
    seat: Seat
    gear: Annotated[tuple[GearId, ...], Between(0, MOST_CARDS)]


@shape("adjust")
class Adjust(Shape):
    seat: Seat
    forest: Change = 0
    mountain: Change = 0
    sun: Change = 0
    water: Change = 0
    wildlife: Change = 0
    photos: Change = 0


@shape("holding")
class Holding(Shape):
    seat: Seat
    among: Literal["parks", "reserved", "gear", "canteens"]
    add: CardHeld | None = None
    remove: CardHeld | None = None


@shape("card")
class Card(values.CardValues, Shape):
    _: KW_ONLY
    card: ParkId


@shape("year")
class Year(Shape):
    seat: Seat
    year: YearId


@shape("tally")
class Tally(values.Tally, Shape):
    _: KW_ONLY
    seat: Seat


@shape("tally_part")
class TallyPart(values.TallyDetails, Shape):
    _: KW_ONLY
    seat: Seat
    parks: values.VisitedParks | None = None
    photos: Count | None = None


@shape("first_hiker")
class FirstHiker(Shape):
    seat: Annotated[Seat | None, About("Who ends the game with the marker. Null for nobody.")]


Correction = (
    Order
    | Colour
    | Hiker
    | Ranger
    | Campfire
    | Weather
    | Marker
    | Camera
    | Turn
    | Tracker
    | SeasonCard
    | Trail
    | Pile
    | TrailEnd
    | ParkTokens
    | Tracking
    | Tokens
    | Photos
    | Canteens
    | Parks
    | Reserved
    | Gear
    | Adjust
    | Holding
    | Card
    | Year
    | Tally
    | TallyPart
    | FirstHiker
)
CORRECTIONS = by_tag(get_args(Correction))
