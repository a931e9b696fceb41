"""The four decks and the Season cards, read from data. An `effect` keeps the data's own shape."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, TypedDict, TypeVar

from companion_api.bundled import DATA
from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.tokens import SomeTokens, Tokens, WeatherKind
from companion_api.games.parks.values import CardValues
from companion_api.games.shapes import read
from companion_api.message import Message
from companion_api.problem import Problem

GEAR_COSTS = (1, 2, 3)
Card = TypeVar("Card")


class WrittenPark(TypedDict):
    id: str
    name: str
    points: int
    cost: SomeTokens


@dataclass(frozen=True, slots=True)
class Park:
    id: str
    name: str
    points: int
    cost: Tokens

    @classmethod
    def read(cls, card: WrittenPark) -> "Park":
        return cls(card["id"], card["name"], card["points"], Tokens.of(card["cost"]))

    def written(self) -> WrittenPark:
        return {"id": self.id, "name": self.name, "points": self.points, "cost": self.cost.present()}


@dataclass(frozen=True, slots=True)
class Season:
    id: str
    name: str
    weather: tuple[WeatherKind, ...]
    effect: Json


@dataclass(frozen=True, slots=True)
class Gear:
    id: str
    name: str
    cost: int
    copies: int
    effect: Json
    instant: str | None


@dataclass(frozen=True, slots=True)
class Canteen:
    id: str
    copies: int
    effect: Json = field(hash=False)


@dataclass(frozen=True, slots=True)
class Year:
    id: str
    name: str
    counts: Json
    tiers: tuple[Json, ...]


@dataclass(frozen=True, slots=True)
class Cards:
    parks: Mapping[str, Park]
    seasons: Mapping[str, Season]
    gear: Mapping[str, Gear]
    canteens: Mapping[str, Canteen]
    years: Mapping[str, Year]

    @classmethod
    def read(cls, decks: Json) -> "Cards":
        return cls(
            parks={card["id"]: Park.read(card) for card in decks["parks"]},
            seasons={card["id"]: read(Season, card) for card in decks["seasons"]},
            gear={card["id"]: read(Gear, {"instant": None, **card}) for card in decks["gear"]},
            canteens={card["id"]: read(Canteen, card) for card in decks["canteens"]},
            years={card["id"]: read(Year, card) for card in decks["years"]},
        )

    def with_park(self, park: Park) -> "Cards":
        return replace(self, parks={**self.parks, park.id: park})

    def with_gear(self, gear: Gear) -> "Cards":
        return replace(self, gear={**self.gear, gear.id: gear})


@cache
def _printed() -> str:
    return (DATA / "parks" / "cards.json").read_text(encoding="utf-8")


def decks(corrected: Mapping[str, Json]) -> Json:
    """A fresh copy of the data, with the owner's corrected Parks and Gear."""
    cards: Json = json.loads(_printed())
    for card in (*cards["parks"], *cards["gear"]):
        true = corrected.get(card["id"], {})
        card.update({key: true[key] for key in ("cost", "points") if key in true})
    return cards


@cache
def printed_names() -> frozenset[str]:
    return frozenset(card["name"] for deck in decks({}).values() for card in deck if "name" in card)


def true_values(cards: Cards, card: str, values: CardValues) -> Json:
    """The cost, and a Park's points, once `values` are laid over what the card has now."""
    if values.cost is None and values.points is None:
        raise Refusal(Problem.CARD_VALUES, Message("parks-card-values-missing"))
    if park := cards.parks.get(card):
        cost = park.cost.present() if values.cost is None else values.cost
        if isinstance(cost, int) or not any(cost.values()):
            raise Refusal(Problem.CARD_VALUES, Message("parks-park-needs-symbol"))
        points = park.points if values.points is None else values.points
        return {"cost": Tokens.of(cost).present(), "points": points}
    if card not in cards.gear:
        raise Refusal(Problem.UNKNOWN_CARD, Message("parks-unknown-park-or-gear", card=card))
    if values.points is not None or values.cost not in GEAR_COSTS:
        raise Refusal(Problem.CARD_VALUES, Message("parks-gear-values"))
    return {"cost": values.cost}


def named(
    deck: Mapping[str, Card], card: str, kind: Literal["park", "gear", "canteen", "season", "year"]
) -> Card:
    if card not in deck:
        raise Refusal(Problem.UNKNOWN_CARD, Message(f"parks-no-such-{kind}", card=card))
    return deck[card]
