import random

from playwright.sync_api import expect

from tests.browser.climbing import add_paper_player, circle, join, set_table, write
from tests.browser.device import starts


def count_cards(phone, count=None):
    group = phone.top().get_by_role("group", name="Assist cards", exact=True)
    phone.tap(group.locator(".primary") if count is None else group.get_by_role("button", name=str(count)))
    phone.settle()


def play_assist_card(phone):
    phone.tap("Play an Assist card", "Another number", "No tick", "12", starts("Sum:"))
    phone.look("trek-assist")
    phone.tap(circle(9))
    phone.page.locator("dialog").wait_for(state="detached")
    sheet = phone.api.own()["sheet"]
    assert (sheet["drawing"]["numbers"][8], sheet["ticks"]["sum"], sheet["assist_cards"]) == (12, 0, 1)


def test_a_whole_expedition_with_a_phone_seat_and_a_paper_seat(device, site):
    rng, ana = random.Random(3), device()
    ben = join(device(set_table(ana, "Ana", "Expedition"), 320), "Ben", "Play on paper")
    ana.tap("Start", "Menu", "Correct something", "A mountain’s record", "Kagkot: none", *"300")
    ana.look("trek-record")
    ana.tap("Save")

    for ascent, mountain in enumerate(["Dunai", "Kagkot", "Dhaulagiri"]):
        ana.sees(f"at the start of {mountain}")
        count_cards(ana, 2 if ascent == 0 else None)
        count_cards(ben)
        for number in range(19):
            ana.tap("Roll")
            if (ascent, number) == (0, 0):
                play_assist_card(ana)
                ana.look("trek-expedition")
            else:
                write(ana, rng)
        ana.sees(f"at the end of {mountain}")
        count_cards(ana, 0)
        ben.tap("Enter Ben’s total", *"200")
        if ascent == 0:
            ben.look("trek-paper-total")
        ben.tap("Save")
        ben.sees(f"at the end of {mountain}")
        if ascent == 0:
            ben.look("trek-card-count")
        count_cards(ben, 4)
        if ascent == 0:
            ana.sees("After Dunai")
            ana.look("trek-standings")
            # Put down, and taken up again another day.
            site.restart()
            ana.open("/").tap(starts(f"Trek 12 · {ben.code}"))
        if ascent < 2:
            ana.tap(starts("Climb "))

    ben.sees("Ben wins the Expedition")
    winner = ben.api.view()["results"][0]
    assert [(it["total"], it["stars"]) for it in winner["ascents"]] == [(209, 3), (209, 5), (209, 9)]
    expect(ben.page.locator(".ranking .total").first).to_have_text("17")
    assert "Ana wrote 12, assisted (another number and no tick)" in ana.api.lines()
    ben.look("trek-expedition-results")


def test_newcomers_between_ascents_hold_nobody_up_and_can_still_add_a_total(device):
    ana = device()
    path = set_table(ana, "Ana", "Expedition")
    host = ana.api
    host.start()
    while not host.view()["state"]["expedition"]["standings"]:
        host.move(decision=host.decisions()[-1])
    ben = join(device(path), "Ben", "Play on paper")
    ben.sees("After Dunai")
    assert ben.api.decisions() == []

    add_paper_player(ana, "Cy", 150)
    count_cards(ana, 1)
    ben.sees("153 points")
    ben.tap("Menu", "Correct something", "Ben’s total", *"140", "Save")
    count_cards(ben)
    for name, total in (("Cy", 153), ("Ben", 140)):
        expect(ana.page.locator(".ranking > li", has_text=name)).to_contain_text(f"{total} points")
    ana.tap(starts("Climb "))
    ben.sees("at the start of Kagkot")


def test_orphans_are_listed_and_a_new_low_zone_reminds_of_an_assist_card(device):
    ana = device(width=320)
    set_table(ana, "Ana", "Expedition", "Real dice")
    ana.tap("Start")
    count_cards(ana)
    orphans, reminder = ana.page.locator("p.orphans"), ana.page.locator("p.notice", has_text="Assist card")
    ana.tap("yellow 0", "red 5", starts("Lower: 0"), circle(4))
    expect(orphans).to_have_text("1 orphan so far: the 0")
    expect(ana.control("Play an Assist card")).to_have_class("plain muted")
    ana.tap("yellow 0", "red 5", starts("Higher: 5"), circle(11))
    expect(orphans).to_have_text("2 orphans so far: the 0 and the 5")
    ana.sees("Frowns and orphans")
    expect(reminder).to_be_hidden()
    ana.tap("yellow 0", "red 5", starts("Lower: 0"), circle(9))
    expect(orphans).to_have_text("1 orphan so far: the 5")
    expect(reminder).to_have_text("A new Zone of 0s: take a face-up Assist card.")
    expect(ana.page.locator(".toast", has_text="take a face-up Assist card")).to_be_in_viewport(ratio=1)
    ana.look("trek-reminder")


def test_a_game_against_max(device, width):
    rng, ana = random.Random(width), device(width=width)
    set_table(ana, "Ana", "Solo, against Max", "Real dice")
    # Max's 4s in circles 4 and 9 both touch his 5 in circle 11.
    for red, place in [(4, 4), (4, 9), (5, 11)]:
        ana.tap("yellow 0", f"red {red}", starts("Lower: 0"), circle(place))
    ana.sees("Choose the link for Max’s 5")
    ana.look("trek-max-link")
    ana.tap("Link to the 4 in circle 4")
    expect(ana.page.locator(".rival .total")).to_have_text("11")

    ana.tap("Undo", "Ana wrote 0")
    expect(ana.page.locator(".rival .total")).to_have_text("5")
    expect(ana.page.locator(".rival").get_by_role("img", name=starts("Circle 11, empty"))).to_be_visible()

    for number in range(3, 20):
        if number == 19:
            his = ana.api.view()["state"]["max"]["score"]
            so_far = his["total"] + 3 * len(his["orphans"])
            expect(ana.page.locator(".rival .total")).to_have_text(str(so_far))
        if number > 3:
            ana.tap(f"yellow {rng.randrange(6)}", f"red {rng.randint(1, 6)}")
        write(ana, rng)
        if any(decision["kind"] == "link_max" for decision in ana.api.decisions()):
            ana.tap(ana.control(starts("Link to")).first)
        if number == 12:
            ana.look("trek-max")
    ana.sees("Play again")
    results = {result["name"]: result for result in ana.api.view()["results"]}
    assert results["Max"]["frown_points"] == 3 * len(results["Max"]["orphans"])
    expect(ana.page.locator(".ranking summary").filter(has_text="Max")).to_contain_text(
        str(results["Max"]["total"])
    )
