"""A table of PARKS at one moment."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards.decks import Canteen, Cards, Gear, Park, Season, Year
from companion_api.games.parks.history import History
from companion_api.games.parks.reports import LastTurn, RangerMove
from companion_api.games.parks.scoring.score import CheckedTally
from companion_api.games.parks.tokens import BOX, NOTHING, Tokens
from companion_api.games.parks.trail.sites import SiteId, Tile, site_name
from companion_api.games.parks.values import COLOURS, Colour
from companion_api.message import Message, Text
from companion_api.problem import Problem

FACE_UP = 3
Piles = tuple[tuple[str | None, ...], ...]  # by cost, top card last; None is a card that the app did not see


@dataclass(frozen=True, slots=True)
class HeldCanteen:
    card: Canteen
    filled: bool


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    name: str
    colour: Colour
    colour_picked: bool = False
    hikers: tuple[int, ...] = (0, 0)
    campfire: bool = True
    tokens: Tokens = NOTHING
    photos: int = 0
    canteens: tuple[HeldCanteen, ...] = ()
    equipped: bool = False  # has named the starting Canteen
    parks: tuple[Park, ...] = ()
    reserved: tuple[Park, ...] = ()
    gear: tuple[Gear, ...] = ()
    year: Year | None = None
    tally: CheckedTally | None = None
    marker_unsaid: bool = False  # by that tally
    # A phone that takes over the seat is not shown what the last one entered.
    year_hidden: bool = False
    tally_hidden: bool = False

    @property
    def gear_cost(self) -> int:
        return sum(gear.cost for gear in self.gear)

    def gear_with(self, effect: str) -> list[Gear]:
        return [gear for gear in self.gear if effect in gear.effect]


@dataclass(frozen=True, slots=True)
class Turn:
    number: int = 0
    seat: int | None = None
    at: int | None = None  # where the Hiker went
    extras: tuple[str, ...] = ()  # Gear whose `also` is still to be used here
    fresh: int = 0  # water gained this turn and still held
    bonus_used: bool = False
    reserved: tuple[str, ...] = ()
    visits: int = 0
    picked_up: Tokens = NOTHING  # weather, and tokens on Parks
    net: Tokens = NOTHING  # taken from the supply, less what was returned
    poured: int = 0
    pieces: tuple[Text, ...] = ()  # whatever was taken besides tokens
    campfire: bool | None = None  # as the turn left it, if it changed


@dataclass(frozen=True, slots=True)
class TrailEnd:
    """What has happened at the Trail End, and to the face-up Parks, this Season."""

    marker_taken: bool = False
    reserving_closed: bool = False
    buyers: int = 0
    ranger_costs: tuple[int, ...] = ()
    park_tokens: int = 0

    @property
    def face_up(self) -> int:
        return FACE_UP - len(self.ranger_costs)


@dataclass(frozen=True, slots=True)
class Reply:
    move: RangerMove
    brief: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class ClosedSeason:
    """A solo Season as it ended, for the player to bring the cardboard up to that."""

    entry: int
    season: int
    trail: tuple[Tile, ...]
    rangers: tuple[int, ...]
    reply: Reply | None  # unless the player has answered something since
    brief: tuple[Message, ...]


@dataclass(frozen=True, slots=True)
class Rangers:
    positions: tuple[int, ...] = (0, 0)
    tracker: Tokens = NOTHING
    piles: Piles = ((), (), ())
    flips: int = 0
    last_cost: int = 0
    colour: Colour | None = None  # if one was picked
    # What the last to move did at the Trail End: only discarded, also acted by its cost, or closed reserving.
    arrival: Literal["discarded", "acted", "closed"] | None = None
    last_reply: Reply | None = None
    reply_before: Reply | None = None
    news: Literal["move", "event"] | None = None  # what the cardboard has yet to follow
    news_entry: int = 0
    closed_season: ClosedSeason | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """Something still to be done or asked. `seat` is None for the host."""

    kind: str
    seat: int | None = None
    about: Json = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class State:
    last_entry: int  # first, so that two different states compare unequal at once
    options: Json
    cards: Cards
    phase: Literal["lobby", "hiking", "scoring"] = "lobby"
    stopped: bool = False  # by the host
    players: tuple[Player, ...] = ()  # clockwise
    party: int = 0  # how many started
    first: int | None = None
    season: int = 0
    season_card: Season | None = None
    past_seasons: tuple[str, ...] = ()
    kept_sites: tuple[SiteId, ...] = ()
    trail: tuple[Tile, ...] = ()
    trail_end: TrailEnd = TrailEnd()
    marker: int | None = None  # None: the Rangers
    marker_awarded: bool = False  # the table has said who ends with it
    camera: int | None = None  # None: the supply
    rangers: Rangers = Rangers()
    turn: Turn = Turn()
    last_turn: LastTurn | None = None
    materials_tag: int = 0  # changes with the cards, so that a page knows to fetch them again
    agenda: tuple[Step, ...] = ()  # the next step first
    history: History = field(default_factory=History)

    @property
    def tracking(self) -> str | None:
        tracking: str | None = self.options["tracking"]
        return tracking

    @property
    def full(self) -> bool:
        return self.tracking == "full"

    @property
    def tracks_hikers(self) -> bool:
        return self.tracking in ("trail", "full")

    @property
    def counting(self) -> bool:
        """The hiking is over, by the rules or by the host."""
        return self.phase == "scoring" or self.stopped

    @property
    def solo(self) -> bool:
        return self.party == 1

    @property
    def holds_gear_deck(self) -> bool:
        return self.solo and self.tracks_hikers and self.options["gear"] == "app"

    @property
    def knows_gear(self) -> bool:
        return self.full or self.holds_gear_deck

    @property
    def end(self) -> int:
        return len(self.trail) + 1

    @property
    def effect(self) -> Json:
        return self.season_card.effect if self.season_card else {}

    @property
    def seats(self) -> list[int]:
        return [player.seat for player in self.players]

    def player(self, seat: int | None) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise Refusal(Problem.UNKNOWN_SEAT, Message("parks-unknown-seat", seat=seat or 0))

    def after(self, seat: int) -> int:
        seats = self.seats
        return seats[(seats.index(seat) + 1) % len(seats)]

    def spare_colours(self) -> list[Colour]:
        return [colour for colour in COLOURS if all(player.colour != colour for player in self.players)]

    @property
    def ranger_colour(self) -> Colour:
        spare, picked = self.spare_colours(), self.rangers.colour
        return picked if picked and picked in spare else spare[-1]

    def hikers_out(self) -> list[int]:
        end = self.end
        return [at for player in self.players for at in player.hikers if at < end]

    @property
    def rangers_home(self) -> bool:
        return self.solo and min(self.rangers.positions) == self.end

    @property
    def untouched(self) -> bool:
        """No Hiker has left the Trailhead this Season."""
        return not any(any(player.hikers) for player in self.players)

    def place(self, position: int) -> Message:
        if 0 < position < self.end:
            return Message("parks-place-site", site=site_name(self.trail[position - 1].site), number=position)
        return Message("parks-place-trail-end") if position else Message("parks-place-trailhead")

    def supply(self) -> Tokens:
        """The box, less every token that is somewhere else."""
        placed: Counter[str | None] = Counter(tile.weather for tile in self.trail)
        placed[self.effect.get("on_parks")] += self.trail_end.park_tokens
        left = BOX.minus(self.rangers.tracker)
        for player in self.players:
            left = left.minus(player.tokens)
            placed["water"] += sum(canteen.filled for canteen in player.canteens)
        return left.minus(Tokens(sun=placed["sun"], water=placed["water"]))

    def unheld_parks(self) -> list[Park]:
        held = {park.id for player in self.players for park in (*player.parks, *player.reserved)}
        held.update(step.about["park"] for step in self.agenda if "park" in step.about)
        return [park for park in self.cards.parks.values() if park.id not in held]

    def unheld_gear(self) -> list[Gear]:
        """Each copy that no player owns and that is not known to be on a pile."""
        out = Counter(card for pile in self.rangers.piles for card in pile)
        out.update(gear.id for player in self.players for gear in player.gear)
        return [gear for gear in self.cards.gear.values() for _ in range(gear.copies - out[gear.id])]

    def canteen_deck(self) -> list[Canteen]:
        """The kinds of which a copy is left."""
        held = Counter(canteen.card.id for player in self.players for canteen in player.canteens)
        return [card for card in self.cards.canteens.values() if held[card.id] < card.copies]
