"""Every message exists in every language with the same placeholders, and none is unused."""

import re
from collections import Counter
from functools import cache

import pytest
from fluent.syntax import ast

from tests.processes import ROOT
from tests.words.catalogues import TAGS, entries, files, messages, nodes

SOURCES = {"data": ("companion_api", "*.py"), "web": ("web", "*.js")}
ASKED = {"data": r'\bMessage\(\s*"([\w-]+)"', "web": r'\b(?:t|rich)\(\s*"([\w-]+)"'}
sides = pytest.mark.parametrize("side", SOURCES)


@cache
def sources(side):
    folder, pattern = SOURCES[side]
    paths = [path for path in (ROOT / folder).rglob(pattern) if "vendor" not in path.parts]
    return {path: path.read_text(encoding="utf-8") for path in paths}


def placeholders(message, known):
    """Attributes are left out: they are one language's own forms."""
    own = {it.id.name for it in nodes(message.value, ast.VariableReference)}
    return own.union(
        *(placeholders(known[it.id.name], known) for it in nodes(message.value, ast.MessageReference))
    )


def test_the_three_languages_are_there():
    assert {"en", "fr", "de"} <= set(TAGS)


@sides
@pytest.mark.parametrize("tag", TAGS)
def test_each_catalogue_is_sound_and_no_id_comes_twice(side, tag):
    everything = [(path, it) for path in files(side, tag) for it in entries(path)]
    assert [(path.name, it.content) for path, it in everything if isinstance(it, ast.Junk)] == []
    ids = Counter(it.id.name for _, it in everything if isinstance(it, ast.Message))
    assert len(ids) > 100
    assert [name for name, count in ids.items() if count > 1] == []


@sides
@pytest.mark.parametrize("tag", [tag for tag in TAGS if tag != "en"])
def test_every_message_is_in_the_same_file_with_the_same_placeholders(side, tag):
    def listed(language):
        known = messages(side, language)
        return {
            (f"{path.parents[2].name}/{path.name}", it.id.name, *sorted(placeholders(it, known)))
            for path in files(side, language)
            for it in entries(path)
            if isinstance(it, ast.Message)
        }

    assert listed(tag) ^ listed("en") == set()


@sides
def test_no_message_is_unused(side):
    code = "\n".join(sources(side).values())
    named = set(re.findall(r"""["'`]([a-z0-9-]+)["'`]""", code))
    # An id that is put together begins with at least a word and a hyphen of its own.
    stems = tuple(set(re.findall(r"""["`]((?:[a-z0-9]+-){2,}|problem-)\$?\{""", code)))
    for tag in TAGS:
        named |= {it.id.name for it in nodes(list(messages(side, tag).values()), ast.MessageReference)}
    assert [name for name in messages(side, "en") if name not in named and not name.startswith(stems)] == []


@sides
def test_every_message_that_the_code_names_exists(side):
    asked = {name for source in sources(side).values() for name in re.findall(ASKED[side], source)}
    assert len(asked) > 100
    assert asked - messages(side, "en").keys() == set()


def imported_by(path, seen):
    seen.add(path)
    for name in re.findall(
        r'^(?:import|export) [^;]*?"(\.[^"]+)";', sources("web").get(path, ""), re.MULTILINE
    ):
        if (other := (path.parent / name).resolve()) not in seen:
            imported_by(other, seen)
    return seen


def test_a_module_has_its_words_whichever_screen_was_opened_first():
    """Its catalogue is loaded by itself, by what it imports, or by every module that imports it."""
    closures = {path: imported_by(path, set()) for path in sources("web")}
    roots = set(closures) - {other for path, closure in closures.items() for other in closure - {path}}
    lacking = set()
    for root in roots:
        code = "\n".join(
            sources("web").get(path, "") for path in closures[root] | closures[ROOT / "web/main.js"]
        )
        names = [("core", "page"), *re.findall(r'loadWords\("(\w+)/([\w-]+)"\)', code)]
        loaded = [entries(ROOT / "web" / folder / "words/en" / f"{name}.ftl") for folder, name in names]
        known = {it.id.name for body in loaded for it in body if isinstance(it, ast.Message)}
        lacking |= {(root.name, name) for name in re.findall(ASKED["web"], code) if name not in known}
    assert len(roots) > 10
    assert lacking == set()
