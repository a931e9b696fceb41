"""The rival and today's climb, played alike in both editions. `look` checks a screen as the edition can."""

import random
from datetime import UTC, datetime
from urllib.parse import parse_qs

from playwright.sync_api import expect

from companion_api.games.trek12.dice_code import coded_roll
from tests.any_game import play_on
from tests.browser.climbing import write
from tests.phones import ok

DAY = "2026-05-01"  # day 20,574, so Dunai


def _climb(phone, rolls):
    for number in range(rolls):
        phone.tap("Roll")
        write(phone, random.Random(number))


def _finish(phone):
    play_on(random.Random(1), [phone.api])
    return phone.api.view()


def _sees_the_rival_after(phone, turns):
    for _ in range(100):
        if len((rival := phone.api.view()["you"]["rival"])["turns"]) == turns:
            break
        phone.page.wait_for_timeout(100)
    assert len(rival["turns"]) == turns
    expect(phone.page.locator(".coach-rival .total")).to_have_text(
        str(rival["score"]["total"]).replace("-", "−")
    )


def race_the_rival(phone, look, restart):
    """A player called Coach, with a dice code, and a restart while a roll is unanswered."""
    phone.open("/new/trek12?code=Everest&sheet=kagkot").tap("Solo, without Max", "Good")
    phone.type("My name", "Coach")
    expect(phone.page.get_by_label("Dice code", exact=True)).to_have_value("Everest")
    phone.type("Dice code", " ")
    look("rival-setup")
    phone.tap("Start climbing")
    phone.sees("Type a dice code, or pick other dice.")
    phone.type("Dice code", "Everest")
    phone.tap("Start climbing", "Share these dice")
    expect(phone.page.locator(".dice-qr path")).not_to_have_attribute("d", "")
    link = phone.top().locator(".shareable").inner_text()
    assert link.startswith(f"{phone.site.public}/new/trek12?")
    assert parse_qs(link.split("?")[1]) == {"code": ["Everest"], "sheet": ["kagkot"]}
    look("dice-code")
    phone.tap("Close")

    _climb(phone, 2)
    phone.tap("Roll")
    phone.sees("Pick a result")
    restart()
    _sees_the_rival_after(phone, 2)
    write(phone, random.Random(3))
    _sees_the_rival_after(phone, 3)
    phone.page.locator(".coach-rival").evaluate("it => it.scrollIntoView()")
    look("rival-sheet")

    view = _finish(phone)
    assert view["state"]["rolls"][:3] == [[2, 1], [5, 5], [4, 6]]
    log = ok(phone.api.request("GET", "/log"))["entries"]
    assert sum(entry["kind"] == "rival" for entry in log) == 19
    rows = phone.page.locator(".ranking > li")
    expect(rows).to_have_count(2)
    (total,) = [result["total"] for result in view["results"] if result.get("rival")]
    expect(rows.filter(has_text="rival: good").locator("summary .total")).to_have_text(str(total))
    look("rival-results")

    phone.tap("Play again")
    phone.page.wait_for_url(lambda url: view["code"] not in url)
    options = phone.api.view()["state"]["options"]
    assert (options["rival"], options["dice_code"]) == ("good", None)
    return view["code"]


def climb_today(phone, look):
    """On the third day of a streak, left half way and taken up again."""
    page = phone.page
    page.clock.set_fixed_time(datetime.fromisoformat(f"{DAY}T12:00").replace(tzinfo=UTC))
    for day in ("2026-04-27", "2026-04-29", "2026-04-30"):
        page.evaluate("day => localStorage[`trek12:day:${day}`] = '{\"total\": 0}'", day)
    phone.tap("Today’s climb")
    _climb(phone, 1)
    code = phone.code
    phone.tap("Home", "Today’s climb")
    assert phone.code == code
    view = _finish(phone)
    rolls = [list(coded_roll(DAY, number)) for number in range(1, 20)]
    assert (view["state"]["sheet"]["id"], view["state"]["rolls"]) == ("dunai", rolls)

    line = page.locator(".day-climb .shareable")
    line.wait_for(timeout=60_000)
    coach = ok(phone.site.post("/trek12/ascents", {"sheet": "dunai", "rolls": rolls}))["total"]
    total = str(view["results"][0]["total"]).replace("-", "−")
    shared = f"Trek 12, May 1, 2026, Dunai: {total}, to the coach’s {coach} · 3 days in a row"
    expect(line).to_have_text(shared)
    expect(page.locator(".day-climb dd")).to_have_text([total, str(coach), "3"])
    look("today")
    phone.tap("Home", "Today’s climb")
    assert phone.code == code
    expect(line).to_have_text(shared)
    return shared
