"""Limits that are counted across requests, in this process's memory: wrong codes and open streams."""

import math
import threading
import time
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from companion_api import limits
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.refusals import OverLimit
from companion_api.tables.tokens import CODE_LENGTH

STREAM_RETRY_SECONDS = 5


@lru_cache(maxsize=256)
def client_address(peer: str | None, forwarded: str | None) -> str:
    """Only a proxy on this machine is believed, and only about the last hop, which it wrote itself."""
    try:
        address = ip_address(peer or "127.0.0.1")  # a Unix socket has no address
    except ValueError:
        return str(peer)
    if forwarded and address.is_loopback:
        with suppress(ValueError):
            address = ip_address(forwarded.rpartition(",")[2].strip())
    if isinstance(address, IPv6Address):
        # One device can use a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)


class WrongCodes:
    """Different codes are counted, so that fifty phones asking for one deleted table count once."""

    def __init__(self) -> None:
        self._tried: dict[str, tuple[float, set[str]]] = {}  # by address: when the count ends, and the codes
        self._lock = threading.Lock()

    def count(self, address: str, code: str) -> None:
        if len(code) != CODE_LENGTH:
            return  # it could not have been right
        with self._lock:
            now = time.monotonic()
            if address not in self._tried or self._tried[address][0] <= now:
                self._tried.pop(address, None)
                self._tried[address] = now + limits.WRONG_CODE_SECONDS, set()
            if len(codes := self._tried[address][1]) < limits.WRONG_CODES:
                codes.add(code)
            if len(self._tried) > limits.WRONG_CODE_ADDRESSES:
                del self._tried[next(iter(self._tried))]

    def refusal(self, address: str) -> OverLimit | None:
        end, codes = self._tried.get(address, (0, set()))
        wait = math.ceil(end - time.monotonic())
        if len(codes) < limits.WRONG_CODES or wait <= 0:
            return None
        detail = Message("server-too-many-wrong-codes", limit=limits.WRONG_CODES, seconds=wait)
        return OverLimit(Problem.TOO_MANY_WRONG_CODES, detail, retry_after=wait)


class StreamPlaces:
    def __init__(self, most: int) -> None:
        self._most = most
        self._free = threading.BoundedSemaphore(most)

    def take(self) -> None:
        if not self._free.acquire(blocking=False):
            detail = Message("server-too-many-streams", limit=self._most)
            raise OverLimit(Problem.TOO_MANY_STREAMS, detail, retry_after=STREAM_RETRY_SECONDS)

    def give_back(self) -> None:
        self._free.release()
