import random

import pytest
from playwright.sync_api import expect

from tests.browser.hiking import due, join, play, set_table, short_hike, tile


def fits(screen):
    assert screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def play_until(clients, rng, reached):
    while (turn := due(clients))[2] and not reached(turn[1]["state"]):
        index, _, decision = turn
        choice = short_hike(decision, rng) if decision["kind"] == "hike" else decision["choices"][0]
        clients[index].move(choice["move"], decision)


def fits_to_the_end(screen, client, rng):
    def checked(state):
        if state["phase"] == "hiking":
            [first, *_], news = client.view()["latest"], state.get("ranger_news")
            in_brief = news and news["moved"] and first == state["ranger_move"]["sentence"]
            expect(screen.page.locator(".told")).to_contain_text(news["brief"][0] if in_brief else first)
            fits(screen)
        return state["phase"] != "hiking"

    play_until([client], rng, checked)


def test_the_table_screen_follows_two_phones_keeps_their_secrets_and_the_game_can_be_replayed(device):
    ana, rng = device(), random.Random(1)
    path = set_table(ana, "Ana", "Everything")
    screen, ben = device(f"{path}/screen", 1920), join(device(path), "Ben")
    for name in ("Cy", "Di", "Ed"):
        ben.api.join(name)
    ana.tap("Start")
    ana.settle()
    clients = [ana.api, ben.api]
    clients[0].correct(type="year", seat=1, year="woods")
    play_until(clients, rng, lambda state: state["step"] == "hike")
    screen.sees("Ana’s turn")
    screen.sees(clients[0].view()["state"]["season_effect"])
    screen.look("parks-screen-start")
    fits(screen)

    decision = clients[0].decisions()[0]
    at = [it["site"] for it in clients[0].view()["state"]["trail"]].index("forest") + 1
    play(ana, decision, next(it for it in decision["choices"] if it["move"]["to"] == at))
    screen.sees("Ana hiked to the Forest")
    expect(tile(screen, at, "Ana’s Hiker")).to_be_visible()

    play_until(clients, rng, lambda state: state["season"] == 4 and max(state["players"][4]["hikers"]) > 2)
    screen.sees("Season 4 of 4")
    screen.look("parks-screen-late")
    fits(screen)
    heights = screen.page.locator(".site-name, .news, h2").evaluate_all(
        "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(heights) >= 30
    assert "Woods" not in screen.page.content()

    play_until(clients, rng, lambda state: state["phase"] == "scoring")
    screen.sees("Counting up")
    play_until(clients, rng, lambda state: False)
    screen.page.locator(".reveal").wait_for()
    screen.page.keyboard.press("Space")
    expect(screen.page.locator(".podium .total")).to_have_text(
        [str(it["total"]) for it in clients[0].view()["results"]]
    )

    ana.tap("Step through")
    expect(tile(ana, 0, "Ed’s Hiker")).to_be_visible()
    ana.page.get_by_label("Move", exact=True).fill("6")
    ana.tap("Next")
    ana.sees("Ana hiked to the Forest")
    expect(tile(ana, at, "Ana’s Hiker")).to_be_visible()
    ana.look("parks-replay")


def test_the_table_screen_fits_five_long_names_at_every_step_of_the_last_season(device, site):
    host = site.create("parks", tracking="full")
    for name in ("Alexandria", "Christopher", "Mary-Louise", "Bartholomew", "Great-Grandpa Joe"):
        host.join(name)
    host.start()
    rng = random.Random(1)
    play_until([host], rng, lambda state: state["season"] == 4)
    host.correct(type="marker", seat=3)
    host.correct(type="camera", seat=3)
    screen = device(f"/t/{host.code}/screen", 1920)
    screen.sees("Season 4 of 4")
    screen.look("parks-screen-five")
    fits_to_the_end(screen, host, rng)


@pytest.mark.parametrize("tracking", ["trail", "full"])
def test_the_table_screen_shows_the_rangers_reply(device, site, tracking):
    player = site.create("parks", tracking=tracking).join("Ana")
    player.start()

    def replied(state):
        move = state["ranger_move"]
        return (
            state["step"] == "hike"
            and move
            and move["season"] > 2
            and not move["event"]
            and move["season"] == state["season"]
        )

    play_until([player], random.Random(1), replied)
    screen = device(f"/t/{player.code}/screen", 1920)
    expect(screen.page.locator(".brief span")).to_have_text(player.view()["state"]["ranger_move"]["brief"])
    expect(screen.page.locator(".stride.leaves")).to_be_visible()
    screen.look(f"parks-screen-solo-{tracking}")
    fits_to_the_end(screen, player, random.Random(1))


def test_the_host_s_space_bar_starts_the_next_season(device):
    host = device(width=1920)
    path = set_table(host, "Ana", "Just the set-up")
    host.api.join("Ben")
    host.api.start()
    host.open(f"{path}/screen").sees("Start Season 2")
    host.look("parks-screen-setup")
    host.page.keyboard.press("Space")
    host.sees("Season 2 of 4")
