"""The cards and the trail as a page shows them, with or without a table."""

from collections.abc import Sequence
from dataclasses import asdict

from companion_api.games.chance import Chance
from companion_api.games.contract import Json
from companion_api.games.parks.cards import card_text, park_names, years
from companion_api.games.parks.cards.decks import Cards, Gear, Season, Year
from companion_api.games.parks.scoring import ratings
from companion_api.games.parks.trail import chores
from companion_api.games.parks.trail.sites import SEASONS, SITES, Tile, four_seasons, site_action, site_name
from companion_api.message import Message


def site_legend() -> Json:
    return {
        key: {
            "name": site_name(key),
            "english_name": site.english_name,
            "gives": site_action(key),
            "tokens": site.tokens.present(),
        }
        for key, site in SITES.items()
    }


def _names(card: Season | Gear | Year) -> Json:
    return {"name": card_text.card_name(card), "english_name": card.name}


def _season(card: Season) -> Json:
    short_name = Message("parks-season-short-name", season=card_text.card_name(card))
    return {
        **asdict(card),
        **_names(card),
        "short_name": short_name,
        "text": card_text.effect_text(card.effect),
    }


def season_cards(cards: Cards) -> list[Json]:
    return [_season(card) for card in cards.seasons.values()]


def season_fields(card: Season | None) -> Json:
    return {
        "season_card": card and card.id,
        "season_name": card and card_text.card_name(card),
        "season_effect": card and card_text.effect_text(card.effect),
        "weather_pattern": card.weather if card else [],
    }


def gear_face(gear: Gear) -> Json:
    title, text = card_text.gear_title(gear), card_text.gear_text(gear)
    return {"id": gear.id, **_names(gear), "title": title, "cost": gear.cost, "text": text}


def catalogue(cards: Cards) -> Json:
    return {
        "parks": [park.written() for park in cards.parks.values()],
        "park_spelling": park_names.SPELLING,
        "seasons": season_cards(cards),
        "gear": [{**asdict(gear), **gear_face(gear)} for gear in cards.gear.values()],
        "canteens": [
            {**asdict(card), "text": card_text.canteen_text(card)} for card in cards.canteens.values()
        ],
        "years": [
            {
                **asdict(year),
                **_names(year),
                "text": years.year_text(year),
                "counted": years.counted_thing(year),
                "lacks": years.lacking_input(year),
            }
            for year in cards.years.values()
        ],
        "sites": site_legend(),
        "ratings": ratings.bands(),
    }


def seasons_shown(seasons: Sequence[tuple[Season | None, Sequence[Tile]]], players: int) -> list[Json]:
    return [
        {
            "season": season,
            **season_fields(card),
            "trail": tiles,
            "season_end": chores.season_end(solo=players == 1, last=season == SEASONS),
        }
        for season, (card, tiles) in enumerate(seasons, 1)
    ]


def laid_out(cards: Cards, players: int, chance: Chance) -> Json:
    """All four Seasons, for players who want no table."""
    seasons = seasons_shown(four_seasons(chance, cards, players), players)
    return {"seasons": seasons, "sites": site_legend(), "first_game": chores.first_game(players)}
