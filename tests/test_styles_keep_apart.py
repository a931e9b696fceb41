"""A style sheet stays loaded once its screen has been shown, so it must not restyle another folder's."""

import re
from collections import defaultdict

from companion_api.bundled import WEB

CLASS = re.compile(r"\.([a-z][\w-]*)")


def selectors(path):
    text = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    heads = [head for head in re.findall(r"([^{}]+)\{", text) if not head.strip().startswith("@")]
    return [selector.strip() for head in heads for selector in re.split(r",(?![^()]*\))", head)]


def test_a_class_that_one_folder_styles_by_itself_is_not_styled_by_another():
    alone, named = defaultdict(set), defaultdict(set)
    for path in WEB.rglob("*.css"):
        folder = path.relative_to(WEB).parts[0]
        for selector in selectors(path):
            classes = set(CLASS.findall(selector))
            named[folder] |= classes
            alone[folder] |= classes if len(classes) == 1 else set()
    shared = named.pop("style")
    assert len(alone["parks"]) > 20
    clashes = {
        (name, owner, other)
        for owner in named
        for other in named.keys() - {owner}
        for name in (alone[owner] & named[other]) - shared
    }
    assert not clashes, str(sorted(clashes))
