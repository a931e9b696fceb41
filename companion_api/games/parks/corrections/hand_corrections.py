"""Corrections to what a player holds, and to the cards themselves."""

from dataclasses import asdict, replace

from companion_api.games.contract import Json
from companion_api.games.parks.cards.card_text import gear_title, park_title
from companion_api.games.parks.cards.decks import Park, named, true_values
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.tokens import Tokens
from companion_api.games.wording import counted, listed


def _now_has(draft: Draft, correction: Json, what: str) -> None:
    draft.say(f"Corrected: {draft.state.player(correction['seat']).name} has {what}.")


def tokens(draft: Draft, correction: Json) -> None:
    """A kind that is left out keeps its count."""
    held = Tokens.of({**draft.state.player(correction["seat"]).tokens.by_kind(), **correction["tokens"]})
    _now_has(draft, correction, held.words() if held.total else "no tokens")
    draft.emit("tokens_set", seat=correction["seat"], tokens=held.present())


def photos(draft: Draft, correction: Json) -> None:
    _now_has(draft, correction, counted(correction["photos"], "Photo"))
    draft.emit("photos_set", seat=correction["seat"], photos=correction["photos"])


def canteens(draft: Draft, correction: Json) -> None:
    deck = draft.state.cards.canteens
    held = [
        {"card": asdict(named(deck, canteen["id"], "Canteen")), "filled": canteen.get("filled", False)}
        for canteen in correction["canteens"]
    ]
    _now_has(draft, correction, f"{counted(len(held), 'Canteen')}, {sum(c['filled'] for c in held)} filled")
    draft.emit("canteens_set", seat=correction["seat"], canteens=held)


def parks(draft: Draft, correction: Json) -> None:
    """Visited or reserved Parks, by the correction's type."""
    kind = correction["type"]
    held = [named(draft.state.cards.parks, park, "Park") for park in correction["parks"]]
    names = listed(park.name for park in held) or "no Park"
    _now_has(draft, correction, f"{'visited' if kind == 'parks' else 'reserved'} {names}")
    draft.emit(f"{kind}_set", seat=correction["seat"], parks=[park.written() for park in held])


def gear(draft: Draft, correction: Json) -> None:
    held = [named(draft.state.cards.gear, card, "Gear card") for card in correction["gear"]]
    _now_has(draft, correction, listed(map(gear_title, held)) or "no Gear")
    draft.emit("gear_set", seat=correction["seat"], gear=[asdict(card) for card in held])
    # In solo, a card that an event hands over comes off its pile.
    for cost, before in enumerate(draft.state.rangers.piles, 1):
        pile = list(reversed(before))
        for owned in held:
            if owned.id in pile and pile.count(owned.id) + held.count(owned) > owned.copies:
                pile.remove(owned.id)
        if len(pile) < len(before):
            draft.emit("pile_set", cost=cost, gear=pile[::-1])


def card(draft: Draft, correction: Json) -> None:
    cards, which = draft.state.cards, correction["card"]
    true = true_values(cards, which, correction)
    if which in cards.parks:
        park = Park.read({**cards.parks[which].written(), **true})
        draft.say(f"Corrected: {park_title(park)} costs {park.cost.words()}.")
        draft.emit("park_corrected", park=park.written())
    else:
        mended = replace(cards.gear[which], cost=true["cost"])
        draft.say(f"Corrected: {gear_title(mended)} costs {mended.cost} sun.")
        draft.emit("gear_corrected", gear=asdict(mended))
