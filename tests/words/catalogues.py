"""The product's catalogues as syntax trees, and a pseudo-language made from the English ones."""

import json
import re
import shutil
import string
from functools import cache

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

from tests.processes import ROOT

PSEUDO = "eo"  # any tag will do, since its locale is named in its own file
# Letters that are no other text's, and that have a capital and a small form of about the usual width.
LETTERS = str.maketrans(string.ascii_letters, "αбϲδεϕϱђιјκλмηοπϙрѕτυνωχγζ" + "ΑБϹΔΕΦΓЂΙЈΚΛМΗΟΠϘРЅΤΥΝΩΧΨΖ")
TAGS = sorted(path.parent.name for path in ROOT.glob("data/words/*/language.json"))


def files(side, tag, root=ROOT):
    """`side` is "data" for the server's, or "web" for the page's."""
    return sorted((root / side).glob(f"**/words/{tag}/*.ftl"))


@cache
def entries(path):
    return parse(path.read_text(encoding="utf-8"), with_spans=False).body


def messages(side, tag):
    return {
        it.id.name: it for path in files(side, tag) for it in entries(path) if isinstance(it, ast.Message)
    }


def nodes(tree, kind):
    found = []

    class Collector(Visitor):
        def generic_visit(self, node):
            if isinstance(node, kind):
                found.append(node)
            super().generic_visit(node)

    Collector().visit(tree)
    return found


def product_with_pseudo_language(folder):
    """A copy of the product to which a language is added as docs/words.md says: catalogues, and no code."""
    for part in ("companion_api", "data", "web"):
        shutil.copytree(ROOT / part, folder / part)
    for path in [*files("data", "en", folder), *files("web", "en", folder)]:
        catalogue = parse(path.read_text(encoding="utf-8"))
        for text in nodes(catalogue, ast.TextElement):
            text.value = text.value.translate(LETTERS)
        (path.parents[1] / PSEUDO).mkdir(exist_ok=True)
        (path.parents[1] / PSEUDO / path.name).write_text(serialize(catalogue), encoding="utf-8")
    # Greek, so that the library's own "and" is not in Latin letters either.
    about = {"name": "Pseudo".translate(LETTERS), "locale": "el"}
    (folder / "data/words" / PSEUDO / "language.json").write_text(json.dumps(about))
    return folder


@cache
def _proper_names():
    cards = json.loads((ROOT / "data/parks/cards.json").read_bytes())
    sheets = json.loads((ROOT / "data/trek12/sheets.json").read_bytes())
    return ("PARKS", "Trek 12", "Max", "Coach", *(it["name"] for it in (*cards["parks"], *sheets.values())))


def untranslated(text, names=()):
    """The words of a text in the pseudo-language that came from no catalogue, and are nobody's name."""
    for name in sorted((*_proper_names(), *names), key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall(r"\b[A-Za-z]{2,}\b", text)
