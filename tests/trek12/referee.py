"""The rules written a second time, plainly, to judge the sheets that the game shows."""

from collections import Counter

from tests.sentences import said


def result(operation, yellow, red):
    low, high = sorted((yellow, red))
    return {"lower": low, "higher": high, "difference": high - low, "sum": low + high, "product": low * high}[
        operation
    ]


def check_links(sheet, numbers, links, turn, linking):
    def free(other):
        return not any(frozenset((other, far)) in links and it == turn.written for far, it in numbers.items())

    steps = () if turn.written == "frown" else (turn.written - 1, turn.written + 1)
    open_ends = {it for it in sheet.touches[turn.circle] if numbers.get(it) in steps and free(it)}
    sides = {numbers[other] for other in open_ends}
    assert set(turn.links) <= open_ends
    assert len({numbers[other] for other in turn.links}) == len(turn.links)
    assert len(turn.links) == (len(sides) if linking == "both" else min(1, len(sides)))


def check_climb(climb, rolls, linking, boxes):
    """Plays the turns on a blank sheet, and compares it with the one shown."""
    sheet, numbers, links, ticks = climb.sheet, {}, set(), Counter()
    assert len(climb.turns) <= len(rolls)
    for turn, dice in zip(climb.turns, rolls, strict=False):
        assist = said(turn.assist) if turn.assist else {}
        ticks[turn.operation] += not assist.get("no_tick")
        assert ticks[turn.operation] <= boxes
        assert turn.circle not in numbers
        assert not numbers or assist.get("anywhere") or numbers.keys() & sheet.touches[turn.circle]
        number = assist.get("number", result(turn.operation, *dice))
        fits = number <= sheet.limits[turn.circle] or assist.get("no_limit")
        assert turn.written == (number if fits else "frown")
        check_links(sheet, numbers, links, turn, linking)
        extra = [assist["extra_link"]] if fits and type(numbers.get(assist.get("extra_link"))) is int else []
        links |= {frozenset((turn.circle, other)) for other in (*turn.links, *extra)}
        numbers[turn.circle] = turn.written
    assert (climb.numbers, set(map(frozenset, climb.links))) == (numbers, links)
