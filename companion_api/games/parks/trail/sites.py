"""The Sites, how they are shuffled into a trail, and the weather on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from companion_api.games.chance import Chance
from companion_api.games.parks.cards.decks import Cards, Season
from companion_api.games.parks.tokens import BOX, NOTHING, ONE, Tokens, WeatherKind
from companion_api.games.shapes import About
from companion_api.message import Message

SEASONS = 4
MOST_PLAYERS = 5
LARGE_PARTY = 4  # from this many players: the Waterfall, and a second Gear discount


SiteId = Literal[
    "forest", "mountain", "valley", "ocean", "vista", "waterfall", "wildlife", "lodge", "lookout", "river"
]


@dataclass(frozen=True, slots=True)
class Site:
    english_name: str
    tokens: Tokens = NOTHING


SITES: dict[SiteId, Site] = {
    "forest": Site("Forest", Tokens(forest=1)),
    "mountain": Site("Mountain", Tokens(mountain=1)),
    "valley": Site("Valley", Tokens(sun=2)),
    "ocean": Site("Ocean", Tokens(water=2)),
    "vista": Site("Vista"),
    "waterfall": Site("Waterfall", Tokens(sun=1, water=1)),
    "wildlife": Site("Wildlife"),
    "lodge": Site("Lodge"),
    "lookout": Site("Lookout"),
    "river": Site("River"),
}
ADVANCED: tuple[SiteId, ...] = ("wildlife", "lodge", "lookout", "river")


@dataclass(frozen=True, slots=True)
class Tile:
    site: SiteId
    weather: Annotated[WeatherKind | None, About("Null once taken.")]


def site_name(site: SiteId) -> Message:
    return Message(f"parks-site-name-{site}")


def site_action(site: SiteId) -> Message:
    tokens = SITES[site].tokens
    return (
        Message("parks-site-gain", tokens=tokens.amounts())
        if tokens.total
        else Message(f"parks-site-action-{site}")
    )


def without_weather(sites: Iterable[SiteId]) -> tuple[Tile, ...]:
    return tuple(Tile(site, None) for site in sites)


def basic_sites(players: int) -> tuple[SiteId, ...]:
    basic: tuple[SiteId, ...] = ("forest", "mountain", "valley", "ocean", "vista")
    return (*basic, "waterfall") if players >= LARGE_PARTY else basic


def shuffled_sites(chance: Chance, season: int, kept: Sequence[SiteId]) -> list[SiteId]:
    """The Sites kept so far and one more advanced Site."""
    added = next(site for site in chance.shuffled("advanced", ADVANCED) if site not in kept)
    return chance.shuffled(f"trail/{season}", sorted([*kept, added]))


def next_sites(kept: Sequence[SiteId], laid: Sequence[str]) -> list[SiteId]:
    """What the next tile can be, when the players shuffle."""
    added = any(site not in kept for site in laid)
    return [site for site in SITES if site not in laid and (site in kept or (site in ADVANCED and not added))]


def drawn_season(chance: Chance, cards: Cards, past: Sequence[str]) -> Season:
    return next(card for card in chance.shuffled("seasons", cards.seasons.values()) if card.id not in past)


def with_weather(sites: Sequence[SiteId], pattern: Sequence[WeatherKind], supply: Tokens = BOX) -> list[Tile]:
    """The pattern repeats from Site 2, as far as the supply goes."""
    trail = [Tile(sites[0], None)]
    for index, site in enumerate(sites[1:]):
        kind = pattern[index % len(pattern)]
        trail.append(Tile(site, kind if supply.held(kind) else None))
        supply = supply.beyond(ONE[kind])
    return trail


def four_seasons(chance: Chance, cards: Cards, players: int) -> list[tuple[Season, list[Tile]]]:
    seasons: list[tuple[Season, list[Tile]]] = []
    sites: Sequence[SiteId] = basic_sites(players)
    for season in range(1, SEASONS + 1):
        sites = shuffled_sites(chance, season, sites)
        card = drawn_season(chance, cards, [past.id for past, _ in seasons])
        seasons.append((card, with_weather(sites, card.weather)))
    return seasons
