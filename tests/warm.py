"""Imported by the process that forks the servers: adds the pseudo-language, and reads the catalogues."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from companion_api.api import page
from companion_api.api.games import GAMES
from companion_api.message import Message
from companion_api.words import languages
from tests.processes import ROOT
from tests.words.catalogues import product_with_pseudo_language

_kept = TemporaryDirectory()
_product = product_with_pseudo_language(Path(_kept.name))

page.WEB, languages.COMMON = _product / "web", _product / "data/words"
for _id, _game in GAMES.items():
    _folders = {part: _product / getattr(_game, part).relative_to(ROOT) for part in ("page", "words")}
    GAMES[_id] = replace(_game, **_folders)
for _language in languages.languages(*(it.words for it in GAMES.values())).all.values():
    _language.sentence(Message("log-started"))
