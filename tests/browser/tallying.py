"""Tallying a game of PARKS on the page, as a player would."""


def pick(phone, question, answer):
    group = phone.top().get_by_role("group", name=question)
    phone.tap(group.get_by_role("button", name=str(answer), exact=True))


def tally(phone, parks=(3, 4), photos=2, year=0, marker=False, then="Done"):
    """The quick way. Checks the promise of one tap a Park and five more at most."""
    before = phone.taps
    phone.tap(*(f"A Park worth {points}" for points in parks))
    pick(phone, "Photos", photos)
    pick(phone, "Year bonus", year)
    phone.tap(*["First Hiker Marker"] * marker, then)
    assert phone.taps - before <= len(parks) + 5
