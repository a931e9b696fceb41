"""Which of this machine's addresses the phones at the table can reach."""

import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address
from urllib.parse import urlsplit

import ifaddr

# By name on Linux and macOS, and by description on Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|flannel|bridge\d|awdl|llw"
    r"|u?tun|tap|wg|ppp|ipsec|zt|ham\d|nordlynx|proton|cscotun|gpd)"
    r"|vpn|tailscale|wireguard|wintun|zerotier|hamachi|virtual|vmware|hyper-v|wsl|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)
_DOCKER = re.compile(r"docker\d+|br-[0-9a-f]{12}")  # no phone is ever on these
_PHYSICAL = re.compile(r"^(wl|en|eth)|wi-?fi|wireless|ethernet", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
EVERY_INTERFACE = ("0.0.0.0", "::", "")
FRESH_SECONDS = 3


@dataclass(frozen=True)
class Interface:
    name: str
    address: str
    prefix: int = 24


def machine_interfaces() -> list[Interface]:
    return [
        Interface(adapter.nice_name, each.ip, each.network_prefix)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # IPv4: short enough to type, and every home router has it
    ]


def _unlikeliness(interface: Interface) -> tuple[bool, bool, bool, int]:
    address = IPv4Address(interface.address)
    homes = [address in network for network in _HOME_NETWORKS]
    # A tunnel has one address to itself, whatever it is called.
    virtual = bool(_VIRTUAL.search(interface.name)) or interface.prefix > 30
    return virtual, not any(homes), not _PHYSICAL.search(interface.name), [*homes, True].index(True)


def reachable(interfaces: Iterable[Interface]) -> list[str]:
    """The addresses that a phone might reach, the home network's first."""
    usable = [
        each
        for each in interfaces
        if not ((it := IPv4Address(each.address)).is_loopback or it.is_link_local)
        and not _DOCKER.fullmatch(each.name)
    ]
    return list(dict.fromkeys(each.address for each in sorted(usable, key=_unlikeliness)))


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def public_url(text: str) -> str:
    """Checks an address given by hand, and drops its closing slash."""
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise ValueError(f"{text!r} is not an address such as http://192.168.1.20:8612, with no path")
    return f"{parts.scheme}://{parts.netloc}"


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def own_url(host: str, port: int) -> str:
    """For this computer's browser. Loopback stays when the network changes, and so does what it remembers."""
    return _url({"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def base_urls(
    host: str, port: int, public: str | None, interfaces: Callable[[], list[Interface]] = machine_interfaces
) -> Callable[[], list[str]]:
    """The server's addresses, looked up again now and then, since a laptop changes networks."""
    if public:
        return lambda: [public]
    if host not in EVERY_INTERFACE:
        return lambda: [_url(host, port)]
    urls: list[str] = []
    looked_at = 0.0

    def current() -> list[str]:
        nonlocal urls, looked_at
        if not urls or time.monotonic() - looked_at > FRESH_SECONDS:
            urls = [_url(address, port) for address in reachable(interfaces()) or ["localhost"]]
            looked_at = time.monotonic()
        return urls

    return current
