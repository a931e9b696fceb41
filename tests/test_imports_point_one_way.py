"""server and pocket → api → words and tables → games and storage."""

import ast
import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).resolve().parents[1] / "companion_api"
CONSTANTS = {"bundled", "limits", "message", "problem"}
BELOW = {
    "server": {"api", "words", "tables", "games", "storage"},
    "pocket": {"api", "words", "tables", "games", "storage"},
    "api": {"words", "tables", "games", "storage"},
    "tables": {"games", "storage"},
    "words": set(),
    "games": set(),
    "storage": set(),
}
# Listed by what is allowed, so that a new way to the clock, to chance or to the outside is noticed too.
PURE = {
    *("collections", "contextlib", "dataclasses", "difflib", "enum", "functools", "hashlib", "hmac"),
    *("itertools", "json", "math", "operator", "re", "struct", "types", "typing", "unicodedata", "zlib"),
    "cattrs",
    "contextvars",
}
GAMES = sorted(path.parent.name for path in PACKAGE.glob("games/*/__init__.py"))


def sources(layer):
    paths = sorted((PACKAGE / layer).rglob("*.py"))
    assert paths
    return {path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def imports(layer):
    """(file, the parts of an imported name)."""
    for file, source in sources(layer).items():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{file}: a relative import would get past this test"
                yield from ((file, [*node.module.split("."), alias.name]) for alias in node.names)


@pytest.mark.parametrize("layer", BELOW)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = BELOW[layer] | CONSTANTS | {layer}
    assert [it for it in imports(layer) if it[1][0] == PACKAGE.name and it[1][1] not in allowed] == []


def test_the_rules_have_no_flask_sqlite_clock_or_randomness():
    assert [it for it in imports("games") if it[1][0] not in PURE | {PACKAGE.name}] == []


@pytest.mark.parametrize("layer", ["tables", "storage"])
def test_the_layers_for_any_game_name_none(layer):
    assert "trek12" in GAMES
    named = re.compile("|".join(game.rstrip("0123456789") for game in GAMES), re.IGNORECASE)
    assert [file for file, source in sources(layer).items() if named.search(source)] == []
