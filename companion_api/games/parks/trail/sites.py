"""The Sites, how they are shuffled into a trail, and the weather on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion_api.games.chance import Chance
from companion_api.games.contract import Json
from companion_api.games.parks.cards.decks import Cards, Season
from companion_api.games.parks.tokens import BOX, NOTHING, ONE, Tokens

SEASONS = 4
MOST_PLAYERS = 5
LARGE_PARTY = 4  # from this many players: the Waterfall, and a second Gear discount


@dataclass(frozen=True, slots=True)
class Site:
    name: str
    gives: str
    tokens: Tokens = NOTHING


SITES = {
    "forest": Site("Forest", "Gain 1 forest", Tokens(forest=1)),
    "mountain": Site("Mountain", "Gain 1 mountain", Tokens(mountain=1)),
    "valley": Site("Valley", "Gain 2 sun", Tokens(sun=2)),
    "ocean": Site("Ocean", "Gain 2 water", Tokens(water=2)),
    "vista": Site("Vista", "Draw a Canteen, or pay for a Photo and take the Camera"),
    "waterfall": Site("Waterfall", "Gain 1 sun and 1 water", Tokens(sun=1, water=1)),
    "wildlife": Site("Wildlife", "Pay any 1 token for 1 wildlife"),
    "lodge": Site("Lodge", "Swap 1 token for 1, once or twice (never wildlife)"),
    "lookout": Site("Lookout", "Reserve a Park, visit a Park or buy Gear"),
    "river": Site("River", "Pay 1 water to copy another Site that has a Hiker"),
}
ADVANCED = ("wildlife", "lodge", "lookout", "river")


@dataclass(frozen=True, slots=True)
class Tile:
    site: str
    weather: str | None = None


def written(trail: Iterable[Tile]) -> list[Json]:
    return [{"site": tile.site, "weather": tile.weather} for tile in trail]


def basic_sites(players: int) -> tuple[str, ...]:
    basic = ("forest", "mountain", "valley", "ocean", "vista")
    return (*basic, "waterfall") if players >= LARGE_PARTY else basic


def shuffled_sites(chance: Chance, season: int, kept: Sequence[str]) -> list[str]:
    """The Sites kept so far and one more advanced Site."""
    added = next(site for site in chance.shuffled("advanced", ADVANCED) if site not in kept)
    return chance.shuffled(f"trail/{season}", sorted([*kept, added]))


def next_sites(kept: Sequence[str], laid: Sequence[str]) -> list[str]:
    """What the next tile can be, when the players shuffle."""
    added = any(site not in kept for site in laid)
    return [site for site in SITES if site not in laid and (site in kept or (site in ADVANCED and not added))]


def drawn_season(chance: Chance, cards: Cards, past: Sequence[str]) -> Season:
    return next(card for card in chance.shuffled("seasons", cards.seasons.values()) if card.id not in past)


def with_weather(sites: Sequence[str], pattern: Sequence[str], supply: Tokens = BOX) -> list[Tile]:
    """The pattern repeats from Site 2, as far as the supply goes."""
    trail = [Tile(sites[0])]
    for index, site in enumerate(sites[1:]):
        kind = pattern[index % len(pattern)]
        trail.append(Tile(site, kind if supply.held(kind) else None))
        supply = supply.beyond(ONE[kind])
    return trail


def four_seasons(chance: Chance, cards: Cards, players: int) -> list[tuple[Season, list[Tile]]]:
    seasons: list[tuple[Season, list[Tile]]] = []
    sites: Sequence[str] = basic_sites(players)
    for season in range(1, SEASONS + 1):
        sites = shuffled_sites(chance, season, sites)
        card = drawn_season(chance, cards, [past.id for past, _ in seasons])
        seasons.append((card, with_weather(sites, card.weather)))
    return seasons
