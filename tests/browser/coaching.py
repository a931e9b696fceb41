"""A hint, and a review with a retry, as a player meets them in either edition."""

import re

from playwright.sync_api import expect

from tests.browser.device import starts
from tests.phones import ok
from tests.trek12.coach.tables import advised, alone, at_roll, of_seat, play_on, turns_of


def take_a_hint(phone, look):
    """Gives the API's phone, at the end of the hinted game."""
    ana = alone(phone.site, opponent="max")
    play_on(ana, advised(phone.site), until=at_roll(8))
    phone.become(ana).sees("With a hint, this game sets no record.")
    phone.tap("Hint")
    expect(phone.page.locator(".advised")).to_have_count(3)
    hint = ok(of_seat(ana, "POST", "hints"))["moves"]
    expect(phone.page.locator(".advised .total")).to_have_text([f"{it['expected']:.1f}" for it in hint])
    look("hint")
    phone.tap(phone.page.locator(".advised").nth(1))
    phone.sees("You took a hint")
    phone.settle()
    assert (
        turns_of(ana.view())[-1].items()
        >= {it: hint[1]["move"][it] for it in ("operation", "circle")}.items()
    )
    play_on(ana)
    expect(phone.page.locator(".ranking .badge", has_text="With hints")).to_have_count(1)
    return ana


def review_and_try_again(phone, look):
    """Gives the review. The phone is left on the results of its practice."""
    ana = alone(phone.site)
    first = play_on(ana)
    total, review = first["results"][0]["total"], ok(of_seat(ana, "GET", "review"))
    phone.become(ana).tap(starts("Review"))
    phone.sees(f"You scored {total}. Par is {round(review['par'])}.")
    said = phone.page.locator(".account .centred").inner_text()
    luck = re.match(r"The dice (?:(cost|gave) you (\d+)|were even)", said)
    dice = {"cost": -1, "gave": 1, None: 0}[luck[1]] * int(luck[2] or 0)
    assert round(review["par"]) + dice - int(re.search(r"(\d+)\.$", said)[1]) == total
    turns = phone.page.locator(".costly")
    expect(turns.locator("h3")).to_have_text([f"Roll {it['turn']}" for it in review["costliest"]])
    worst = review["costliest"][0]
    expect(turns.first).to_contain_text(worst["reasons"][0])
    look("review")

    phone.tap(phone.control("Try again from here").first)
    phone.sees(f"Roll {worst['turn']} of 19")
    phone.sees(f"Practice. The first time, you scored {total}.")
    assert phone.code != ana.code
    assert turns_of(phone.api.view()) == turns_of(first)[: worst["turn"] - 1]
    assert play_on(phone.api, advised(phone.site))["state"]["rolls"] == first["state"]["rolls"]
    expect(phone.page.locator(".ranking .badge", has_text="Practice")).to_have_count(1)
    return review
