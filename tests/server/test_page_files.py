import gzip
import mimetypes
import re
import subprocess
import sys

import pytest

from companion_api.api.guards import SECURITY_HEADERS
from companion_api.bundled import WEB
from tests.processes import ROOT

CATALOGUE = min(WEB.glob("core/words/fr/*.ftl")).relative_to(WEB).as_posix()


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
    assert waits.search("export const words = await load();")
    assert waiting & imported == set()


@pytest.mark.parametrize(
    ("name", "media_type"),
    [("main.js", "text/javascript"), ("style/base.css", "text/css"), (CATALOGUE, "text/plain")],
)
def test_a_file_is_compressed_typed_secured_and_then_only_revalidated(server, monkeypatch, name, media_type):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("application/x-from-the-registry", None))
    gzipped = {"Accept-Encoding": "gzip, deflate"}
    first = server.client.get(f"/web/{name}", headers=gzipped)
    assert gzip.decompress(first.data) == server.client.get(f"/web/{name}").data == (WEB / name).read_bytes()
    assert first.content_type == f"{media_type}; charset=utf-8"
    again = server.client.get(f"/web/{name}", headers=gzipped | {"If-None-Match": first.headers["ETag"]})
    assert (again.status_code, again.data) == (304, b"")
    expected = SECURITY_HEADERS | {"Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    for answer in (first, again):
        assert {header: answer.headers[header] for header in expected} == expected


@pytest.mark.parametrize("name", ["awake.mp4", "main.js"])
def test_a_range_is_of_the_files_own_bytes_and_one_past_its_end_is_told_the_length(server, name):
    content = (WEB / name).read_bytes()
    part = server.client.get(f"/web/{name}", headers={"Range": "bytes=2-9", "Accept-Encoding": "gzip"})
    assert (part.status_code, part.data) == (206, content[2:10])
    past = server.client.get(f"/web/{name}", headers={"Range": f"bytes={len(content)}-"})
    assert (past.status_code, past.headers["Content-Range"]) == (416, f"bytes */{len(content)}")


def test_the_api_alone_needs_none_of_the_servers_native_packages(tmp_path):
    absent = ["brotli", "flask_compress", "httptools", "orjson", "uvicorn", "uvloop", "companion_api.server"]
    script = f"""
import pathlib, sys
sys.modules.update(dict.fromkeys({absent}))
from companion_api.api.app import Site, create_api
app = create_api(pathlib.Path(sys.argv[1]), Site(lambda: ["http://localhost"]))
print(app.test_client().post("/api/v1/tables", json={{"game": "trek12"}}).status_code)
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=ROOT).strip() == b"201"
