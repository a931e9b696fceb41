"""Tallying a game of PARKS on the page, as a player would."""

from playwright.sync_api import expect

from tests.browser.device import starts


def pick(phone, question, answer):
    group = phone.top().get_by_role("group", name=question)
    phone.tap(group.get_by_role("button", name=str(answer), exact=True))


def cell(phone, name, row):
    return phone.control(starts(f"{name}, {row}:"))


def shows_totals(phone, *totals):
    """Of the columns that this phone may see, from the left."""
    expect(phone.page.locator(".pad tfoot .total")).to_have_text([str(total) for total in totals])


def shows_results(phone, results):
    shows_totals(phone, *(it["total"] for it in sorted(results, key=lambda it: it["seat"])))


def fill_column(phone, parks=(3, 4), photos=2, year=0):
    phone.tap(*(f"A Park worth {points}" for points in parks), "Next")
    pick(phone, "Photos", photos)
    pick(phone, "Year bonus", year)


def tally(phone, parks=(3, 4), photos=2, year=0, marker="Nobody", then="Done"):
    """The quick way. Checks the promise of one tap a Park and five more at most.

    `marker` is the answer, should this phone be the one that is asked.
    """
    before = phone.taps
    fill_column(phone, parks, photos, year)
    phone.tap(then)
    if not phone.api.view()["state"]["final_marker"]["answered"]:
        pick(phone, "First Hiker Marker", marker)
    assert phone.taps - before <= len(parks) + 5
