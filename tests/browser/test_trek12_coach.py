"""The coach on the page: hints, reviews, practice and progress."""

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import IN_REACH
from tests.browser.coaching import review_and_try_again, take_a_hint
from tests.browser.device import starts
from tests.phones import ok
from tests.trek12.checker.sheets import row_file
from tests.trek12.coach.tables import alone, at_roll, greedy, of_seat, play_on


def at_each_size(phone, check=lambda: None):
    def look(name):
        for width in (390, 844, 320):
            phone.resize(width).look(name, words=width == 320)
            check()

    return look


def test_a_hint_shows_three_moves_writes_one_and_marks_the_game(device, site):
    phone = device()

    def all_in_reach():
        assert phone.page.locator(".advised").evaluate_all(IN_REACH) == 3

    take_a_hint(phone, at_each_size(phone, all_in_reach))
    phone.open("/trek12/games").sees("With hints")
    expect(phone.page.locator(".own-figures dd").nth(1)).to_have_text("–")
    phone.open(f"/logbook#owner={site.owner_token}").sees("With hints")


def test_with_company_there_is_no_hint_until_the_host_allows_them(device, site):
    phone = device("/new/trek12")
    for allowed in (False, True):
        if allowed:
            phone.open("/new/trek12").tap(phone.page.get_by_text("House rules"), "For everyone")
        phone.tap(phone.page.locator(".dock .primary"))
        phone.page.wait_for_url("**/t/*")
        phone.api.other().join("Ben")
        phone.api.start()
        phone.api.move()
        phone.sees("Pick a result")
        expect(phone.control("Hint")).to_have_count(int(allowed))


def test_a_review_adds_up_is_tried_again_and_is_charted_as_progress(device, site):
    phone = device()
    review = review_and_try_again(phone, at_each_size(phone))
    second = alone(site, sheet="kagkot")
    play_on(second)
    losses = [review["loss"], ok(of_seat(second, "GET", "review"))["loss"]]
    figures = f"{sum(losses) / 2:.1f} on average, and {losses[1]:.1f} in the latest game."
    phone.become(second).tap(starts("Review"), "My progress")
    phone.sees(figures)
    expect(phone.page.locator(".own-games li")).to_have_count(2)
    phone.look("own-progress")
    phone.open(f"/logbook#owner={site.owner_token}").sees("Practice")
    phone.open("/logbook/player?name=Ana").sees(figures)
    phone.page.locator(".progress").scroll_into_view_if_needed()
    phone.look("logged-progress")


def test_an_expeditions_assisted_ascent_says_why_it_has_no_review(device, site):
    ana = alone(site, mode="expedition")
    view = play_on(ana, until=at_roll(2, ascent=2))
    [decision] = [it for it in view["you"]["decisions"] if it["kind"] == "write"]
    ana.move(greedy(view, decision) | {"assist": {"no_tick": True}}, decision)
    play_on(ana, until=lambda view: view["state"]["expedition"]["standings"])
    phone = device().become(ana)
    phone.tap(starts("Review of Kagkot"))
    phone.sees("An Assist card was played on roll 2. The coach does not know Assist cards")
    phone.tap("Close", starts("Review of Dunai"))
    phone.sees(f"You scored {ok(of_seat(ana, 'GET', 'review?ascent=1'))['total']}.")


def test_a_checked_paper_sheet_stands_beside_par_and_the_coach(device, site):
    sheet = ok(site.post("/trek12/sheets", row_file(3)), 201)["id"]
    host, rolls = (
        site.create("trek12", sheet=sheet, dice="table").join("Ana", paper=True),
        [[1, 3], [2, 3], [3, 3]],
    )
    host.start()
    for yellow, red in rolls:
        host.move({"type": "roll", "yellow": yellow, "red": red})
    ok(of_seat(host, "POST", "sheet", {"numbers": [1, 2, 3]}))
    coach = ok(site.post("/trek12/ascents", {"sheet": sheet, "rolls": rolls}))
    phone = device(width=320).become(host)
    figures = [str(it).replace("-", "−") for it in (6, round(coach["par"]), coach["total"])]
    expect(phone.page.locator(".beside-par dd")).to_have_text(figures)
    phone.look("beside-par")


@pytest.mark.parametrize(
    ("locale", "review", "scored", "better"),
    [("fr", "Bilan", "Le par est de", "coup"), ("de", "Rückblick", "Par ist", "Zug")],
)
def test_a_review_and_its_reasons_are_in_the_phones_language(device, site, locale, review, scored, better):
    ana = alone(site)
    play_on(ana)
    phone = device(locale=locale, width=320).become(ana)
    phone.tap(starts(review))
    phone.sees(scored)
    expect(phone.page.locator(".costly > p").first).to_contain_text(better)
    phone.page.locator(".costly").first.scroll_into_view_if_needed()
    phone.look(f"review-{locale}", words=False)
