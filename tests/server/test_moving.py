"""The real command on a laptop that changes networks. Only its list of interfaces is made up."""

import json
import sys
from contextlib import ExitStack, closing

import pytest

from tests.phones import ok
from tests.processes import Process, free_port
from tests.qr_codes import decoded
from tests.server.test_banner import light_modules
from tests.tables.streams import process_stream

# It goes on listening on loopback, but chooses its address as if it listened everywhere.
START = """
import json, pathlib
from companion_api.server import addresses, command
def interfaces():
    return [addresses.Interface(*it) for it in json.loads(pathlib.Path({file!r}).read_bytes())]
base_urls, addresses.FRESH_SECONDS = addresses.base_urls, 0.05
addresses.base_urls = lambda host, port, public: base_urls("0.0.0.0", port, public, interfaces)
command.main()
"""
DOCKER, VPN = ("docker0", "172.17.0.1", 16), ("wg0", "192.168.9.2", 32)
HOME, HOTSPOT = ("wlan0", "10.0.0.7"), ("wlan0", "172.20.10.2", 28)


class Laptop(Process):
    def __init__(self, folder):
        self.networks = folder / "networks.json"
        self.join(DOCKER, VPN, HOME)
        script = START.format(file=str(self.networks))
        super().__init__(folder / "data", command=[sys.executable, "-c", script], port=free_port())

    def join(self, *interfaces):
        draft = self.networks.with_suffix(".new")
        draft.write_text(json.dumps(interfaces))
        draft.replace(self.networks)

    def at(self, interface):
        return f"http://{interface[1]}:{self.port}"

    def next_banner(self):
        text = ""
        while "Ctrl-C" not in text:
            text += self.process.stdout.readline() or pytest.fail(f"the server stopped: {text}")
        return text


@pytest.fixture
def laptop(tmp_path):
    with closing(Laptop(tmp_path)) as running:
        yield running


def scanned(banner):
    rows = light_modules(banner)
    return decoded({(x, y) for y, row in enumerate(rows) for x, light in enumerate(row) if not light})


def test_the_code_and_the_tables_hold_the_home_network_and_the_host_may_pick_the_vpn(laptop):
    host = laptop.create("trek12")
    assert scanned(laptop.output) == laptop.at(HOME)
    assert host.view()["join_url"] == f"{laptop.at(HOME)}/t/{host.code}"
    assert ok(host.request("GET", "/addresses"))["addresses"] == [laptop.at(HOME), laptop.at(VPN)]
    ok(host.post("/addresses", {"address": laptop.at(VPN)}))
    with process_stream(host) as messages:
        assert next(messages)[2]["join_url"] == f"{laptop.at(VPN)}/t/{host.code}"
        next(messages)
        laptop.join(DOCKER, HOME)
        assert next(messages)[2]["join_url"] == f"{laptop.at(HOME)}/t/{host.code}"
    laptop.close()
    assert "has changed" not in laptop.output


def test_a_new_address_is_printed_and_told_to_every_open_stream_with_no_move(laptop):
    host, ana = laptop.started("trek12", ["Ana"])
    before = ana.other().view()
    with ExitStack() as opened:
        streams = [opened.enter_context(process_stream(phone)) for phone in (ana, ana.other())]
        for messages in streams:
            next(messages), next(messages)
        laptop.join(DOCKER, VPN, HOTSPOT)
        for messages in streams:
            event, version, told = next(messages)
            assert (event, int(version)) == ("table", before["version"])
            assert told | {"you": None} == before | {"join_url": f"{laptop.at(HOTSPOT)}/t/{host.code}"}
    banner = laptop.next_banner()
    assert "address has changed" in banner
    assert scanned(banner) == laptop.at(HOTSPOT)
    assert f"{laptop.at(HOTSPOT)}/logbook#owner={laptop.owner_token}" in banner
