"""The games that this server offers."""

from companion_api.api.parks import PARKS
from companion_api.api.trek12 import TREK12

GAMES = {each.game.id: each for each in (PARKS, TREK12)}
