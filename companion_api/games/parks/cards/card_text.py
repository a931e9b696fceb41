"""Cards in words."""

from collections.abc import Callable

from companion_api.games.contract import Json
from companion_api.games.parks.cards.decks import Canteen, Gear, Park
from companion_api.games.parks.tokens import Tokens
from companion_api.games.parks.trail.sites import SITES
from companion_api.games.wording import counted, listed

_ACTIONS = {
    "swap": "swap 1 token for 1, once or twice",
    "trade_for_wildlife": "pay 1 token for 1 wildlife",
    "reserve": "reserve a Park",
    "free_fill": "fill a Canteen with water from the supply",
    "photo": "pay for a Photo",
    "draw_canteen": "draw a Canteen",
}


def _tokens(counts: Json) -> str:
    return Tokens.of(counts).words()


def _on_gain(effect: Json) -> str:
    gained = "a Canteen" if effect["on_gain"] == "canteen" else effect["on_gain"]
    return f"Once a turn, gaining {gained} also gives 1 {effect['bonus']}."


_EFFECTS: dict[str, Callable[[Json], str]] = {
    "park_discount": lambda e: f"Parks cost {_tokens(e['park_discount'])} less.",
    "gear_discount": lambda e: f"Gear costs {e['gear_discount']} sun less.",
    "on_gain": _on_gain,
    "on_parks": lambda e: f"Put 1 {e['on_parks']} on each face-up Park, for whoever visits or reserves it.",
    "pay": lambda e: f"On Parks, {e['pay']} may pay for {e['in_place_of']}.",
    "instead": lambda e: f"At the {SITES[e['at']].name}, you may take {_tokens(e['instead'])} instead.",
    "also": lambda e: f"At the {SITES[e['at']].name}, you may also {_ACTIONS[e['also']]}.",
    "second_visit": lambda e: "After visiting a Park, you may visit one more.",
    "revisit": lambda e: "In place of moving, put out your Campfire to visit a Hiker's Site again.",
}


def effect_text(effect: Json) -> str:
    return " ".join(words(effect) for kind, words in _EFFECTS.items() if kind in effect)


def gear_text(gear: Gear) -> str:
    instant = (
        f" When you buy it, {'you may ' * (gear.instant == 'photo')}{_ACTIONS[gear.instant]}."
        if gear.instant
        else ""
    )
    return effect_text(gear.effect) + instant


def gear_title(gear: Gear) -> str:
    """Tells apart the cards that share a name."""
    effect = gear.effect
    if "at" in effect:
        return f"{gear.name} ({SITES[effect['at']].name})"
    detail = effect.get("in_place_of") or listed(effect.get("park_discount", ()))
    return f"{gear.name} ({detail})" if detail else gear.name


def canteen_text(canteen: Canteen) -> str:
    if "gain" in canteen.effect:
        return f"gain {_tokens(canteen.effect['gain'])}"
    return listed((_ACTIONS[action] for action in canteen.effect["one_of"]), "or")


def park_title(park: Park) -> str:
    return f"{park.name} ({counted(park.points, 'point')})"
