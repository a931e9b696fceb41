"""Games played on the page, as the taps to time. Whatever is not timed is played through the API."""

from collections import Counter
from collections.abc import Callable, Iterator

from playwright.sync_api import Page

from benchmarks.taps import screens
from benchmarks.taps.timing import Tap
from tests.phones import Phone, Server

Seat = Callable[[Phone], Page]  # opens an API client's table on a new phone
Taps = Iterator[tuple[str, Tap]]
CATCH_UP = 400  # milliseconds for the page to draw a move that was made through the API


def solo_hikes(server: Server, seat: Seat) -> Taps:
    """A whole solo game of PARKS."""
    ana = server.create("parks").join("Ana")
    ana.start()
    page = seat(ana)
    while (decision := ana.decisions()[0])["choices"]:
        if decision["kind"] == "hike":
            yield "A solo hike", screens.hike(page)
        else:
            ana.move(decision=decision)
            page.wait_for_timeout(CATCH_UP)  # an event's screen has open tiles too


def ascent(server: Server, seat: Seat) -> Taps:
    """Two phones at Trek 12, up to the last roll, whose answer would be the results."""
    ana = server.create("trek12").join("Ana")
    ben = ana.other().join("Ben")
    size = ana.start()["state"]["sheet"]["size"]
    page, other = seat(ana), seat(ben)
    for _ in range(size - 1):
        yield "A roll, seen on another phone", screens.roll(page, other)
        ben.move()
        moves = [choice["move"] for choice in ana.decisions()[0]["choices"]]
        ways = Counter((move["operation"], move["circle"]) for move in moves)
        # With several ways to link, the tap on the circle only asks which.
        if at_once := [move for move in moves if ways[move["operation"], move["circle"]] == 1]:
            move = max(at_once, key=lambda it: len(it["links"]))
            yield "A Trek 12 write", screens.write(page, move["operation"], move["circle"])
        else:
            ana.move()
