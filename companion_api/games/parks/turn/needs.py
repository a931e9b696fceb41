"""Whether a Site's action can be taken in full, and what a turn has bound itself to pay."""

from companion_api.games.parks.cards.decks import Gear
from companion_api.games.parks.state import Player, State
from companion_api.games.parks.tokens import Tokens
from companion_api.games.parks.trail.sites import SITES, SiteId
from companion_api.games.parks.turn import market, paying, prices
from companion_api.games.parks.turn.holdings import Holdings, Need, can_meet


def yields(player: Player, site: SiteId, *, copied: bool) -> list[tuple[Tokens, Gear | None]]:
    """A plain Site's own tokens, then what Gear offers instead."""
    cards = [] if copied else [gear for gear in player.gear_with("instead") if gear.effect["at"] == site]
    return [(SITES[site].tokens, None), *((Tokens.of(gear.effect["instead"]), gear) for gear in cards)]


def copyable(state: State, leaving: int | None = None) -> list[SiteId]:
    """The Sites that the River can copy, once a Hiker has left the position `leaving`."""
    hikers = state.hikers_out()
    if leaving is not None:
        hikers.remove(leaving)
    return [tile.site for at, tile in enumerate(state.trail, 1) if at in hikers and tile.site != "river"]


def copies(
    state: State, player: Player, holdings: Holdings, sites: list[SiteId]
) -> list[tuple[SiteId, Tokens]]:
    """Each Site that can be copied, with each toll that leaves its action possible."""
    tolls = prices.RIVER_TOLL.payments(holdings.tokens)
    return [
        (site, toll)
        for site in sites
        for toll in tolls
        if can_meet(site_need(state, player, site, copied=True), [holdings.pay(toll)])
    ]


def site_need(
    state: State, player: Player, site: SiteId, *, copied: bool = False, leaving: int | None = None
) -> Need:
    match site:
        case "vista":
            price = prices.photo_price(state, player)
            return lambda held: held.tokens.total >= price or bool(state.canteen_deck())
        case "wildlife":
            return lambda held: bool(held.trades())
        case "lodge":
            return lambda held: held.tokens.total > held.tokens.wildlife
        case "lookout":
            return lambda held: bool(
                state.unheld_parks() or market.offers(state, player, held, trail_end=False)
            )
        case "river":
            return lambda held: bool(copies(state, player, held, copyable(state, leaving)))
    return lambda held: any(held.supply.covers(tokens) for tokens, _ in yields(player, site, copied=copied))


def bound_need(state: State) -> Need:
    """What the player must still be able to do after filling a Canteen."""
    for step in state.agenda:
        if step.kind == "site":
            return site_need(state, state.player(step.seat), step.about["site"], copied=step.about["copied"])
        if step.kind == "pay":
            price = paying.price_due(state, step)
            return lambda held: price.met_by(held.tokens)
    return lambda held: True
