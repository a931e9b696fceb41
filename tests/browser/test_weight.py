"""What a phone downloads to join and play a whole game. Run with -s to see the figures."""

import random
from collections import Counter

import pytest

from tests.any_game import open_decisions, random_move

# Bytes of static files on the wire, for one title in one language. The aim is 100 KB, which is missed
# (see docs/figures.md). This ceiling stops the page from growing unnoticed.
BUDGET = 130_000


class Meter:
    """The bodies that a page is sent, as they crossed the wire."""

    def __init__(self, phone):
        self.urls, self.answers, self.chunks = {}, {}, Counter()
        wire = phone.context.new_cdp_session(phone.page)
        # These come in any order, so they are put together only when read.
        wire.on(
            "Network.requestWillBeSent", lambda it: self.urls.update({it["requestId"]: it["request"]["url"]})
        )
        wire.on("Network.responseReceivedExtraInfo", lambda it: self.answers.update({it["requestId"]: it}))
        wire.on("Network.dataReceived", lambda it: self.chunks.update({it["requestId"]: it["dataLength"]}))
        wire.send("Network.enable")

    def take(self):
        """Bytes by kind, and each static file's status, since it was last read."""
        sizes, statuses = Counter(), {}
        for request, answer in self.answers.items():
            url = self.urls[request]
            kind = "stream" if url.endswith("/events") else "API" if "/api/" in url else "static"
            sizes[kind] += int(answer["headers"].get("content-length", self.chunks[request]))
            if kind == "static":
                statuses[url] = answer["statusCode"]
        self.answers.clear()
        return sizes, statuses


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("trek12", {}),
        ("trek12", {"mode": "expedition"}),
        ("parks", {"tracking": "trail"}),
        ("parks", {"tracking": "full"}),
    ],
    ids=["express", "expedition", "trail", "full"],
)
def test_a_whole_game_fits_the_budget_and_a_second_visit_only_revalidates(device, site, game, options):
    host, rng = site.create(game, **options), random.Random(1)
    others = [host, host.other().join("Ben"), host.other().join("Cy")]
    phone = device("about:blank")
    meter = Meter(phone)
    phone.open("/").type("Table code", host.code)
    phone.tap("Join")
    phone.type("Your name", "Ana")
    phone.tap(phone.page.locator(".dock .primary"))
    phone.sees("3 players")
    mine, answered = phone.api, 0
    host.start()
    while waiting := open_decisions([mine, *others]):
        mover, decision = waiting[0]
        if mover is mine:
            # Lets the page draw this decision, and so fetch whatever it needs for it.
            phone.page.wait_for_function("() => document.title.startsWith('Your turn')")
        response = mover.try_move(random_move(rng, decision), decision)
        answered += len(response.content) * (mover is mine)
    phone.sees("Step through")
    phone.tap("Menu")
    phone.sees("What has happened")

    sizes, statuses = meter.take()
    sizes["API"] += answered
    print(
        f"\n{game} {options}: {len(statuses)} files;",
        {kind: f"{it / 1000:.1f} KB" for kind, it in sizes.items()},
    )
    assert [url for url in statuses if "/pocket/" in url] == []
    assert 20_000 < sizes["static"] <= BUDGET
    phone.open("/").tap(phone.page.locator(".own-tables a"))
    phone.sees("Step through")
    _, statuses = meter.take()
    assert len(statuses) > 10
    assert {url: status for url, status in statuses.items() if status != 304} == {}
