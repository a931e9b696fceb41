"""Playing PARKS on the page, as a player would."""

import re

from playwright.sync_api import expect

from tests.browser.device import starts

ACTIONS = {"visit_park": "Visit", "buy_gear": "Gear", "reserve_park": "Reserve"}
BY_HAND = ("Who shuffles the tiles", "Who shuffles the Season cards")


def by_hand(phone, *questions):
    for question in questions:
        phone.tap(phone.page.get_by_role("group", name=question).get_by_role("button", name="By hand"))


def set_table(host, name, level, *shuffled_by_hand):
    host.tap("PARKS: Together", starts(level))
    by_hand(host, *shuffled_by_hand)
    host.type("My name", name)
    host.tap("Set the table")
    return f"/t/{host.code}"


def join(phone, name):
    phone.type("Your name", name)
    phone.tap("Join")
    phone.control("Undo").wait_for()
    return phone


def tile(phone, at, says=""):
    """The tile at a position, once its name ends with `says`."""
    tiles = phone.top().get_by_role("group", name="The trail").locator(".tile")
    return tiles.nth(at).and_(phone.page.get_by_role("button", name=re.compile(says + "$")))


def in_view(phone, locator):
    """Whether all of it can be seen without scrolling, clear of the dock."""
    return locator.evaluate(
        """element => {
            const { top, bottom } = element.getBoundingClientRect();
            return top >= 0 && bottom <= document.querySelector("main .dock").getBoundingClientRect().top;
        }"""
    )


def whole_trail_shows(phone):
    expect(phone.page.locator(".dock .prompt")).to_be_in_viewport(ratio=1)
    assert in_view(phone, phone.page.get_by_role("group", name="The trail"))


def hike(phone, choice):
    """By the Hiker's own button if the page has one, or else by the tile and whatever that asks."""
    own_button = phone.control(choice["label"])
    to = choice["move"].get("to")
    wanted = tile(phone, to, "Hike here.*") if to else phone.control("Tent")
    wanted.wait_for()
    if not own_button.count():
        phone.tap(wanted)
    if own_button.count():
        phone.tap(own_button)


def name_card(phone, choice):
    """Takes it from the picker's first screenful, or else searches by two letters. True if it searched."""
    tab = phone.control(ACTIONS[choice["move"]["type"]])
    face = phone.control(starts(choice["label"] + ". "))
    phone.page.get_by_label("Find a card").wait_for()
    if tab.count() and tab.get_attribute("aria-pressed") == "false":
        phone.tap(tab)
    searched = not in_view(phone, face)
    if searched:
        phone.type("Find a card", choice["label"].split(" ", 1)[1][:2])
        assert in_view(phone, face), choice["label"]
    phone.tap(face)
    return searched


def answer(phone, decision, choice):
    """Taps its way to a listed choice. True if that took a search."""
    move, searched = choice["move"], False
    if decision["kind"] == "hike":
        hike(phone, choice)
    elif {"park", "gear"} & set(move) and phone.api.view()["state"]["tracking"] == "full":
        searched = name_card(phone, choice)
    elif decision["kind"] == "year":
        phone.tap(starts(choice["label"] + " "))
    else:
        phone.tap(choice["label"])
    phone.settle()
    return searched


def play(phone, decision, choice):
    """As `answer`, and on through any new Season's steps."""
    searched = answer(phone, decision, choice)
    while phone.page.locator(".step").count():
        phone.tap("Next")
    return searched


def short_hike(decision, rng):
    """Either Hiker, to one of the next two tiles that it can reach."""
    hikes = [it for it in decision["choices"] if it["move"]["type"] == "hike"]
    start = rng.choice(sorted({it["move"]["from"] for it in hikes}))
    return rng.choice([it for it in hikes if it["move"]["from"] == start][:2])


def due(clients):
    """The first of the API `clients` that has a decision: its index, its view and the decision."""
    for index, client in enumerate(clients):
        view = client.view()
        if view["you"]["decisions"]:
            return index, view, view["you"]["decisions"][0]
    return None, view, None


class Looks:
    """Looks at each kind of screen once."""

    def __init__(self, prefix):
        self.prefix, self.seen = prefix, set()

    def once(self, phone, name, ready):
        if name not in self.seen:
            self.seen.add(name)
            phone.sees(ready)
            phone.look(f"{self.prefix}-{name}")
