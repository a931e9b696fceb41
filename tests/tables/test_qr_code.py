import re
from xml.etree import ElementTree

import pytest

from tests.phones import ADDRESSES, Phone, ok, refused
from tests.qr_codes import decoded


def scanned(phone):
    answer = phone.other().request("GET", "/qr.svg")
    assert answer.mimetype == "image/svg+xml"
    picture = ElementTree.fromstring(answer.data)
    assert picture.find("{*}rect").get("fill") == "white", "or it cannot be scanned on a dark page"
    squares = re.findall(r"M(\d+),(\d+)", picture.find("{*}path").get("d"))
    return decoded({(int(x), int(y)) for x, y in squares})


@pytest.mark.parametrize("asked", ["localhost:8612", "127.0.0.1:8612", "elsewhere.test"])
def test_the_qr_code_holds_the_phones_address_however_the_table_was_set(server, asked):
    view = ok(server.post("/tables", {"game": "trek12"}, headers={"Host": asked}), 201)
    assert scanned(Phone(server, view["code"])) == view["join_url"] == f"{ADDRESSES[0]}/t/{view['code']}"


def test_the_host_picks_another_of_the_servers_addresses(server):
    host, ana = server.started("trek12", ["Ana"])
    assert ok(host.request("GET", "/addresses")) == {"addresses": ADDRESSES}
    refused(ana.request("GET", "/addresses"), 403, "host-only")
    refused(ana.post("/addresses", {"address": ADDRESSES[1]}), 403, "host-only")
    refused(host.post("/addresses", {"address": "http://elsewhere.test"}), 404, "unknown-address")
    ok(host.post("/addresses", {"address": ADDRESSES[1]}))
    server.restart()
    assert scanned(ana) == ana.view()["join_url"] == f"{ADDRESSES[1]}/t/{host.code}"


def test_a_picked_address_that_the_server_has_lost_gives_way(server, monkeypatch):
    host = server.create("trek12")
    ok(host.post("/addresses", {"address": ADDRESSES[1]}))
    monkeypatch.setattr("tests.phones.ADDRESSES", ["http://10.0.0.7:8612"])
    assert host.view()["join_url"] == f"http://10.0.0.7:8612/t/{host.code}"
