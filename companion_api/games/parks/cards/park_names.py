"""Finding a Park by its name as people type it."""

import difflib
import re
import unicodedata

from companion_api.games.contract import Refusal
from companion_api.games.parks.cards.decks import Cards, Park
from companion_api.message import Message
from companion_api.problem import Problem

_SHORT_FORMS = {
    "saint": "st",
    **dict.fromkeys(("mt", "mts", "mtn", "mtns", "mountain", "mountains"), "mount"),
}
_FILLER = {"national", "natl", "nat", "park", "parks", "np", "preserve", "and", "of", "the"}
_SUGGESTIONS = 4


def _plain(name: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", re.sub(r"['’\u02bb]|\bn\. ?p\b", "", letters.casefold()))
    return "".join(_SHORT_FORMS.get(word, word) for word in words if word not in _FILLER)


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
