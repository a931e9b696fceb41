"""Corrections that say only what changed, so that they leave alone whatever the player gained meanwhile."""

from typing import cast

from companion_api.games.contract import NotNow, Refusal
from companion_api.games.parks.corrections import hand_corrections as hand
from companion_api.games.parks.corrections import kinds
from companion_api.games.parks.draft import Draft
from companion_api.games.parks.state import Player
from companion_api.games.parks.tokens import KINDS, SomeTokens, Tokens
from companion_api.message import Message
from companion_api.problem import Problem


def _not_held(player: Player) -> Refusal:
    return NotNow(Problem.NOT_HELD, Message("parks-not-held", name=player.name))


def adjust(draft: Draft, correction: kinds.Adjust) -> None:
    player = draft.state.player(correction.seat)
    tokens = player.tokens.plus(Tokens.of({kind: getattr(correction, kind) for kind in KINDS}))
    photos = player.photos + correction.photos
    if min(photos, *tokens.by_kind().values()) < 0:
        raise _not_held(player)
    if tokens != player.tokens or not correction.photos:
        hand.tokens(draft, kinds.Tokens(player.seat, cast(SomeTokens, tokens.by_kind())))
    if correction.photos:
        hand.photos(draft, kinds.Photos(player.seat, photos))


def _held(player: Player, among: str) -> list[kinds.CardHeld]:
    if among == "canteens":
        return [kinds.CardHeld(each.card.id, each.filled) for each in player.canteens]
    return [kinds.CardHeld(card.id) for card in getattr(player, among)]


def holding(draft: Draft, correction: kinds.Holding) -> None:
    """A card that is added takes the place of one that is removed."""
    player = draft.state.player(correction.seat)
    held, added = _held(player, correction.among), [correction.add] if correction.add else []
    if correction.remove and correction.remove not in held:
        raise _not_held(player)
    at = held.index(correction.remove) if correction.remove else len(held)
    held[at : at + 1] = added
    ids = tuple(card.id for card in held)
    match correction.among:
        case "parks":
            hand.parks(draft, kinds.Parks(player.seat, ids))
        case "reserved":
            hand.reserved(draft, kinds.Reserved(player.seat, ids))
        case "gear":
            hand.gear(draft, kinds.Gear(player.seat, ids))
        case "canteens":
            canteens = tuple(kinds.CanteenHeld(card.id, card.filled) for card in held)
            hand.canteens(draft, kinds.Canteens(player.seat, canteens))
