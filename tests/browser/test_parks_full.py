import random
import statistics
from collections import Counter
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.browser.device import starts
from tests.browser.hiking import BY_HAND, Looks, due, join, play, set_table, short_hike
from tests.browser.tallying import shows_results

SEASONS = ["rain", "snow", "starlight", "waves"]
OUTSIDE_TURNS = {"lay_site", "draw_season", "starting_canteen", "season_photo", "year"}
SEED = 3  # one with which every player collects the least that the measure asks for


@dataclass
class Turn:
    taps: int = 0
    park: bool = False
    slowed: bool = False  # by a search, or a question besides the Park and its payment


def wanted(decision, state, rng):
    """A player who collects some of everything, accepts each proposal, and takes any card that fits."""
    choices, kind = decision["choices"], decision["kind"]
    if kind == "hike":
        return short_hike(decision, rng)
    if kind == "draw_season":
        return next(it for it in choices if it["move"]["season_card"] == SEASONS[state["season"] - 1])
    if kind in ("pay", "discard"):
        return choices[0]
    me = next((it for it in state["players"] if it["seat"] == decision["seat"]), None)
    order = ["fill", "free_fill", "visit_park", "draw_canteen", "done", "reserve_park"]
    order = (
        ["buy_gear"] * bool(me and len(me["gear"]) < 2) + ["photo"] * bool(me and me["photos"] < 3) + order
    )
    best = next(
        (found for move in order if (found := [it for it in choices if it["move"]["type"] == move])), choices
    )
    choice = rng.choice(best)
    unpaid = lambda it: {**it["move"], "pay": None}  # noqa: E731
    return next(it for it in choices if unpaid(it) == unpaid(choice))


def play_out(phones, rng, looks):
    """Plays to the end. Gives the turns, and each seat's count of Canteens filled."""
    clients, turns, fills = [phone.api for phone in phones], [], Counter()
    while (turn := due(clients))[2]:
        index, view, decision = turn
        phone, state, kind = phones[index], view["state"], decision["kind"]
        choice = wanted(decision, state, rng)
        late = "-late" * (state["season"] == 4 and kind in ("hike", "trail_end"))
        looks.once(phone, kind + late, decision["prompt"])
        before = phone.taps
        searched = play(phone, decision, choice)
        turns += [Turn()] * (kind == "hike")
        if kind not in OUTSIDE_TURNS:
            turns[-1].taps += phone.taps - before
            turns[-1].park |= choice["move"]["type"] == "visit_park"
            turns[-1].slowed |= searched or kind not in ("hike", "trail_end", "lookout", "pay")
        fills[decision["seat"]] += choice["move"]["type"] in ("fill", "free_fill")
    return turns, fills


def test_a_whole_three_player_game_keeps_to_its_taps(device):
    """Every tile and card is entered, so the game is the same on each run. `-s` prints the counts."""
    ana = device(width=320)
    path = set_table(ana, "Ana", "Everything", *BY_HAND)
    phones = [ana, device(path, 320), device(path, 320)]
    for phone, name in zip(phones[1:], ("Ben", "Cy"), strict=True):
        join(phone, name)
    ana.tap("Start")
    ana.settle()
    turns, fills = play_out(phones, random.Random(SEED), Looks("parks-full"))

    view = ana.api.view()
    for player in view["state"]["players"]:
        done = (len(player["parks"]), len(player["gear"]), player["photos"], fills[player["seat"]])
        assert all(count >= least for count, least in zip(done, (6, 2, 3, 4), strict=True)), done
    shows_results(phones[1], view["results"])
    taps = [turn.taps for turn in turns]
    quick, slowed = ([it.taps for it in turns if it.park and it.slowed == slow] for slow in (False, True))
    print(f"\n{len(taps)} turns: median {statistics.median(taps)}, mean {statistics.mean(taps):.2f}")
    print(f"Park turns: {sorted(quick)}; with a search or a question: {sorted(slowed)}")
    assert statistics.median(taps) <= 2
    assert statistics.mean(taps) <= 3.5
    assert max(quick) <= 5
    assert max(slowed) <= 8


def test_a_whole_solo_game_needs_no_tally(device):
    phone = device("/parks/solo")
    phone.tap(starts("Everything"), "Start hiking")
    phone.sees("Which Canteen were you dealt?")
    phone.tap("Name my Year card", starts("Year of Woods"))
    phone.sees("My Year card")
    phone.sees(phone.api.own()["year"]["progress"])
    play_out([phone], random.Random(1), Looks("parks-full-solo"))
    phone.sees("The rating for")
    [result] = phone.api.view()["results"]
    assert result["year_card"] is not None
    shows_results(phone, [result])


def test_a_card_tapped_by_mistake_is_put_back_in_one_tap_and_gear_shows_its_price(device):
    phone = device("/parks/solo", 320)
    phone.tap(starts("Everything"), "Start hiking")
    phone.sees("Which Canteen were you dealt?")
    api = phone.api
    api.move()
    api.correct(type="season_card", season_card="wind")
    api.correct(type="tokens", seat=1, tokens={"forest": 3, "mountain": 3, "sun": 3, "wildlife": 3})
    api.correct(type="pile", cost=3, gear=["journal-forest"])
    api.move({"type": "hike", "from": 0, "to": 7})
    phone.tap(starts("Visit Zion"))
    phone.sees("Zion costs you")
    phone.look("parks-full-pay-back")
    phone.tap("Back", "Gear")
    phone.sees("you pay 2 sun")


def test_a_clash_of_year_cards_names_everyone_and_can_be_mended(device):
    ana = device()
    set_table(ana, "Ana", "Everything")
    api = ana.api
    api.join("Ben")
    api.start()
    while decisions := api.decisions():
        api.move(decisions[0]["choices"][-1]["move"], decisions[0])
    ana.sees("named the same Year card")
    expect(ana.page.locator(".notice", has_text="the same Year card")).to_contain_text("Ana")
    expect(ana.page.locator(".notice", has_text="the same Year card")).to_contain_text("Ben")
    ana.tap("Change my Year card", starts("Year of Woods"))
    expect(ana.page.get_by_text("named the same Year card")).to_have_count(0)
