import re

from companion_api.bundled import WEB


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
    assert (WEB / "main.js").resolve() in waiting
    assert waiting & imported == set()
