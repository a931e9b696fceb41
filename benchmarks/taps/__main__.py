"""Plays each game on slow phones, with a tap on the bare page after each of ours, and prints the ratios."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from socketserver import TCPServer
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TypeVar

from playwright.sync_api import Browser, Page

from benchmarks.taps.bare import bare_server, bare_tap
from benchmarks.taps.games import Taps, ascent, solo_hikes
from benchmarks.taps.network import DELAY, Network
from benchmarks.taps.screens import IN_PLAY
from benchmarks.taps.timing import PHONE, SLOWDOWN, Tap, Timing, time_tap
from tests.browser.chromium import chromium
from tests.browser.device import Device
from tests.phones import Phone, Server
from tests.processes import Process

TARGET = 2
HELD = 2000  # milliseconds for which one answer is kept back
Served = TypeVar("Served", bound=TCPServer)


@contextmanager
def serving(server: Served) -> Iterator[Served]:
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def all_taps(browser: Browser, server: Server, network: Network, rounds: int) -> Taps:
    phones = ExitStack()

    def seat(client: Phone) -> Page:
        phone = Device(browser, network, 390, **PHONE)
        phones.callback(phone.context.close)
        page: Page = phone.open("/").become(client).page
        page.locator(IN_PLAY).wait_for()
        return page

    for game in (solo_hikes, ascent) * rounds:
        with phones:
            yield from game(server, seat)


def check_taken_first(name: str, tap: Tap, network: Network) -> None:
    """With the answer kept back, the tap must show as taken, and must not yet show as answered."""
    tap.target.wait_for()
    network.delay = HELD
    timing = time_tap(tap)
    network.delay = DELAY
    if not timing.taken < HELD <= timing.answered:
        raise SystemExit(f"{name}: with the answer kept back for {HELD} ms, the page gave {timing}.")


def figures(times: list[float]) -> str:
    return f"{median(times):.0f}, {quantiles(times, n=20, method='inclusive')[-1]:.0f}"


def report(timings: dict[str, list[tuple[Timing, Timing]]]) -> None:
    print(f"\nFrom a tap to the paint, with the CPU slowed {SLOWDOWN} times and {DELAY} ms of network delay.")
    print(
        "Times are the median and p95, in ms. Each kind of tap showed as taken with its answer kept back.\n"
    )
    print("| Tap | How many | Shown as taken | Answered | Bare page | Ours ÷ bare | Target |")
    print("|---|---|---|---|---|---|---|")
    for name, pairs in timings.items():
        ours, base = [it.answered for it, _ in pairs], [it.answered for _, it in pairs]
        ratio = median(ours) / median(base)
        times = " | ".join(map(figures, ([it.taken for it, _ in pairs], ours, base)))
        verdict = f"{TARGET} or less: {'met' if ratio <= TARGET else 'MISSED'}"
        print(f"| {name} | {len(pairs)} | {times} | {ratio:.2f} | {verdict} |")


def main(rounds: int) -> None:
    timings: dict[str, list[tuple[Timing, Timing]]] = {}
    with (
        # In the clone, because /tmp may be memory.
        TemporaryDirectory(prefix="data-", dir=Path(__file__).parent) as data,
        closing(Process(Path(data))) as server,
        serving(Network(server.port)) as network,
        serving(bare_server()) as bare,
        serving(Network(bare.server_port)) as bare_network,
        chromium() as browser,
    ):
        base = bare_tap(Device(browser, bare_network, 390, **PHONE).open("/").page)
        for name, tap in all_taps(browser, server, network, rounds):
            if name in timings:
                timings[name].append((time_tap(tap), time_tap(base)))
            else:
                check_taken_first(name, tap, network)
                timings[name] = []
    report(timings)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2, help="games of each title (default: %(default)s)")
    main(parser.parse_args().rounds)
