"""Every event that the log of a game can hold. Each carries the values that it used."""

from typing import Literal, TypedDict, get_args

from companion_api.games.parks import history
from companion_api.games.parks.cards.decks import Canteen, Gear, Season, WrittenPark, Year
from companion_api.games.parks.reports import LastTurn, RangerMove, Tracker
from companion_api.games.parks.scoring.score import CheckedTally
from companion_api.games.parks.state import HeldCanteen
from companion_api.games.parks.tokens import SomeTokens, WeatherKind
from companion_api.games.parks.trail.sites import SiteId, Tile
from companion_api.games.parks.values import Colour
from companion_api.games.shapes import Shape, by_tag, shape
from companion_api.message import Text

# Seats


@shape("joined")
class Joined(Shape):
    seat: int
    name: str


@shape("renamed")
class Renamed(Shape):
    seat: int
    name: str


@shape("left")
class Left(Shape):
    seat: int


@shape("handed_over")
class HandedOver(Shape):
    seat: int


@shape("ordered")
class Ordered(Shape):
    seats: tuple[int, ...]
    first: int


@shape("colour_picked")
class ColourPicked(Shape):
    seat: int | None  # None: the Rangers
    colour: Colour


# The course of the game


@shape("acted")
class Acted(Shape):
    """Opens every entry that can be undone."""

    kind: history.Kind
    seat: int | None
    aside: bool | None = None  # a correction that overtakes no decision


@shape("started")
class Started(Shape):
    tracking: str
    first: int
    camera: int


@shape("stopped")
class Stopped(Shape):
    pass


@shape("tracking_dropped")
class TrackingDropped(Shape):
    tracking: str


class StepSubject(TypedDict, total=False):
    """What a step is about. Each kind of step has only its own few."""

    site: SiteId
    copied: bool
    park: str
    gear: str
    trail_end: bool
    name: Text  # of the Park that may have the Season's token on it
    certain: bool
    keep: bool
    one_of: list[str]
    from_canteen: bool
    row: WeatherKind
    at: int


@shape("agenda")
class Agenda(Shape):
    steps: tuple[tuple[str, int | None, StepSubject], ...]  # each step's kind, seat and subject


@shape("season_opened")
class SeasonOpened(Shape):
    season: int
    kept: tuple[SiteId, ...]


@shape("trail_laid")
class TrailLaid(Shape):
    trail: tuple[Tile, ...]


@shape("season_dealt")
class SeasonDealt(Shape):
    card: Season
    trail: tuple[Tile, ...]


@shape("season_ended")
class SeasonEnded(Shape):
    pass


@shape("turn_began")
class TurnBegan(Shape):
    seat: int


@shape("turn_ended")
class TurnEnded(Shape):
    summary: LastTurn


@shape("scoring_began")
class ScoringBegan(Shape):
    pass


@shape("year_named")
class YearNamed(Shape):
    seat: int
    year: Year


@shape("tallied")
class Tallied(Shape):
    seat: int
    tally: CheckedTally
    marker_unsaid: bool = False


@shape("marker_awarded")
class MarkerAwarded(Shape):
    """The table's answer at the end. It also holds for the tallies that are in."""

    seat: int | None


@shape("party_set")
class PartySet(Shape):
    party: int


# The trail


@shape("hiker_moved")
class HikerMoved(Shape):
    seat: int
    from_: int
    to: int


@shape("arrived")
class Arrived(Shape):
    at: int
    extras: tuple[str, ...]


@shape("campfire_set")
class CampfireSet(Shape):
    seat: int
    lit: bool


@shape("campfire_flipped")
class CampfireFlipped(Shape):
    seat: int
    lit: bool


@shape("weather_set")
class WeatherSet(Shape):
    at: int
    weather: WeatherKind | None


@shape("weather_picked_up")
class WeatherPickedUp(Shape):
    weather: WeatherKind


@shape("marker_set")
class MarkerSet(Shape):
    seat: int | None


@shape("marker_taken")
class MarkerTaken(Shape):
    seat: int | None


@shape("camera_set")
class CameraSet(Shape):
    seat: int | None


@shape("discount_taken")
class DiscountTaken(Shape):
    pass


@shape("trail_end_set")
class TrailEndSet(Shape):
    marker_taken: bool
    reserving_closed: bool
    buyers: int
    ranger_costs: tuple[int, ...]


@shape("park_tokens_set")
class ParkTokensSet(Shape):
    count: int


# Tokens, Photos and Canteens


@shape("gained")
class Gained(Shape):
    seat: int
    tokens: SomeTokens
    source: str  # the supply, the trail or a Park


@shape("paid")
class Paid(Shape):
    seat: int
    tokens: SomeTokens


@shape("tokens_set")
class TokensSet(Shape):
    seat: int
    tokens: SomeTokens


@shape("piece_taken")
class PieceTaken(Shape):
    piece: Text


@shape("bonus_used")
class BonusUsed(Shape):
    pass


@shape("extra_used")
class ExtraUsed(Shape):
    gear: str


@shape("effect_applied")
class EffectApplied(Shape):
    deck: Literal["gear", "seasons"]
    card: str


@shape("photos_set")
class PhotosSet(Shape):
    seat: int
    photos: int


@shape("canteen_drawn")
class CanteenDrawn(Shape):
    seat: int
    canteen: Canteen


@shape("canteen_filled")
class CanteenFilled(Shape):
    seat: int
    index: int
    canteen: str


@shape("canteens_set")
class CanteensSet(Shape):
    seat: int
    canteens: tuple[HeldCanteen, ...]


# Parks and Gear


@shape("park_reserved")
class ParkReserved(Shape):
    seat: int
    park: WrittenPark


@shape("park_visited")
class ParkVisited(Shape):
    seat: int
    park: WrittenPark


@shape("parks_set")
class ParksSet(Shape):
    seat: int
    parks: tuple[WrittenPark, ...]


@shape("reserved_set")
class ReservedSet(Shape):
    seat: int
    parks: tuple[WrittenPark, ...]


@shape("park_corrected")
class ParkCorrected(Shape):
    park: WrittenPark


@shape("gear_bought")
class GearBought(Shape):
    seat: int
    gear: Gear


@shape("gear_set")
class GearSet(Shape):
    seat: int
    gear: tuple[Gear, ...]


@shape("gear_corrected")
class GearCorrected(Shape):
    gear: Gear


# The Rangers


@shape("gear_flipped")
class GearFlipped(Shape):
    cost: int
    gear: str | None


@shape("pile_set")
class PileSet(Shape):
    cost: int
    gear: tuple[str | None, ...]


@shape("ranger_moved")
class RangerMoved(Shape):
    from_: int
    to: int


@shape("rangers_reported")
class RangersReported(Shape):
    move: RangerMove


@shape("tracker_set")
class TrackerSet(Shape):
    tracker: Tracker


@shape("park_discarded")
class ParkDiscarded(Shape):
    cost: int


@shape("reserving_closed")
class ReservingClosed(Shape):
    pass


SeatEvent = Joined | Renamed | Left | HandedOver | Ordered | ColourPicked
CourseEvent = (
    Acted
    | Started
    | Stopped
    | TrackingDropped
    | Agenda
    | SeasonOpened
    | TrailLaid
    | SeasonDealt
    | SeasonEnded
    | TurnBegan
    | TurnEnded
    | ScoringBegan
    | YearNamed
    | Tallied
    | MarkerAwarded
    | PartySet
)
TrailEvent = (
    HikerMoved
    | Arrived
    | CampfireSet
    | CampfireFlipped
    | WeatherSet
    | WeatherPickedUp
    | MarkerSet
    | MarkerTaken
    | CameraSet
    | DiscountTaken
    | TrailEndSet
    | ParkTokensSet
)
TokenEvent = (
    Gained
    | Paid
    | TokensSet
    | PieceTaken
    | BonusUsed
    | ExtraUsed
    | EffectApplied
    | PhotosSet
    | CanteenDrawn
    | CanteenFilled
    | CanteensSet
)
CardEvent = (
    ParkReserved | ParkVisited | ParksSet | ReservedSet | ParkCorrected | GearBought | GearSet | GearCorrected
)
RangerEvent = (
    GearFlipped | PileSet | RangerMoved | RangersReported | TrackerSet | ParkDiscarded | ReservingClosed
)
Event = SeatEvent | CourseEvent | TrailEvent | TokenEvent | CardEvent | RangerEvent
EVENTS = by_tag(get_args(Event))
