"""Making the app match the table: who may correct what, and when."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from companion_api.games.contract import Actor, Json, NotNow, NotYours, Refusal
from companion_api.games.parks import seating
from companion_api.games.parks.cards.decks import named
from companion_api.games.parks.corrections import hand_corrections as hand
from companion_api.games.parks.corrections import trail_corrections as trail
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.scoring import ending
from companion_api.games.parks.state import State
from companion_api.games.parks.tokens import BOX


@dataclass(frozen=True, slots=True)
class Scope:
    tracked: Callable[[State], bool]
    needs: str


_TRAIL = Scope(lambda state: state.tracking != "score", "a game with a trail")
_HIKERS = Scope(lambda state: state.tracks_hikers, "`trail` or `full` tracking")
_RANGERS = Scope(lambda state: state.solo and state.tracks_hikers, "a solo game with the Rangers tracked")
_GEAR = Scope(lambda state: state.knows_gear, "`full` tracking, or solo with the app's Gear deck")
_FULL = Scope(lambda state: state.full, "`full` tracking")

_CORRECTIONS: dict[str, tuple[Callable[[Draft, Json], None], Scope]] = {
    "hiker": (trail.hiker, _HIKERS),
    "ranger": (trail.ranger, _RANGERS),
    "campfire": (trail.campfire, _HIKERS),
    "weather": (trail.weather, _TRAIL),
    "marker": (trail.marker, _HIKERS),
    "camera": (trail.camera, _HIKERS),
    "turn": (trail.turn, _HIKERS),
    "tracker": (trail.tracker, _RANGERS),
    "season_card": (trail.season_card, _TRAIL),
    "trail": (trail.sites, _TRAIL),
    "pile": (trail.pile, _RANGERS),
    "trail_end": (trail.trail_end, _HIKERS),
    "park_tokens": (trail.park_tokens, _FULL),
    "tracking": (trail.tracking, _HIKERS),
    "tokens": (hand.tokens, _FULL),
    "photos": (hand.photos, _FULL),
    "canteens": (hand.canteens, _FULL),
    "parks": (hand.parks, _FULL),
    "reserved": (hand.parks, _FULL),
    "gear": (hand.gear, _GEAR),
    "card": (hand.card, _GEAR),
}
_HAND = {"campfire", "tokens", "photos", "canteens", "parks", "reserved", "gear"}
_OWN = {*_HAND, "hiker", "tally", "year"}
_IN_A_TALLY = {"marker", "gear", "card"}  # a tally keeps its own copy of these
_ON_THE_TRAIL = {"hiker", "ranger", "weather", "turn", "season_card", "trail", "trail_end", "park_tokens"}


def _author(state: State, actor: Actor, kind: str, seat: int | None) -> int | None:
    """The seat that may undo this correction, or None when only the host may."""
    mine = [other for other in actor.seats if other in state.seats]
    if seat is not None:
        actor.require_seat(seat, "correct that")
        return seat if seat in mine else None
    # Anyone may be holding a misprinted card, and a solo player runs the whole table.
    if mine and (kind == "card" or state.solo):
        return mine[0]
    if not actor.host:
        raise NotYours("host-only", "Only the host can correct that.")
    return None


def correct(draft: Draft, actor: Actor, correction: Json) -> int | None:
    """Applies a correction, and gives the seat whose open decision lapses."""
    state, kind = draft.state, correction["type"]
    if kind == "order":
        actor.require_host("set the order")
        seating.order(draft, correction)
        return None
    seat = state.player(correction["seat"]).seat if kind in _OWN else None
    author = _author(state, actor, kind, seat)
    if kind == "year":  # outside the history: it overtakes nothing, and nobody's undo stops at it
        ending.name_year(draft, state.player(seat), named(state.cards.years, correction["year"], "Year card"))
        return None
    if state.phase == "lobby":
        raise NotNow("not-started", "There is nothing to correct before the game starts.")
    if kind == "tally":
        if state.full or (state.phase != "scoring" and not state.stopped):
            raise NotNow("no-tally", "There is no tally to correct at this point.")
        draft.emit("acted", kind="answer", seat=seat)
        ending.enter_tally(draft, state.player(seat), correction)
        return seat

    apply, scope = _CORRECTIONS[kind]
    if not scope.tracked(state):
        raise Refusal("not-tracked", f"The app does not track that here: it takes {scope.needs}.")
    if state.stopped or (kind == "tracking" and ending.finished(state)):
        raise NotNow("finished", "The game is over. Undo its end first.")
    if kind in _ON_THE_TRAIL and (state.phase != "hiking" or state.season_card is None):
        raise NotNow("no-trail", "That can be corrected only while a Season is being played.")
    if kind in _IN_A_TALLY and any(player.tally for player in state.players):
        raise NotNow("already-tallied", "That would not change a tally that is in. Correct the tally itself.")
    # Mending one player's hand must not cost another the move that they are making.
    aside = kind in _HAND and all(step.seat != seat for step in state.agenda[:1])
    draft.emit("acted", kind="correction", seat=author, aside=aside)
    apply(draft, correction)
    _check_box(draft.state)
    return seat


def _check_box(state: State) -> None:
    for kind, left in state.supply().by_kind().items():
        if left < 0 and state.full:
            raise Refusal(
                "beyond-the-box", f"That takes {-left} more {kind} than the box's {BOX.held(kind)}."
            )
    players, cards = state.players, state.cards
    parks = Counter(park.id for player in players for park in (*player.parks, *player.reserved))
    gear = Counter(gear.id for player in players for gear in player.gear)
    gear.update(card for pile in state.rangers.piles for card in pile if card)
    canteens = Counter(canteen.card.id for player in players for canteen in player.canteens)
    counts = [
        *((cards.parks[card].name, 1, count) for card, count in parks.items()),
        *((cards.gear[card].name, cards.gear[card].copies, count) for card, count in gear.items()),
        *((f"the {card} Canteen", cards.canteens[card].copies, count) for card, count in canteens.items()),
    ]
    for name, copies, count in counts:
        if count > copies:
            raise Refusal("beyond-the-box", f"That makes {count} of {name}, and the box has {copies}.")
