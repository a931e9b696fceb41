"""Corrections to what a player holds, and to the cards themselves."""

from collections.abc import Iterable
from dataclasses import replace

from companion_api.games.parks import events
from companion_api.games.parks.cards.card_text import gear_title, park_title
from companion_api.games.parks.cards.decks import Park, WrittenPark, named, true_values
from companion_api.games.parks.corrections import kinds
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.state import HeldCanteen
from companion_api.games.parks.tokens import Tokens
from companion_api.message import Message


def _say(draft: Draft, seat: int, line: Message) -> None:
    draft.say(Message(line.id, name=draft.state.player(seat).name, **line.values))


def tokens(draft: Draft, correction: kinds.Tokens) -> None:
    """A kind that is left out keeps its count."""
    seat = correction.seat
    held = Tokens.of({**draft.state.player(seat).tokens.by_kind(), **correction.tokens})
    line = Message("parks-corrected-tokens", tokens=held.amounts())
    _say(draft, seat, line if held.total else Message("parks-corrected-no-tokens"))
    draft.emit(events.TokensSet(seat, held.present()))


def photos(draft: Draft, correction: kinds.Photos) -> None:
    _say(draft, correction.seat, Message("parks-corrected-photos", count=correction.photos))
    draft.emit(events.PhotosSet(correction.seat, correction.photos))


def canteens(draft: Draft, correction: kinds.Canteens) -> None:
    deck = draft.state.cards.canteens
    held = tuple(HeldCanteen(named(deck, each.id, "canteen"), each.filled) for each in correction.canteens)
    filled = sum(each.filled for each in held)
    _say(draft, correction.seat, Message("parks-corrected-canteens", count=len(held), filled=filled))
    draft.emit(events.CanteensSet(correction.seat, held))


def _parks(draft: Draft, ids: Iterable[str]) -> tuple[WrittenPark, ...]:
    return tuple(named(draft.state.cards.parks, park, "park").written() for park in ids)


def _besides(held: tuple[Park, ...], moved: tuple[str, ...]) -> tuple[WrittenPark, ...] | None:
    """A Park that becomes visited is no longer reserved, and the reverse. None if no Park moved."""
    rest = tuple(park.written() for park in held if park.id not in moved)
    return rest if len(rest) < len(held) else None


def parks(draft: Draft, correction: kinds.Parks) -> None:
    held = _parks(draft, correction.parks)
    line = Message("parks-corrected-visited", parks=[park["name"] for park in held])
    _say(draft, correction.seat, line if held else Message("parks-corrected-none-visited"))
    draft.emit(events.ParksSet(correction.seat, held))
    if (rest := _besides(draft.state.player(correction.seat).reserved, correction.parks)) is not None:
        draft.emit(events.ReservedSet(correction.seat, rest))


def reserved(draft: Draft, correction: kinds.Reserved) -> None:
    held = _parks(draft, correction.parks)
    line = Message("parks-corrected-reserved", parks=[park["name"] for park in held])
    _say(draft, correction.seat, line if held else Message("parks-corrected-none-reserved"))
    draft.emit(events.ReservedSet(correction.seat, held))
    if (rest := _besides(draft.state.player(correction.seat).parks, correction.parks)) is not None:
        draft.emit(events.ParksSet(correction.seat, rest))


def gear(draft: Draft, correction: kinds.Gear) -> None:
    held = tuple(named(draft.state.cards.gear, card, "gear") for card in correction.gear)
    line = Message("parks-corrected-gear", gear=[gear_title(card) for card in held])
    _say(draft, correction.seat, line if held else Message("parks-corrected-no-gear"))
    draft.emit(events.GearSet(correction.seat, held))
    # In solo, a card that an event hands over comes off its pile.
    for cost, before in enumerate(draft.state.rangers.piles, 1):
        pile = list(reversed(before))
        for owned in held:
            if owned.id in pile and pile.count(owned.id) + held.count(owned) > owned.copies:
                pile.remove(owned.id)
        if len(pile) < len(before):
            draft.emit(events.PileSet(cost, tuple(reversed(pile))))


def card(draft: Draft, correction: kinds.Card) -> None:
    cards, which = draft.state.cards, correction.card
    true = true_values(cards, which, correction)
    if which in cards.parks:
        park = replace(cards.parks[which], cost=Tokens.of(true["cost"]), points=true["points"])
        draft.say(Message("parks-corrected-cost", card=park_title(park), tokens=park.cost.amounts()))
        draft.emit(events.ParkCorrected(park.written()))
    else:
        mended = replace(cards.gear[which], cost=true["cost"])
        cost = Tokens(sun=mended.cost)
        draft.say(Message("parks-corrected-cost", card=gear_title(mended), tokens=cost.amounts()))
        draft.emit(events.GearCorrected(mended))
