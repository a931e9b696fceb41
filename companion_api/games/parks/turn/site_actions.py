"""The action of each Site. Without full tracking, only what changes something tracked is asked."""

from collections.abc import Callable
from functools import partial

from companion_api.games.parks.cards.decks import Gear
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import NOTHING, Tokens
from companion_api.games.parks.trail.sites import SITES
from companion_api.games.parks.turn import canteens, exchanges, market, needs
from companion_api.games.parks.turn.holdings import Holdings


def _take(draft: Draft, tokens: Tokens, gear: Gear | None) -> None:
    draft.tell(f"took {tokens.words()}{f' with the {gear.name}' if gear else ''}")
    if gear:
        draft.credit(gear)
    draft.gain(tokens)


def _plain(state: State, player: Player, site: str, copied: bool) -> Question:
    supply = state.supply()
    options = [
        Option(
            f"Take {tokens.words()}{f' ({gear.name})' if gear else ''}",
            {"type": "take", "tokens": tokens.present()},
            partial(_take, tokens=tokens, gear=gear),
        )
        for tokens, gear in needs.yields(player, site, copied=copied)
        if supply.covers(tokens)
    ]
    # Gaining first rules out no fill, so a lone option is taken without stopping to offer one.
    return Question(
        "take", f"{SITES[site].name}: take which?", options, automatic=True, fills=len(options) != 1
    )


def _vista(state: State, player: Player) -> Question:
    if state.full:
        draws, photos = canteens.draws(state, player), exchanges.photos(state, player, camera=True)
        prompt = "Vista: tap the Canteen you draw" + ", or take a Photo" * bool(photos)
        prompt = prompt if draws else "Vista: take a Photo"
        return Question("vista", prompt, [*draws, *photos], automatic=True, fills=True)
    options = [
        Option(
            "Photo, and take the Camera",
            {"type": "photo"},
            partial(exchanges.take_photo, way=None, camera=True),
        ),
        Option("Draw a Canteen", {"type": "draw_canteen"}, lambda draft: draft.tell("drew a Canteen")),
    ]
    return Question("vista", "Photo?", options)


def _wildlife(state: State, player: Player) -> Question:
    options = exchanges.trades(state, player, from_canteen=False)
    return Question("wildlife", "Pay which token for 1 wildlife?", options, automatic=True, fills=True)


def _lodge(state: State, player: Player) -> Question:
    options = exchanges.swaps(state, player, first=True, from_canteen=False)
    return Question("swap", "Lodge: swap 1 token for 1", options, automatic=True, fills=True)


def _lookout(state: State, player: Player) -> Question:
    options = market.offers(state, player, Holdings.of(state, player), trail_end=False)
    explain = partial(market.explain, state, player)
    return Question("lookout", "Lookout: take one action", options, fills=True, explain=explain)


def _copy(draft: Draft, site: str, toll: Tokens) -> None:
    draft.tell(f"copied the {SITES[site].name}" + (f" for {toll.words()}" if toll.total else ""))
    draft.pay(toll)
    draft.then(Step("site", draft.player.seat, {"site": site, "copied": True}))


def _river(state: State, player: Player) -> Question:
    sites = needs.copyable(state)
    ways = [(site, NOTHING) for site in sites]
    if state.full:
        ways = needs.copies(state, player, Holdings.of(state, player), sites)
    options = [
        Option(
            f"Copy the {SITES[site].name}" + f" for {toll.words()}" * state.full,
            {"type": "copy", "site": site, **({"pay": toll.present()} if state.full else {})},
            partial(_copy, site=site, toll=toll),
        )
        for site, toll in ways
    ]
    return Question("river", "River: copy which Site?", options, automatic=True, fills=True)


_ACTIONS: dict[str, Callable[[State, Player], Question]] = {
    "vista": _vista,
    "wildlife": _wildlife,
    "lodge": _lodge,
    "lookout": _lookout,
    "river": _river,
}


def _changes_the_trail(state: State, player: Player, site: str) -> bool:
    match site:
        case "vista":
            return state.camera != player.seat
        case "lookout":
            return state.holds_gear_deck and bool(market.gear_on_offer(state))
        case "river":
            return any(_changes_the_trail(state, player, other) for other in needs.copyable(state))
    return False


def ask_site(state: State, step: Step) -> Question | None:
    player, site = state.player(step.seat), step.about["site"]
    if not state.full and not _changes_the_trail(state, player, site):
        return None
    if site in _ACTIONS:
        return _ACTIONS[site](state, player)
    return _plain(state, player, site, step.about["copied"])
