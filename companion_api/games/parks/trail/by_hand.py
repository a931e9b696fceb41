"""Seasons with no table, from the tiles and the Season cards that the players shuffled themselves."""

from collections.abc import Sequence

from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.cards import catalogue
from companion_api.games.parks.cards.decks import Cards, Season, named
from companion_api.games.parks.trail import chores
from companion_api.games.parks.trail.sites import (
    SEASONS,
    SiteId,
    Tile,
    basic_sites,
    next_sites,
    with_weather,
    without_weather,
)
from companion_api.message import Message
from companion_api.problem import Problem


def laid_by_hand(cards: Cards, players: int, drawn: Sequence[str]) -> Json:
    """`drawn` has each Season's tiles in order and then its card. A last tile that is certain is left out."""
    waiting = list(drawn)
    seasons: list[tuple[Season | None, Sequence[Tile]]] = []
    kept: Sequence[SiteId] = basic_sites(players)
    question = None
    for number in range(1, SEASONS + 1):
        sites = _lay(kept, waiting)
        unseen = [card for card in cards.seasons if all(not it or it.id != card for it, _ in seasons)]
        if offered := next_sites(kept, sites):
            prompt = Message("parks-ask-site", season=number, number=len(sites) + 1)
            question = {"kind": "lay_site", "prompt": prompt, "choices": offered}
        elif not waiting:
            prompt = Message("parks-ask-season-card", number=number)
            question = {"kind": "draw_season", "prompt": prompt, "choices": unseen}
        if question:
            seasons.append((None, without_weather(sites)))
            break
        card = _turn_up(cards, unseen, waiting.pop(0))
        seasons.append((card, with_weather(sites, card.weather)))
        kept = sites
    if waiting:
        raise Refusal(Problem.WRONG_SITES, Message("parks-all-seasons-laid"))
    return {
        "seasons": catalogue.seasons_shown(seasons, players),
        "next": question,
        "sites": catalogue.site_legend(),
        "season_cards": catalogue.season_cards(cards),
        "first_game": chores.first_game(players),
    }


def _lay(kept: Sequence[SiteId], waiting: list[str]) -> list[SiteId]:
    """Takes one Season's tiles from the front of `waiting`, or as many as it has."""
    sites: list[SiteId] = []
    while (offered := next_sites(kept, sites)) and (waiting or len(offered) == 1):
        name = offered[0] if len(offered) == 1 else waiting.pop(0)
        site = next((site for site in offered if site == name), None)
        if site is None:
            raise Refusal(Problem.WRONG_SITES, Message("parks-tile-once"))
        sites.append(site)
    return sites


def _turn_up(cards: Cards, unseen: Sequence[str], name: str) -> Season:
    card = named(cards.seasons, name, "season")
    if card.id not in unseen:
        raise Refusal(Problem.SEASON_TWICE, Message("parks-season-twice"))
    return card
