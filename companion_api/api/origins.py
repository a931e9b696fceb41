"""An address's origin, however it is spelt."""

import unicodedata
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

DEFAULT_PORTS = {"http": 80, "https": 443}


def _host(name: str) -> str:
    if ":" in name:
        return str(ip_address(name))
    # Not the `idna` codec, which turns ß into ss where browsers keep it.
    labels = unicodedata.normalize("NFKC", name).lower().removesuffix(".").split(".")
    return ".".join(it if it.isascii() else f"xn--{it.encode('punycode').decode()}" for it in labels)


def origin_of(url: str) -> tuple[str, str, int] | None:
    """Its scheme, host and port, or None if it is no web address."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in DEFAULT_PORTS:
            return parts.scheme, _host(parts.hostname), parts.port or DEFAULT_PORTS[parts.scheme]
    return None
