"""No screen counts on a server, or on being at the root of its host."""

import re

from tests.pocket.host import ROOT

ASSUMPTION = re.compile(r"""["'`(]/(web|api)/|location\.(pathname|search|href)|(?<![#\w])fetch\(""")
# The seam itself, the QR code, the owner's link and the API reference. A pocket has none of the last three.
ALLOWED = re.compile(r"core/(api|edition|files)\.js|vendor/|reference/|.*qr\.svg|.*replaceState")


def test_the_page_reaches_the_api_its_files_and_its_address_only_through_core():
    lines = [
        f"{path.relative_to(ROOT / 'web').as_posix()}: {line.strip()}"
        for path in (ROOT / "web").rglob("*")
        if path.suffix in (".js", ".css")
        for line in path.read_text(encoding="utf-8").splitlines()
        if ASSUMPTION.search(line)
    ]
    assert lines
    assert [line for line in lines if not ALLOWED.match(line)] == []
