"""Making the app match the table: who may correct what, and when."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion_api.games.contract import Actor, NotNow, Refusal
from companion_api.games.parks import colours, events, seating
from companion_api.games.parks.cards.card_text import canteen_text, gear_title
from companion_api.games.parks.cards.decks import named
from companion_api.games.parks.corrections import changes, kinds, tally_corrections
from companion_api.games.parks.corrections import hand_corrections as hand
from companion_api.games.parks.corrections import trail_corrections as trail
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.scoring import ending
from companion_api.games.parks.state import State
from companion_api.games.parks.tokens import BOX, token_name
from companion_api.message import Message, Text
from companion_api.problem import Problem


@dataclass(frozen=True, slots=True)
class Scope:
    tracked: Callable[[State], bool]
    refusal: Message


_TRAIL = Scope(lambda state: state.tracking != "score", Message("parks-needs-trail"))
_HIKERS = Scope(lambda state: state.tracks_hikers, Message("parks-needs-hikers"))
_RANGERS = Scope(lambda state: state.solo and state.tracks_hikers, Message("parks-needs-rangers"))
_GEAR = Scope(lambda state: state.knows_gear, Message("parks-needs-gear"))
_FULL = Scope(lambda state: state.full, Message("parks-needs-full"))

_CORRECTIONS: dict[type[kinds.Correction], tuple[Callable[[Draft, Any], None], Scope]] = {
    kinds.Hiker: (trail.hiker, _HIKERS),
    kinds.Ranger: (trail.ranger, _RANGERS),
    kinds.Campfire: (trail.campfire, _HIKERS),
    kinds.Weather: (trail.weather, _TRAIL),
    kinds.Marker: (trail.marker, _HIKERS),
    kinds.Camera: (trail.camera, _HIKERS),
    kinds.Turn: (trail.turn, _HIKERS),
    kinds.Tracker: (trail.tracker, _RANGERS),
    kinds.SeasonCard: (trail.season_card, _TRAIL),
    kinds.Trail: (trail.sites, _TRAIL),
    kinds.Pile: (trail.pile, _RANGERS),
    kinds.TrailEnd: (trail.trail_end, _HIKERS),
    kinds.ParkTokens: (trail.park_tokens, _FULL),
    kinds.Tracking: (trail.tracking, _HIKERS),
    kinds.Tokens: (hand.tokens, _FULL),
    kinds.Photos: (hand.photos, _FULL),
    kinds.Canteens: (hand.canteens, _FULL),
    kinds.Parks: (hand.parks, _FULL),
    kinds.Reserved: (hand.reserved, _FULL),
    kinds.Gear: (hand.gear, _GEAR),
    kinds.Adjust: (changes.adjust, _FULL),
    kinds.Holding: (changes.holding, _FULL),
    kinds.Card: (hand.card, _GEAR),
}
_HAND = (
    kinds.Campfire
    | kinds.Tokens
    | kinds.Photos
    | kinds.Canteens
    | kinds.Parks
    | kinds.Reserved
    | kinds.Gear
    | kinds.Adjust
    | kinds.Holding
)
_OWN = _HAND | kinds.Hiker | kinds.Tally | kinds.TallyPart | kinds.Year
# A tally keeps its own copy of these.
_IN_A_TALLY = kinds.Marker | kinds.Gear | kinds.Holding | kinds.Card
_ON_THE_TRAIL = (
    kinds.Hiker
    | kinds.Ranger
    | kinds.Weather
    | kinds.Turn
    | kinds.SeasonCard
    | kinds.Trail
    | kinds.TrailEnd
    | kinds.ParkTokens
)


def _author(state: State, actor: Actor, correction: kinds.Correction, seat: int | None) -> int | None:
    """The seat that may undo this correction, or None when only the host may."""
    mine = [other for other in actor.seats if other in state.seats]
    if seat is not None:
        actor.require_seat(seat, Message("parks-not-your-seat"))
        return seat if seat in mine else None
    # Anyone may be holding a misprinted card, and a solo player runs the whole table.
    if mine and (isinstance(correction, kinds.Card) or state.solo):
        return mine[0]
    actor.require_host(Message("parks-host-corrects"))
    return None


def correct(draft: Draft, actor: Actor, correction: kinds.Correction) -> int | None:
    """Applies a correction, and gives the seat whose open decision lapses."""
    state = draft.state
    if isinstance(correction, kinds.Order):
        actor.require_host(Message("parks-host-orders"))
        seating.order(draft, correction)
        return None
    if isinstance(correction, kinds.FirstHiker):
        tally_corrections.first_hiker(draft, actor, correction)
        return None
    if isinstance(correction, kinds.Colour):
        _author(state, actor, correction, correction.seat and state.player(correction.seat).seat)
        # Outside the history, like a Year card.
        colours.pick(draft, correction.seat, correction.colour)
        return None
    seat = state.player(correction.seat).seat if isinstance(correction, _OWN) else None
    author = _author(state, actor, correction, seat)
    if isinstance(correction, kinds.Year):
        # Outside the history: it overtakes nothing, and nobody's undo stops at it.
        ending.name_year(draft, state.player(seat), named(state.cards.years, correction.year, "year"))
        return None
    if state.phase == "lobby":
        raise NotNow(Problem.NOT_STARTED, Message("parks-nothing-to-correct"))
    if isinstance(correction, kinds.Tally | kinds.TallyPart):
        tally_corrections.tally(draft, actor, state.player(seat), correction)
        return seat
    apply, scope = _CORRECTIONS[type(correction)]
    if isinstance(correction, kinds.Holding) and correction.among == "gear":
        scope = _GEAR
    if not scope.tracked(state):
        raise Refusal(Problem.NOT_TRACKED, scope.refusal)
    if state.stopped or (isinstance(correction, kinds.Tracking) and ending.finished(state)):
        raise NotNow(Problem.FINISHED, Message("parks-undo-end-first"))
    if isinstance(correction, _ON_THE_TRAIL) and (state.phase != "hiking" or state.season_card is None):
        raise NotNow(Problem.NO_TRAIL, Message("parks-only-in-season"))
    if isinstance(correction, _IN_A_TALLY) and any(player.tally for player in state.players):
        raise NotNow(Problem.ALREADY_TALLIED, Message("parks-already-tallied"))
    # Mending one player's hand must not cost another the move that they are making.
    aside = isinstance(correction, _HAND) and all(step.seat != seat for step in state.agenda[:1])
    draft.emit(events.Acted("correction", author, aside))
    apply(draft, correction)
    _check_box(draft.state)
    return seat


def _check_box(state: State) -> None:
    for kind, left in state.supply().by_kind().items():
        if left < 0 and state.full:
            raise Refusal(
                Problem.BEYOND_THE_BOX,
                Message("parks-too-many-tokens", excess=-left, kind=token_name(kind), box=BOX.held(kind)),
            )
    players, cards = state.players, state.cards
    parks = Counter(park.id for player in players for park in (*player.parks, *player.reserved))
    gear = Counter(gear.id for player in players for gear in player.gear)
    gear.update(card for pile in state.rangers.piles for card in pile if card)
    canteens = Counter(canteen.card.id for player in players for canteen in player.canteens)
    counts: list[tuple[Text, int, int]] = [
        *((cards.parks[card].name, 1, count) for card, count in parks.items()),
        *((gear_title(cards.gear[card]), cards.gear[card].copies, count) for card, count in gear.items()),
        *(
            (Message("parks-canteen-title", effect=canteen_text(card)), card.copies, canteens[card.id])
            for card in cards.canteens.values()
        ),
    ]
    for name, copies, count in counts:
        if count > copies:
            raise Refusal(
                Problem.BEYOND_THE_BOX, Message("parks-too-many-cards", count=count, card=name, box=copies)
            )
