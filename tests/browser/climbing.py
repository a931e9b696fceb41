"""Playing Trek 12 on the page, as a player would."""

from tests.browser.device import starts


def join(phone, name, how="Play on this phone"):
    phone.type("Your name", name)
    phone.tap(how)
    phone.page.get_by_role("button", name="Undo", exact=True).wait_for()
    return phone


def set_table(host, name, *choices):
    host.tap("Trek 12: Together", *choices)
    host.type("My name", name)
    host.tap(host.page.locator(".dock .primary"))
    return f"/t/{host.code}"


def circle(number):
    return starts(f"Circle {number},")


def write(phone, rng):
    """Answers the open roll with a move that links if any does, and checks the taps that it took."""
    phone.sees("Pick a result")
    moves = [choice["move"] for choice in phone.api.decisions()[0]["choices"]]
    frowns = phone.api.own()["sheet"]["roll"]["frowns"]
    rng.shuffle(moves)
    move = max(moves, key=lambda it: (it["circle"] not in frowns[it["operation"]], len(it["links"])))
    ways = [it for it in moves if (it["operation"], it["circle"]) == (move["operation"], move["circle"])]
    before = phone.taps
    phone.tap(starts(move["operation"].capitalize() + ":"), circle(move["circle"]))
    if len(ways) > 1:
        phone.tap(phone.control(starts("Link to")).first)
    assert phone.taps - before == (3 if len(ways) > 1 else 2)
    phone.settle()
    turn = phone.api.own()["sheet"]["turns"][-1]
    assert (turn["operation"], turn["circle"]) == (move["operation"], move["circle"])


def add_paper_player(phone, name, total, button="Add a paper player"):
    phone.tap(button)
    phone.type("Name", name)
    phone.tap(*str(total), "Save")
    phone.page.locator("dialog").wait_for(state="detached")
