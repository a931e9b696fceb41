"""The same games' taps, taken in turn on several phones."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from playwright.sync_api import Page

from benchmarks.taps.games import Seat, Taps, ascent, solo_hikes
from benchmarks.taps.screens import IN_PLAY
from benchmarks.taps.timing import time_tap
from tests.browser.device import Device
from tests.phones import Phone, Server


def _on_one_phone(game: Callable[[Server, Seat], Taps], phone: Device) -> Taps:
    """Only the first player has a screen, so a tap that is to be seen on another is not timed."""
    seated: list[Page] = []

    def seat(client: Phone) -> Page:
        if not seated:
            seated.append(phone.open("/").become(client).page)
            seated[0].locator(IN_PLAY).wait_for()
        return seated[0]

    for name, tap in game(phone.site, seat):
        if tap.seen_on:
            time_tap(tap)
        else:
            yield name, tap


def taps(phones: Mapping[str, Device], rounds: int) -> dict[str, dict[str, list[float]]]:
    """Milliseconds to the painted answer, by the kind of tap and then by phone."""
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game in (solo_hikes, ascent) * rounds:
        games = {name: _on_one_phone(game, phone) for name, phone in phones.items()}
        while games:
            for name, playing in list(games.items()):
                if step := next(playing, None):
                    times[step[0]][name].append(time_tap(step[1]).answered)
                else:
                    del games[name]
    return times
