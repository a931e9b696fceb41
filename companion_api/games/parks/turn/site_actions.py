"""The action of each Site. Without full tracking, only what changes something tracked is asked."""

from collections.abc import Callable
from functools import partial

from companion_api.games.parks import moves
from companion_api.games.parks.cards.card_text import card_name
from companion_api.games.parks.cards.decks import Gear
from companion_api.games.parks.draft import Draft, Option, Question
from companion_api.games.parks.state import Player, State, Step
from companion_api.games.parks.tokens import NOTHING, Tokens
from companion_api.games.parks.trail.sites import SiteId, site_name
from companion_api.games.parks.turn import canteens, exchanges, market, needs
from companion_api.games.parks.turn.holdings import Holdings
from companion_api.message import Message


def _take_label(tokens: Tokens, gear: Gear | None) -> Message:
    if gear:
        return Message("parks-take-with-gear", tokens=tokens.amounts(), gear=card_name(gear))
    return Message("parks-take", tokens=tokens.amounts())


def _take(draft: Draft, tokens: Tokens, gear: Gear | None) -> None:
    if gear:
        draft.tell(Message("parks-took-with-gear", tokens=tokens.amounts(), gear=card_name(gear)))
        draft.credit(gear)
    else:
        draft.tell(Message("parks-took", tokens=tokens.amounts()))
    draft.gain(tokens)


def _plain(state: State, player: Player, site: SiteId, copied: bool) -> Question:
    supply = state.supply()
    options = [
        Option(
            _take_label(tokens, gear),
            moves.Take(tokens.present()),
            partial(_take, tokens=tokens, gear=gear),
        )
        for tokens, gear in needs.yields(player, site, copied=copied)
        if supply.covers(tokens)
    ]
    # Gaining first rules out no fill, so a lone option is taken without stopping to offer one.
    return Question(
        "take",
        Message("parks-ask-take", site=site_name(site)),
        options,
        automatic=True,
        fills=len(options) != 1,
    )


def _vista(state: State, player: Player) -> Question:
    if state.full:
        draws, photos = canteens.draws(state, player), exchanges.photos(state, player, camera=True)
        offered = "both" if draws and photos else "canteen" if draws else "photo"
        prompt = Message(f"parks-ask-vista-{offered}")
        return Question("vista", prompt, [*draws, *photos], automatic=True, fills=True)
    options = [
        Option(
            Message("parks-photo-and-camera"),
            moves.Photo(),
            partial(exchanges.take_photo, way=None, camera=True),
        ),
        Option(
            Message("parks-draw-some-canteen"),
            moves.DrawCanteen(),
            lambda draft: draft.tell(Message("parks-drew-some-canteen")),
        ),
    ]
    return Question("vista", Message("parks-ask-photo"), options)


def _wildlife(state: State, player: Player) -> Question:
    options = exchanges.trades(state, player, from_canteen=False)
    return Question("wildlife", Message("parks-ask-trade"), options, automatic=True, fills=True)


def _lodge(state: State, player: Player) -> Question:
    options = exchanges.swaps(state, player, first=True, from_canteen=False)
    return Question("swap", Message("parks-ask-swap"), options, automatic=True, fills=True)


def _lookout(state: State, player: Player) -> Question:
    options = market.offers(state, player, Holdings.of(state, player), trail_end=False)
    explain = partial(market.explain, state, player)
    return Question("lookout", Message("parks-ask-lookout"), options, fills=True, explain=explain)


def _copy(draft: Draft, site: SiteId, toll: Tokens) -> None:
    deed = Message("parks-copied-for", site=site_name(site), tokens=toll.amounts())
    draft.tell(deed if toll.total else Message("parks-copied", site=site_name(site)))
    draft.pay(toll)
    draft.then(Step("site", draft.player.seat, {"site": site, "copied": True}))


def _river(state: State, player: Player) -> Question:
    sites = needs.copyable(state)
    ways = [(site, NOTHING) for site in sites]
    if state.full:
        ways = needs.copies(state, player, Holdings.of(state, player), sites)
    options = [
        Option(
            Message("parks-copy-for", site=site_name(site), tokens=toll.amounts())
            if state.full
            else Message("parks-copy", site=site_name(site)),
            moves.Copy(site, toll.present() if state.full else None),
            partial(_copy, site=site, toll=toll),
        )
        for site, toll in ways
    ]
    return Question("river", Message("parks-ask-copy"), options, automatic=True, fills=True)


_ACTIONS: dict[str, Callable[[State, Player], Question]] = {
    "vista": _vista,
    "wildlife": _wildlife,
    "lodge": _lodge,
    "lookout": _lookout,
    "river": _river,
}


def _changes_the_trail(state: State, player: Player, site: SiteId) -> bool:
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
