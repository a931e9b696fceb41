"""Every screen that a test looks at is also read in two other languages, and then put back.

The pseudo-language shows any text that came from no catalogue, or did not follow the switch.
German, which runs longest, shows what does not fit on the smallest phone.
"""

import os
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from companion_api.storage.database import FILE_NAME
from tests.words.catalogues import LETTERS, PSEUDO, untranslated

TEXTS = (Path(__file__).parent / "texts.js").read_text(encoding="utf-8")
LAYOUT = (Path(__file__).parent / "layout.js").read_text(encoding="utf-8")
SPEAK = "tag => import('/web/core/words.js').then((words) => words.speak(tag))"
PATIENCE = int(os.environ.get("PATIENCE", "15"))  # seconds for the server's own words to follow
PSEUDO_WORD = re.compile("[{}]{{2}}".format("".join(map(chr, LETTERS.values()))))
# Table codes, addresses and the names of files and formats.
NOT_WORDS = re.compile(r"\b[A-Z0-9]{6}\b|\b[A-Z]{3,4}\b|\S*\w[./]\w\S*|Table Companion|Board Game Stats")


def _spoken(page, tag, faults):
    """Switches the language, and gives the faults that are still in the texts once they have had time."""
    page.evaluate(SPEAK, tag)
    give_up = time.monotonic() + PATIENCE
    while (found := [text for text in page.evaluate(TEXTS) if faults(text)]) and time.monotonic() < give_up:
        page.wait_for_timeout(30)
    return found


def _typed_names(phone):
    """Those of players and mountains: what this phone has typed, and what the server holds."""
    query = """SELECT name FROM plays UNION SELECT name FROM aliases UNION SELECT name FROM records
               UNION SELECT board_name FROM board_scores UNION SELECT body ->> 'name' FROM documents"""
    with closing(sqlite3.connect(phone.site.data / FILE_NAME)) as database:
        stored = [name for (name,) in database.execute(query)]
    # As they stand in a text whose codes and addresses are gone.
    names = [NOT_WORDS.sub(" ", name) for name in (*stored, *phone.typed) if name]
    return [name for name in names if name.strip()]


def in_other_words(phone, name):
    page, names = phone.page, _typed_names(phone)
    own = page.evaluate("document.documentElement.lang")
    english = _spoken(page, PSEUDO, lambda text: untranslated(NOT_WORDS.sub(" ", text), names))
    problems = [f"not translated: {text}" for text in english]
    if phone.width == 320:
        problems += [f"not in German: {text}" for text in _spoken(page, "de", PSEUDO_WORD.search)]
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-320-german.png")
        problems += [f"in German: {problem}" for problem in page.evaluate(LAYOUT)]
        # German cannot be told from English by its letters, so the way back is through the pseudo-language.
        _spoken(
            page, PSEUDO, lambda text: untranslated(NOT_WORDS.sub(" ", text), names) and text not in english
        )
    return problems + [f"did not change back: {text}" for text in _spoken(page, own, PSEUDO_WORD.search)]
