"""The languages that have catalogues, and which of them a reader gets."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from companion_api.bundled import DATA
from companion_api.words.language import Language

COMMON = DATA / "words"
ENGLISH = "en"


class Languages:
    def __init__(self, folders: tuple[Path, ...]) -> None:
        """Each of `folders` holds a folder of catalogues for each language. The first names the languages."""
        about = {
            path.parent.name: json.loads(path.read_bytes())
            for path in sorted(folders[0].glob("*/language.json"))
        }
        self.english = Language(ENGLISH, **about.pop(ENGLISH), folders=folders)
        others = [Language(tag, **it, folders=folders, fallback=self.english) for tag, it in about.items()]
        self.all = {language.tag.lower(): language for language in (self.english, *others)}

    def pick(self, wanted: Iterable[str]) -> Language:
        """The first of the tags that is spoken here, whatever its region; otherwise English."""
        for tag in map(str.lower, wanted):
            if found := self.all.get(tag) or self.all.get(tag.partition("-")[0]):
                return found
        return self.english


@cache
def languages(*of_games: Path) -> Languages:
    """Shared by every app in the process, since reading the catalogues is slow."""
    return Languages((COMMON, *of_games))
