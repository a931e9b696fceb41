"""Times the pocket edition's start beside bare Pyodide, and its taps beside the server edition's."""

import argparse
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.logbook import fill
from benchmarks.pocket.starting import bare_pyodide, starts
from benchmarks.pocket.tapping import taps
from benchmarks.taps.timing import PHONE
from companion_api.storage.database import FILE_NAME
from tests.browser.chromium import FLAGS, HOST_NAME, program
from tests.browser.device import Device
from tests.pocket.host import ROOT, Host
from tests.pocket.phone import PocketPhone
from tests.processes import Process

GAMES = 1000
BARE, SERVER, EMPTY, FULL = "Bare Pyodide", "Server edition", "Pocket", f"Pocket with {GAMES:,} games"
BARS = [(EMPTY, BARE, 1.5), (EMPTY, SERVER, 2), (FULL, EMPTY, 1.5)]


def report(title: str, times: dict[str, list[float]], bars: list[tuple[str, str, float]]) -> None:
    print(f"\n{title}, in ms\n\n| | How many | Median | Least | Most |\n|---|---|---|---|---|")
    for name, each in times.items():
        print(f"| {name} | {len(each)} | {median(each):.0f} | {min(each):.0f} | {max(each):.0f} |")
    for ours, base, bar in bars:
        ratio = median(times[ours]) / median(times[base])
        print(
            f"{ours} ÷ {base}: {ratio:.2f}. {bar} or less: {'met' if ratio <= bar else 'MISSED'}", flush=True
        )


def main(start_rounds: int, tap_rounds: int) -> None:
    with ExitStack() as stack:
        # In the clone, because /tmp may be memory.
        data = Path(stack.enter_context(TemporaryDirectory(prefix="data-", dir=Path(__file__).parent)))
        playwright = stack.enter_context(sync_playwright())
        host = stack.enter_context(closing(Host(ROOT / "dist/pocket")))
        bare = stack.enter_context(closing(Host(bare_pyodide(data / "bare"))))
        fill(data / "logbook", GAMES)
        phones = {}
        for number, (name, site) in enumerate({BARE: bare, EMPTY: host, FULL: host}.items()):
            phone = phones[name] = PocketPhone(playwright, data / f"phone-{number}", site, **PHONE)
            stack.callback(phone.close)
            if name == FULL:
                phone.store((data / "logbook" / FILE_NAME).read_bytes())
            phone.open("/").ready().close()
        if start_rounds:
            report("Ready", starts(phones, start_rounds), BARS[:1])
        if tap_rounds:
            server = stack.enter_context(closing(Process(data / "server")))
            server.public = server.url.replace("127.0.0.1", HOST_NAME)
            browser = playwright.chromium.launch(executable_path=program(), args=FLAGS)
            tapped = {SERVER: Device(stack.enter_context(closing(browser)), server, 390, **PHONE)}
            tapped |= {name: phones[name].restart().ready() for name in (EMPTY, FULL)}
            for kind, times in taps(tapped, tap_rounds).items():
                report(f"{kind}, from the tap to the painted answer", times, BARS[1:])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7, help="of each phone (default: %(default)s)")
    parser.add_argument("--rounds", type=int, default=2, help="games of each title (default: %(default)s)")
    chosen = parser.parse_args()
    main(chosen.starts, chosen.rounds)
