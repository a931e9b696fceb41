"""What the players must do to the cardboard after a turn. An event stores each, and the view shows it."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from companion_api.games.parks.tokens import SomeTokens, WeatherKind
from companion_api.games.parks.values import GearCost, Position, Seat, TrackerCount
from companion_api.games.shapes import About, Between
from companion_api.message import Text


@dataclass(frozen=True, slots=True)
class LastTurn:
    seat: Seat
    picked_up: Annotated[SomeTokens, About("Weather, and tokens on Parks.")]
    take: Annotated[SomeTokens, About("From the supply, with `full`.")]
    return_: SomeTokens
    line: Annotated[Text, About(example="Ana: pick up 1 sun; take 2 water.")]


class Tracker(TypedDict):
    sun: TrackerCount
    water: TrackerCount


@dataclass(frozen=True, slots=True)
class RangerMove:
    season: Annotated[int, Between(1, 4), About("The move is kept after its Season has ended.")]
    flip: Annotated[int, Between(1, 1_000_000), About("Counts the Rangers' turns.")]
    from_: Position
    to: Position
    cost: GearCost
    card: Annotated[str | None, About("The flipped Gear, if the app holds the deck.")]
    steps: Annotated[tuple[Text, ...], About("What to do to the cardboard, the move first.")]
    why: Text
    pushed: Annotated[bool, About("It went on past a Hiker.")]
    weather: WeatherKind | None
    tracker: Tracker
    trail_end: Annotated[Text | None, About("What its arrival does.")]
    event: Annotated[WeatherKind | None, About("The row that fired.")]
    sentence: Annotated[Text, About("The steps, then why.")]
