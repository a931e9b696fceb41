import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.checker_cases import hard_cases, played
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.score import score
from companion_api.games.trek12.sheet import BOX_SHEETS
from tests.browser.climbing import SIZES, assert_beside, circle, saved_picture, set_table
from tests.browser.device import starts
from tests.phones import ok
from tests.trek12.checker.sheets import row_file
from tests.trek12.climbing import roll

# Row by row, as the eye reads the paper.
ORDER = {
    "dunai": [1, 2, 3, 4, 5, 6, 7, 9, 11, 13, 16, 18, 19, 8, 10, 12, 14, 15, 17],
    "kagkot": [1, 2, 4, 3, 5, 7, 6, 10, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19],
}


def total(case):
    return score(case.sheet, dict(enumerate(case.numbers, 1)), case.links)["total"]


def doubtful_game(sheet):
    """A game whose links score more than the lowest drawing, so that they must be asked for."""
    games = (played(BOX_SHEETS[sheet], Random(seed), taste=lambda it: it != "frown") for seed in range(200))
    return next(
        it for it in games if total(it) > check(it.sheet, it.numbers, None, it.rolls)["score"]["total"]
    )


def key(written):
    return str(written).capitalize()


def enter(phone, numbers, order):
    phone.tap(*(key(numbers[each - 1]) for each in order))


def answer_doubts(phone, links):
    """Picks each picture that matches the paper, and gives how many it took."""
    pictures, asked = phone.page.locator(".link-choices button"), 0
    while True:
        pictures.or_(phone.page.locator(".finding")).first.wait_for()
        labels = pictures.locator(".unseen").all_text_contents()
        if not labels:
            return asked
        options = [
            {(int(one), int(other)) for one, other in re.findall(r"circle (\d+) to .*?circle (\d+)", label)}
            for label in labels
        ]
        phone.tap(pictures.nth(options.index(set().union(*options) & set(links))))
        expect(pictures.locator(".unseen")).not_to_have_text(labels)
        asked += 1


def shows_total(phone, points):
    expect(phone.page.locator(".finding .total")).to_have_text(str(points).replace("-", "−"))


def test_a_sheet_takes_25_taps_and_one_for_each_link_in_doubt(device, width):
    game, phone = doubtful_game("kagkot"), device(width=width)
    phone.tap("Trek 12: Score", "Kagkot")
    enter(phone, game.numbers, ORDER["kagkot"][:11])
    phone.page.reload()
    phone.sees("8 to go")
    phone.look("check-numbers")
    enter(phone, game.numbers, ORDER["kagkot"][11:])
    phone.sees("Which is on your paper?")
    phone.look("check-doubt")
    asked = answer_doubts(phone, game.links)
    assert phone.taps - asked == 21
    assert 0 < asked <= len(check(game.sheet, game.numbers)["open_links"])
    phone.sees("A sound sheet")
    shows_total(phone, total(game))
    phone.look("check-sound")
    phone.tap(circle(game.links[0][0]))
    phone.sees("Fixed Line: ")

    phone.tap("Save to the logbook")
    phone.type("Whose sheet", "Ana")
    phone.look("check-saving")
    phone.tap(starts("Save "))
    view = phone.api.view()
    assert [(it["name"], it["total"]) for it in view["results"]] == [("Ana", total(game))]
    assert view["state"]["sheet"]["id"] == "kagkot"


def logged(site):
    return ok(site.get("/logbook/games", token=site.owner_token))["games"]


def save(phone, name):
    phone.tap("Save to the logbook")
    phone.type("Whose sheet", name)
    phone.tap(phone.top().locator(".primary"))
    return phone.code


def test_each_sheet_saved_is_one_game_with_its_drawing_and_its_date(device, site):
    added = ok(site.post("/trek12/sheets", row_file(3)), 201)
    phone = device("/trek12/check")
    phone.page.get_by_label("A custom mountain").select_option(added["id"])
    phone.tap("1", "2", "3", "Save to the logbook")
    phone.page.locator("input[type=date]").fill("2021-03-04")
    phone.type("Whose sheet", "Ana")
    phone.tap("Save 6")
    first, view = phone.code, phone.api.view()
    assert (view["date"], view["results"][0]["verdict"]) == ("2021-03-04", "valid")
    assert view["results"][0]["drawing"]["numbers"] == [1, 2, 3]

    phone.open("/trek12/check").sees("Saved in the logbook for Ana")
    phone.tap("Save as a picture")
    name, _, written = saved_picture(phone)
    assert name == "trek12-ridge-ana-2021-03-04.png"
    assert {"Ana", "6", "Ridge · March 4, 2021"} <= set(written)
    phone.tap("Close")
    assert save(phone, "Ana") == first
    assert len(logged(site)) == 1

    phone.open("/trek12/check").tap("Next sheet", "Clear", "1", "2", "3")
    second = save(phone, "Ana")
    assert {it["code"] for it in logged(site)} == {first, second} != {first}
    ok(site.request("DELETE", f"/logbook/games/{second}", token=site.owner_token))
    third = save(phone.open("/trek12/check"), "Ana")
    assert {it["code"] for it in logged(site)} == {first, third}


def test_a_sheet_of_all_12s_is_saved_as_faulty_and_is_no_best_score(device, site):
    phone = device("/trek12/check", 844, height=340)
    phone.tap(*["12"] * 18)
    for size in SIZES[2:]:
        assert_beside(phone.resize(*size), 19)
        phone.look("check-side", words=False)
    phone.tap("12")
    phone.sees("These 19 circles can only come from Product")
    for size in SIZES[2:]:
        assert_beside(phone.resize(*size), 19)
        phone.look("check-side-fault", words=False)
    save(phone, "Ana")
    phone.sees("with a fault")
    [game] = logged(site)
    assert [(it["total"], it["faulty"]) for it in game["players"]] == [(105, True)]
    boards = ok(site.get("/logbook/records", token=site.owner_token))["boards"]
    assert [(it["best"], it["record"]) for it in boards] == [(None, None)] * 3
    assert ok(site.get("/logbook/statistics?name=Ana", token=site.owner_token))["families"][0]["best"] is None


def test_one_way_only_at_a_table_is_shown_in_the_checker_and_its_hint_is_true(device, site):
    added = ok(site.post("/trek12/sheets", row_file(3)), 201)
    phone = device("/new/trek12", 320)
    phone.tap(phone.page.get_by_text("House rules"), "One way only")
    phone.open("/trek12/check").page.get_by_label("A custom mountain").select_option(added["id"])
    expect(phone.page.get_by_text("One way only: a new number draws just one link.")).to_be_in_viewport()
    phone.look("check-one-way")
    phone.tap("Use up and down", "1", "2", "3", starts("Change the links"), circle(2), circle(3))
    phone.tap("Check these links")
    phone.sees("Did you play the house rule of one way only?")
    phone.tap("Use one way only")
    phone.sees("A sound sheet")
    phone.sees("One way only: a new number")
    shows_total(phone, 3 - 3)


def test_a_wrong_number_and_a_wrong_link_are_mended_from_their_messages(device, width):
    game, phone = doubtful_game("kagkot"), device("/trek12/check", width)
    phone.tap("Kagkot")
    enter(phone, [*game.numbers[:3], 11, *game.numbers[4:]], ORDER["kagkot"])
    phone.sees("The marked 11 is above its circle's limit of 6")
    expect(phone.page.locator(".faulty .marked")).to_have_text(["11"])
    phone.look("check-fault")
    expect(phone.page.locator(".dock .primary")).to_have_text("Mend the 11")
    phone.tap("Mend the 11" if width == 390 else circle(4))
    phone.look("check-mending")
    phone.tap(key(game.numbers[3]))
    answer_doubts(phone, game.links)
    shows_total(phone, total(game))

    forced = check(game.sheet, game.numbers)["forced_links"][0]
    slips = [*map(circle, forced), circle(1), circle(19)]
    phone.tap(starts("Change the links"), *slips[:3])
    phone.look("check-links")
    phone.tap(slips[3], "Check these links")
    phone.sees("things to mend")
    told, marked = phone.page.locator(".dock .fault p"), phone.page.locator(".faulty .marked")
    expect(told).to_contain_text("do not touch")
    expect(marked).to_have_count(2)
    while "both free to link" not in (before := told.inner_text()):
        phone.tap(re.compile("show the next"))
        expect(told).not_to_have_text(before)
    missing = [str(game.numbers[it - 1]) for it in forced]
    expect(marked).to_have_text(missing)
    phone.look("check-faults")
    phone.tap("Mend the links")
    phone.sees("both free to link")
    expect(marked).to_have_text(missing)
    phone.tap(*slips)
    phone.sees("the links are right now")
    expect(marked).to_have_count(0)
    phone.tap("Check these links")
    phone.sees("A sound sheet")
    shows_total(phone, total(game))


def test_typed_rolls_are_checked_and_replayed_and_a_busy_checker_is_asked_again(device, site, width):
    added = ok(site.post("/trek12/sheets", row_file(3)), 201)
    phone = device("/trek12/check", width)
    busy = {"type": "/problems/checker-busy", "status": 429, "detail": "Busy."}
    phone.page.route("**/scores", lambda it: it.fulfill(status=429, body=json.dumps(busy)), times=2)
    phone.page.get_by_label("A custom mountain").select_option(added["id"])
    phone.tap("0", "7", "Delete", "1", "Frown")
    shows_total(phone, 2 - 3)
    phone.tap(starts("Enter the rolls"), "yellow 0", "red 3", "yellow 1", "red 1")
    phone.look("check-rolls")
    phone.tap("yellow 2", "red 2")
    phone.sees("None of the rolls gives a frown")
    phone.tap(starts("Enter the rolls"), starts("3"), "yellow 5", "red 6")
    phone.sees("It fits the rolls")
    phone.tap(starts("Step through"), "Next")
    expect(phone.page.get_by_role("img", name=starts("Circle 2, 1, linked to circle 1"))).to_be_visible()
    expect(phone.page.get_by_role("img", name=starts("Circle 3, empty"))).to_be_visible()
    phone.look("check-replay")
    phone.tap("Done", "Next sheet")
    phone.look("check-next")
    phone.tap(starts("Keep the rolls"), "3", "2", "1")
    phone.sees("It fits the rolls")
    shows_total(phone, 3 + 2 + 1)


def test_dozens_of_drawings_are_asked_pair_by_pair(device, width):
    game = next(hard_cases("low dice, 1s and 2s", 1, "one"))
    questions = check(game.sheet, game.numbers, linking="one")["open_links"]
    assert max(len(it["options"]) for it in questions) > 24
    phone = device("/new/trek12", width)
    phone.tap(phone.page.get_by_text("House rules"), "One way only")
    enter(phone.open("/trek12/check"), game.numbers, ORDER["dunai"])
    expect(phone.page.locator(".link-choices button")).to_have_count(2)
    phone.look("check-pair")
    in_doubt = {tuple(pair) for it in questions for option in it["options"] for pair in option}
    assert answer_doubts(phone, game.links) <= len(in_doubt)
    shows_total(phone, total(game))


@pytest.mark.parametrize("rivals", [3, 4])
def test_each_way_to_link_has_its_picture(device, width, rivals):
    numbers = {4: 4, 7: 4, 8: 4 if rivals == 4 else "frown", 9: 5, 10: 4}
    phone = device("/trek12/check", width)
    enter(phone, [numbers.get(each, "frown") for each in range(1, 20)], ORDER["dunai"])
    expect(phone.page.locator(".link-choices button")).to_have_count(rivals)
    phone.look(f"check-{rivals}-pictures")
    assert answer_doubts(phone, [(9, 10)]) == 1
    expect(phone.control(re.compile("^Circle 9, 5, linked to circle 10, touches"))).to_be_visible()


def test_the_lit_circle_stays_in_view_on_a_sheet_larger_than_the_screen(device, site):
    corner = row_file(20)
    for index, each in enumerate(corner["circles"]):
        each.update(x=min(index, 10), y=max(0, index - 10))
    added = ok(site.post("/trek12/sheets", corner), 201)
    phone = device("/trek12/check", 320)
    phone.page.get_by_label("A custom mountain").select_option(added["id"])
    phone.tap(*["1"] * 19)
    phone.sees("1 to go")
    phone.look("check-large")
    expect(phone.control(circle(20))).to_be_in_viewport(ratio=0.9)
    lit = phone.control(circle(20)).bounding_box()
    assert lit["y"] + lit["height"] <= phone.page.locator(".dock").bounding_box()["y"]


def rolled_out(phone, rolls, *choices):
    set_table(phone, "Ana", "On paper", "Real dice", *choices)
    api = phone.api
    api.start()
    for yellow, red in rolls:
        while (decision := api.decisions()[-1])["kind"] != "roll" and decision["choices"]:
            api.move(decision=decision)
        roll = next(it for it in api.decisions() if it["kind"] == "roll")
        api.move({"type": "roll", "yellow": yellow, "red": red}, roll)
    phone.taps = 0
    phone.tap("Enter Ana’s total", "Check it")


def test_a_paper_seat_hands_in_its_sheet_without_typing_the_rolls(device, width):
    game, phone = doubtful_game("dunai"), device(width=width)
    rolled_out(phone, game.rolls)
    enter(phone, game.numbers, ORDER["dunai"][:9])
    phone.look("check-table-numbers")
    enter(phone, game.numbers, ORDER["dunai"][9:])
    asked = answer_doubts(phone, game.links)
    phone.sees("It fits the rolls")
    phone.look("check-table-sound")
    phone.tap(starts("Save "))
    phone.page.locator("dialog").wait_for(state="detached")
    assert phone.taps - asked == 22
    [result] = phone.api.view()["results"]
    assert (result["total"], result["verdict"]) == (total(game), "valid")
    phone.tap("Menu", "Correct something", f"{result['name']}’s paper sheet, circle by circle")
    phone.sees("It fits the rolls")


def test_the_host_accepts_a_sheet_that_the_rolls_cannot_give(device, width):
    game, phone = doubtful_game("dunai"), device(width=width)
    rolled_out(phone, [(1, 1)] * 19)
    enter(phone, game.numbers, ORDER["dunai"])
    phone.sees("Was something miscopied?")
    phone.look("check-table-fault")
    phone.tap(starts("The numbers are right"))
    phone.sees("Which is on your paper?")
    answer_doubts(phone, game.links)
    phone.tap("Hand it in anyway", "Look at Ana’s sheet")
    expect(phone.top().locator(".fault")).to_contain_text("Was something miscopied?")
    phone.look("check-host-sees")
    phone.tap(starts("Accept "))
    phone.sees("accepted with a fault")
    assert phone.api.view()["results"][0]["total"] == total(game)


def test_a_faulty_sheet_that_was_handed_in_reopens_filled_in_on_any_phone(device, site):
    game = doubtful_game("dunai")
    host = site.create("trek12", dice="table").join("Ana", paper=True)
    host.start()
    for dice in game.rolls:
        roll(host, *dice)
    missing = check(game.sheet, game.numbers)["forced_links"][0]
    entered = {"numbers": game.numbers, "links": [it for it in game.links if list(it) != missing]}
    ok(site.post(f"/trek12/tables/{host.code}/seats/1/sheet", entered, token=host.token))
    phone = device(width=844, height=340).become(host)
    phone.tap("Reopen Ana’s sheet")
    phone.sees("1 thing to mend")
    expect(phone.top().locator(".faulty .marked")).to_have_text([str(game.numbers[it - 1]) for it in missing])
    assert_beside(phone, 19)
    phone.look("check-table-side")
    phone.tap("Mend the links", *map(circle, missing), "Check these links", starts("Save "))
    phone.page.locator("dialog").wait_for(state="detached")
    assert [(it["total"], it["verdict"]) for it in host.view()["results"]] == [(total(game), "valid")]


def test_a_sheet_with_an_assist_card_is_scored_as_entered(device, width):
    phone = device(width=width)
    rolled_out(phone, [(1, 1)] * 19, "Expedition")
    phone.tap("I played one", phone.page.get_by_text("A number above 12"), "20", "3", *["Frown"] * 17)
    phone.tap(starts("Change the links"), circle(1), circle(2), "Check these links")
    phone.sees("Scored as entered")
    phone.look("check-assisted")
    phone.tap("Save −30")
    phone.page.locator("dialog").wait_for(state="detached")
    assert phone.api.lines()[-1] == "Ana scored -30 on paper, not checked"
