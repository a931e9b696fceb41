"""The name of each card, and what it does, as messages."""

from collections.abc import Callable

from companion_api.games.contract import Json
from companion_api.games.parks.cards.decks import Canteen, Gear, Park, Season, Year, printed_names
from companion_api.games.parks.tokens import ONE, Tokens, token_name
from companion_api.games.parks.trail.sites import site_name
from companion_api.message import Message, Text


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-").replace("_", "-")


def card_name(card: Season | Gear | Year) -> Text:
    """A table has its own copy of the cards, and one that the box lacks keeps the name it has there."""
    return Message(f"parks-card-name-{_slug(card.name)}") if card.name in printed_names() else card.name


def _amounts(counts: Json) -> list[Message]:
    return Tokens.of(counts).amounts()


def _on_gain(effect: Json) -> Message:
    bonus = ONE[effect["bonus"]].amounts()
    if effect["on_gain"] == "canteen":
        return Message("parks-effect-on-canteen", bonus=bonus)
    return Message("parks-effect-on-gain", kind=token_name(effect["on_gain"]), bonus=bonus)


_EFFECTS: dict[str, Callable[[Json], Message]] = {
    "park_discount": lambda e: Message("parks-effect-park-discount", tokens=_amounts(e["park_discount"])),
    "gear_discount": lambda e: Message(
        "parks-effect-gear-discount", tokens=Tokens(sun=e["gear_discount"]).amounts()
    ),
    "on_gain": _on_gain,
    "on_parks": lambda e: Message("parks-effect-on-parks", tokens=ONE[e["on_parks"]].amounts()),
    "pay": lambda e: Message(
        "parks-effect-stand-in", kind=token_name(e["pay"]), symbol=token_name(e["in_place_of"])
    ),
    "instead": lambda e: Message(
        "parks-effect-instead", site=site_name(e["at"]), tokens=_amounts(e["instead"])
    ),
    "also": lambda e: Message(f"parks-effect-also-{_slug(e['also'])}", site=site_name(e["at"])),
    "second_visit": lambda e: Message("parks-effect-second-visit"),
    "revisit": lambda e: Message("parks-effect-revisit"),
}


def effect_text(effect: Json, instant: str | None = None) -> Message:
    sentences = [sentence(effect) for kind, sentence in _EFFECTS.items() if kind in effect]
    if instant:
        sentences.append(Message(f"parks-effect-instant-{_slug(instant)}"))
    return Message("parks-sentences", sentences=sentences)


def gear_text(gear: Gear) -> Message:
    return effect_text(gear.effect, gear.instant)


def gear_title(gear: Gear) -> Text:
    """Tells apart the cards that share a name."""
    effect = gear.effect
    if "at" in effect:
        details = [site_name(effect["at"])]
    elif "in_place_of" in effect:
        details = [token_name(effect["in_place_of"])]
    else:
        details = [token_name(kind) for kind in effect.get("park_discount", ())]
    return Message("parks-gear-title", gear=card_name(gear), details=details) if details else card_name(gear)


def canteen_text(canteen: Canteen) -> Message:
    if "gain" in canteen.effect:
        return Message("parks-canteen-gain", tokens=_amounts(canteen.effect["gain"]))
    actions = [Message(f"parks-canteen-action-{_slug(action)}") for action in canteen.effect["one_of"]]
    return Message("parks-canteen-one-of", actions=actions)


def park_title(park: Park) -> Message:
    return Message("parks-park-title", park=park.name, points=park.points)
