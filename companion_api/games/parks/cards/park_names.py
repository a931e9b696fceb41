"""Finding a Park by its name as people type it."""

import difflib
import re
import unicodedata

from companion_api.games.contract import Refusal
from companion_api.games.parks.cards.decks import Cards, Park
from companion_api.message import Message
from companion_api.problem import Problem

_FILLERS = ("national", "natl", "nat", "park", "parks", "np", "preserve", "and", "of", "the")
# The page is sent these and applies them too, so each pattern must mean the same in JavaScript.
_REWRITES = (
    ("['’\u02bb]|\\bn\\. ?p\\b", ""),
    ("[^a-z0-9]+", " "),
    (r"\bsaint\b", "st"),
    (r"\b(mt|mts|mtn|mtns|mountain|mountains)\b", "mount"),
    (rf"\b({'|'.join(_FILLERS)})\b", ""),
    (" ", ""),
)
SPELLING = {"rewrites": [{"pattern": old, "to": new} for old, new in _REWRITES], "fillers": list(_FILLERS)}
_SUGGESTIONS = 4


def _plain(name: str) -> str:
    text = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)).casefold()
    for old, new in _REWRITES:
        text = re.sub(old, new, text, flags=re.ASCII)
    return text


def find_park(cards: Cards, typed: str) -> Park:
    """Part of a name is only ever a suggestion: "Glacier" is a real park, and it is not Glacier Bay."""
    typed = typed.strip()
    if typed in cards.parks:
        return cards.parks[typed]
    wanted = _plain(typed)
    by_name = {_plain(park.name): park for park in cards.parks.values()}
    if wanted in by_name:
        return by_name[wanted]
    versions = [park.name for park in by_name.values() if _plain(park.name.partition("(")[0]) == wanted]
    if versions:
        raise Refusal(Problem.AMBIGUOUS_PARK, Message("parks-ambiguous-park", typed=typed, parks=versions))
    containing = [name for name in by_name if wanted and wanted in name]
    close = difflib.get_close_matches(wanted, by_name, _SUGGESTIONS, cutoff=0.6)
    names = [by_name[name].name for name in dict.fromkeys([*containing, *close])][:_SUGGESTIONS]
    if names:
        raise Refusal(Problem.UNKNOWN_PARK, Message("parks-unknown-park-like", typed=typed, parks=names))
    raise Refusal(Problem.UNKNOWN_PARK, Message("parks-unknown-park", typed=typed))
