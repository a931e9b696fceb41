"""An English, a French and a German phone play whole games at one table, each wholly on its own page."""

import random
import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from tests.browser.device import Device
from tests.browser.hiking import Looks
from tests.phones import Phone, ok


@dataclass
class Player:
    phone: Device
    client: Phone
    tag: str

    def read(self, path=""):
        """What the server says in this player's language."""
        return ok(self.client.request("GET", path, headers={"Accept-Language": self.tag}))

    def tap(self, selector, index=0):
        self.phone.tap(self.phone.page.locator(selector).nth(index))

    def tap_any(self, selector, rng):
        controls = self.phone.page.locator(selector)
        controls.first.wait_for()
        self.phone.tap(controls.nth(rng.randrange(controls.count())))


@pytest.fixture
def gather(device, site):
    """Ana hosts in English; Luc joins in French, and Jörg in German on the narrowest phone."""

    def seat(looks, game, **options):
        host = site.create(game, **options).join("Ana")
        players = [Player(device().become(host), host, "en")]
        for name, tag, width, field in [("Luc", "fr", 390, "Votre nom"), ("Jörg", "de", 320, "Dein Name")]:
            phone = device(f"/t/{host.code}", width, locale=tag)
            phone.type(field, name)
            if tag == "de":
                looks.once(phone, "join", "Setz dich dazu")
            phone.tap(phone.page.locator(".dock .primary"))
            phone.page.locator(".invite").wait_for()
            players.append(Player(phone, phone.api, tag))
        looks.once(phone, "lobby", "3 Personen")
        players[0].phone.tap("Start")
        players[0].phone.settle()
        return players

    return seat


def turns(players):
    """Each player who is waited for, with their decision, once their page asks it in their language."""
    while True:
        views = [(player, player.read()) for player in players]
        if views[0][1]["status"] == "finished":
            return
        due = [(player, view, it) for player, view in views for it in view["you"]["decisions"]]
        player, view, decision = min(due, key=lambda it: it[2]["kind"] == "roll")
        if decision["kind"] != "roll":
            expect(player.phone.page.locator("main > .unseen")).to_contain_text(decision["prompt"])
        yield player, view, decision
        player.phone.settle()


def end_alike(players, looks):
    """One ranking on every phone, and the same log in three sets of words."""
    results, logs = players[0].read()["results"], []
    # PARKS keeps its score pad's columns in seat order.
    shown = sorted(results, key=lambda it: it["seat"]) if "parks" in results[0] else results
    totals = [str(result["total"]).replace("-", "−") for result in shown]
    verdicts = [" win", "gagne|victoire", "gewinnt|Sieg"]
    menus = [("Menu", "What has happened"), ("Menu", "Historique"), ("Menü", "Verlauf")]
    for player, verdict, menu in zip(players, verdicts, menus, strict=True):
        page = player.phone.page
        expect(page.locator(".ranking summary > .total, .pad .total")).to_have_text(totals)
        expect(page.locator("h2.verdict")).to_contain_text(re.compile(verdict))
        if player.tag == "de":
            looks.once(player.phone, "results", "Nachspielen")
        player.phone.tap(*menu)
        entries = player.read("/log")["entries"]
        logs.append([line for entry in reversed(entries) for line in entry["lines"]])
        expect(page.locator("dialog .lines p")).to_have_text(logs[-1])
    looks.once(players[-1].phone, "log", "Verlauf")
    assert [lines for lines in zip(*logs, strict=True) if len(set(lines)) < 3] == []


def test_a_whole_ascent(gather):
    rng, looks = random.Random(1), Looks("german-trek12")
    players = gather(looks, "trek12")
    for player, view, decision in turns(players):
        if decision["kind"] == "roll":
            player.phone.tap("Roll")
            continue
        if player.tag == "de" and len(view["state"]["rolls"]) == 12:
            looks.once(player.phone, "write", decision["prompt"])
        player.tap_any("button.operation:enabled", rng)
        player.tap_any("button.spot", rng)
        if player.phone.page.locator(".link-choices").count():
            if player.tag == "de":
                looks.once(player.phone, "link", decision["prompt"])
            player.tap_any(".link-choices button", rng)
    assert [len(player.client.own()["sheet"]["turns"]) for player in players] == [19] * 3
    end_alike(players, looks)


def test_a_whole_hike(gather):
    rng, looks = random.Random(1), Looks("german-parks")
    players = gather(looks, "parks", tracking="trail")
    for player, view, decision in turns(players):
        if player.tag == "de" and view["state"]["season"] > 1:
            looks.once(player.phone, decision["kind"], decision["prompt"])
        if decision["kind"] == "hike":
            player.tap_any(".tile.open", rng)
            if player.phone.page.locator(".which").count():
                player.tap_any(".which button", rng)
        elif decision["kind"] == "tally":
            player.tap(".park-points button", players.index(player))
            player.tap(".dock .primary")
            player.tap(".pick.numbers button", 2 * players.index(player))
            player.tap(".pick:not(.numbers) button")
            player.tap(".dock .primary")
        else:
            player.phone.tap(decision["choices"][0]["label"])
    assert [result["name"] for result in players[0].read()["results"]] == ["Jörg", "Luc", "Ana"]
    end_alike(players, looks)
