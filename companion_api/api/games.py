"""The games that this server offers."""

from companion_api.api.trek12 import TREK12

GAMES = {each.game.id: each for each in (TREK12,)}
