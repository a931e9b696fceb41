import io

import pytest

from companion_api.server.banner import print_banner
from tests.qr_codes import decoded

URL = "http://192.168.1.20:8612"


def banner(urls, encoding="utf-8"):
    with io.TextIOWrapper(io.BytesIO(), encoding=encoding) as console:
        print_banner(urls, "owners-token", console)
        return console.buffer.getvalue().decode(encoding)


def light_modules(text):
    """On a dark terminal, the ink is the code's white."""
    if "##" in text:
        return [[it == "#" for it in line[::2]] for line in text.splitlines() if line.startswith("##")]
    lines = [line for line in text.splitlines() if line.startswith("█")]
    return [[it in half for it in line] for line in lines for half in ("█▀", "█▄")]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp437", "ascii"])
def test_any_console_gets_the_address_a_code_that_scans_and_the_owners_link(encoding):
    text = banner([URL], encoding)
    assert f"  {URL}\n" in text
    assert f"{URL}/logbook#owner=owners-token" in text
    rows = light_modules(text)
    assert decoded({(x, y) for y, row in enumerate(rows) for x, light in enumerate(row) if not light}) == URL


def test_it_offers_the_other_addresses():
    assert "--public-url with one of: http://10.8.0.2:8612" in banner([URL, "http://10.8.0.2:8612"])


def test_it_warns_when_phones_cannot_reach_the_address():
    assert "Only this computer" in banner(["http://localhost:8612"])
    assert "Only this computer" not in banner([URL])
