"""What the rules give, as a client would read it."""

from companion_api.api.games import GAMES
from companion_api.tables.encoding import worded
from companion_api.words.languages import languages

LANGUAGES = languages(*(each.words for each in GAMES.values()))
ENGLISH = LANGUAGES.english


def said(value, tag="en"):
    """A message as its sentence, a move or an event as its JSON, and so on through lists and objects."""
    return worded(value, LANGUAGES.all[tag])
