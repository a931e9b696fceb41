"""Every move that answers a decision."""

from typing import Annotated, get_args

from companion_api.games.parks import values
from companion_api.games.parks.tokens import Kind, SomeTokens, Symbol
from companion_api.games.parks.trail.sites import SiteId
from companion_api.games.parks.values import CanteenId, GearCost, GearId, ParkId, Position, SeasonId, YearId
from companion_api.games.shapes import About, Shape, by_tag, shape

Payment = Annotated[SomeTokens | None, About("With `full`. Left out, it is the proposal.")]


@shape("lay_site")
class LaySite(Shape):
    site: SiteId


@shape("draw_season")
class DrawSeason(Shape):
    season_card: SeasonId


@shape("next_season")
class NextSeason(Shape):
    pass


@shape("hike")
class Hike(Shape):
    from_: Annotated[Position, About(example=0)]
    to: Annotated[Position, About(example=3)]


@shape("tent")
class Tent(Shape):
    at: Position


@shape("take")
class Take(Shape):
    tokens: SomeTokens


@shape("draw_canteen")
class DrawCanteen(Shape):
    canteen: CanteenId | None = None


@shape("photo")
class Photo(Shape):
    pay: Payment = None


@shape("trade_for_wildlife")
class TradeForWildlife(Shape):
    give: Kind


@shape("swap")
class Swap(Shape):
    give: Symbol
    take: Symbol


@shape("copy")
class Copy(Shape):
    site: SiteId
    pay: Payment = None


@shape("visit_park")
class VisitPark(Shape):
    park: ParkId | None = None


@shape("reserve_park")
class ReservePark(Shape):
    park: ParkId | None = None


@shape("buy_gear")
class BuyGear(Shape):
    gear: GearId | None = None


@shape("pass")
class Pass(Shape):
    pass


@shape("park_token")
class ParkToken(Shape):
    present: bool


@shape("pay")
class Pay(Shape):
    pay: Payment = None


@shape("fill")
class Fill(Shape):
    canteen: CanteenId


@shape("free_fill")
class FreeFill(Shape):
    canteen: CanteenId


@shape("discard")
class Discard(Shape):
    tokens: SomeTokens


@shape("done")
class Done(Shape):
    pass


@shape("flip_gear")
class FlipGear(Shape):
    cost: GearCost


@shape("carry_on")
class CarryOn(Shape):
    pass


@shape("year")
class Year(Shape):
    year: YearId


@shape("tally")
class Tally(values.Tally, Shape):
    pass


Move = (
    LaySite
    | DrawSeason
    | NextSeason
    | Hike
    | Tent
    | Take
    | DrawCanteen
    | Photo
    | TradeForWildlife
    | Swap
    | Copy
    | VisitPark
    | ReservePark
    | BuyGear
    | Pass
    | ParkToken
    | Pay
    | Fill
    | FreeFill
    | Discard
    | Done
    | FlipGear
    | CarryOn
    | Year
    | Tally
)
Paying = Photo | Copy | Pay
MOVES = by_tag(get_args(Move))
