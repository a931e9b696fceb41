"""The four decks and the Season cards, read from data. An `effect` keeps the data's own shape."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TypeVar

from companion_api.bundled import DATA
from companion_api.games.contract import Json, Refusal
from companion_api.games.parks.tokens import Tokens

GEAR_COSTS = (1, 2, 3)
Card = TypeVar("Card")


@dataclass(frozen=True, slots=True)
class Park:
    id: str
    name: str
    points: int
    cost: Tokens

    @classmethod
    def read(cls, card: Json) -> "Park":
        return cls(card["id"], card["name"], card["points"], Tokens.of(card["cost"]))

    def written(self) -> Json:
        return {"id": self.id, "name": self.name, "points": self.points, "cost": self.cost.present()}


@dataclass(frozen=True, slots=True)
class Season:
    id: str
    name: str
    weather: list[str]
    effect: Json


@dataclass(frozen=True, slots=True)
class Gear:
    id: str
    name: str
    cost: int
    copies: int
    effect: Json
    instant: str | None = None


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
    tiers: list[Json]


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
            seasons={card["id"]: Season(**card) for card in decks["seasons"]},
            gear={card["id"]: Gear(**card) for card in decks["gear"]},
            canteens={card["id"]: Canteen(**card) for card in decks["canteens"]},
            years={card["id"]: Year(**card) for card in decks["years"]},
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


def true_values(cards: Cards, card: str, values: Json) -> Json:
    """The cost, and a Park's points, once `values` are laid over what the card has now."""
    if "cost" not in values and "points" not in values:
        raise Refusal("card-values", "Give the card's true cost, its true points, or both.")
    if park := cards.parks.get(card):
        cost = values.get("cost", park.cost.present())
        if not isinstance(cost, dict) or not any(cost.values()):
            raise Refusal("card-values", 'A Park costs at least one symbol, such as {"forest": 2}.')
        return {"cost": Tokens.of(cost).present(), "points": values.get("points", park.points)}
    if card not in cards.gear:
        raise Refusal("unknown-card", f"No Park or Gear card has the id “{card}”.")
    if "points" in values or values["cost"] not in GEAR_COSTS:
        raise Refusal("card-values", "Gear has a cost of 1, 2 or 3, and no points.")
    return {"cost": values["cost"]}


def named(deck: Mapping[str, Card], card: str, noun: str) -> Card:
    if card not in deck:
        raise Refusal("unknown-card", f"No {noun} has the id “{card}”.")
    return deck[card]
