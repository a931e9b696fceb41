import re

from companion_api.api.page import without_comments
from companion_api.bundled import WEB


def test_only_comments_on_lines_of_their_own_are_dropped_and_lines_keep_their_numbers():
    kept = [b'const url = "http://a"; // why', b"/** @type {A} */ let a; /* b */", b"const glob = `/*`;"]
    source = b"\n".join([b"// heading", kept[0], b"  /**", b"   * @param a", b"   */", *kept[1:]])
    assert without_comments(source).split(b"\n") == [b"", kept[0], b"", b"", b"", *kept[1:]]


def test_no_module_that_another_imports_waits_at_its_top_level():
    """WebKit hands such a module to a second importer before its constants are set."""
    sources = {path.resolve(): path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")}
    imported = {
        (path.parent / name).resolve()
        for path, source in sources.items()
        for name in re.findall(r'^(?:import|export) .* from "(\..+)";', source, re.MULTILINE)
    }
    waits = re.compile(r"^((export )?(const|let) [^=]+= )?await ", re.MULTILINE)
    waiting = {path for path, source in sources.items() if waits.search(source)}
    assert (WEB / "parks/trail.js").resolve() in imported
    assert (WEB / "parks/rules.js").resolve() in waiting
    assert waiting & imported == set()
