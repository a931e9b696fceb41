from itertools import permutations

import pytest

from companion_api.server import addresses
from companion_api.server.addresses import Interface, base_urls, public_url

LOOPBACK = Interface("lo", "127.0.0.1", 8)
DOCKER = [Interface("docker0", "172.17.0.1", 16), Interface("br-3f9a12c47be0", "192.168.16.1", 20)]
# The home network is the first of each.
MACHINES = {
    "docker": [Interface("wlp3s0", "192.168.1.20"), *DOCKER],
    "10.x and docker": [Interface("wlan0", "10.0.0.7"), *DOCKER],
    "10.x and vpn": [Interface("en0", "10.0.0.7"), Interface("utun3", "192.168.200.4")],
    "wireguard": [Interface("eth0", "172.20.10.2", 28), Interface("wg0", "10.8.0.2")],
    "vpn of any name": [Interface("wlan0", "10.0.0.7"), Interface("office", "192.168.9.2", 32)],
    "tailscale": [Interface("wlan0", "192.168.1.20"), Interface("tailscale0", "100.101.102.103", 32)],
    "campus": [Interface("wlan0", "198.51.100.7"), Interface("virbr0", "192.168.122.1")],
    "unplugged cable": [Interface("wlan0", "10.0.0.7"), Interface("eth0", "169.254.3.4", 16)],
    "windows": [
        Interface("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.7"),
        Interface("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        Interface("Hyper-V Virtual Ethernet Adapter", "172.28.16.1", 20),
        Interface("TAP-Windows Adapter V9", "192.168.77.6"),
    ],
    "windows cable": [
        Interface("Realtek PCIe GbE Family Controller", "10.0.0.7"),
        Interface("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
        Interface("vEthernet (WSL)", "192.168.96.1", 20),
    ],
}


def urls(interfaces, host="0.0.0.0", public=None):
    return base_urls(host, 8612, public, lambda: interfaces)()


@pytest.mark.parametrize("machine", MACHINES)
def test_the_home_network_comes_first_in_whatever_order_they_are_listed(machine):
    home = MACHINES[machine][0]
    for interfaces in permutations([LOOPBACK, *MACHINES[machine]]):
        assert urls(interfaces)[0] == f"http://{home.address}:8612"


def test_a_vpn_is_still_there_for_the_host_to_pick():
    assert urls(MACHINES["wireguard"]) == ["http://172.20.10.2:8612", "http://10.8.0.2:8612"]


@pytest.mark.parametrize("interfaces", [[], [LOOPBACK], [LOOPBACK, *DOCKER]], ids=["none", "lo", "docker"])
def test_with_no_network_the_address_is_localhost(interfaces):
    assert urls(interfaces) == ["http://localhost:8612"]


def test_an_address_given_by_hand_wins():
    assert urls(MACHINES["docker"], public="https://games.test") == ["https://games.test"]
    assert urls(MACHINES["docker"], host="::1") == ["http://[::1]:8612"]


def test_the_address_follows_a_laptop_to_another_network(monkeypatch):
    monkeypatch.setattr(addresses, "FRESH_SECONDS", -1)
    networks = iter([MACHINES["docker"][:1], MACHINES["windows"][:1]])
    current = base_urls("0.0.0.0", 8612, None, lambda: next(networks))
    assert [current(), current()] == [["http://192.168.1.20:8612"], ["http://10.0.0.7:8612"]]


def test_a_public_url_loses_its_closing_slash():
    assert public_url("https://games.test:8443/") == "https://games.test:8443"


@pytest.mark.parametrize(
    "text", ["games.test", "ftp://games.test", "http://", "http://a/b", "http://a:99999"]
)
def test_a_public_url_that_is_no_plain_address_is_refused(text):
    with pytest.raises(ValueError, match="is not an address"):
        public_url(text)
