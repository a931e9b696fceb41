"""The cards and the trail as a page shows them, with or without a table."""

from dataclasses import asdict

from companion_api.games.chance import Chance
from companion_api.games.contract import Json
from companion_api.games.parks.cards import card_text, years
from companion_api.games.parks.cards.decks import Cards, Gear, Season
from companion_api.games.parks.trail import chores
from companion_api.games.parks.trail import sites as trail
from companion_api.games.parks.trail.sites import SEASONS, SITES


def site_legend() -> Json:
    return {
        key: {"name": site.name, "gives": site.gives, "tokens": site.tokens.present()}
        for key, site in SITES.items()
    }


def season_fields(card: Season | None) -> Json:
    return {
        "season_card": card and card.id,
        "season_name": card and card.name,
        "season_effect": card and card_text.effect_text(card.effect),
        "weather_pattern": card.weather if card else [],
    }


def gear_face(gear: Gear) -> Json:
    title, text = card_text.gear_title(gear), card_text.gear_text(gear)
    return {"id": gear.id, "name": gear.name, "title": title, "cost": gear.cost, "text": text}


def catalogue(cards: Cards) -> Json:
    return {
        "parks": [park.written() for park in cards.parks.values()],
        "seasons": [
            {**asdict(card), "text": card_text.effect_text(card.effect)} for card in cards.seasons.values()
        ],
        "gear": [{**asdict(gear), **gear_face(gear)} for gear in cards.gear.values()],
        "canteens": [
            {**asdict(card), "text": card_text.canteen_text(card)} for card in cards.canteens.values()
        ],
        "years": [
            {
                **asdict(year),
                "text": years.year_text(year),
                "counted": years.counted_thing(year),
                "lacks": years.lacking_input(year),
            }
            for year in cards.years.values()
        ],
        "sites": site_legend(),
    }


def laid_out(cards: Cards, players: int, chance: Chance) -> Json:
    """All four Seasons, for players who want no table."""
    seasons = [
        {
            "season": season,
            **season_fields(card),
            "trail": trail.written(tiles),
            "season_end": chores.season_end(solo=players == 1, last=season == SEASONS),
        }
        for season, (card, tiles) in enumerate(trail.four_seasons(chance, cards, players), 1)
    ]
    return {"seasons": seasons, "sites": site_legend(), "first_game": chores.first_game(players)}
