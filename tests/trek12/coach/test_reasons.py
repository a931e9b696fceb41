"""A review's reasons are facts about the two sheets."""

import pytest

from companion_api.games.trek12 import coaching
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.coach.advice import advise
from companion_api.games.trek12.coach.reasons import reasons
from companion_api.games.trek12.commands import WriteMove
from companion_api.games.trek12.dice import BOXES
from companion_api.games.trek12.sheet import Sheet
from companion_api.games.trek12.writing import links_for, with_turn
from tests.sentences import LANGUAGES, said
from tests.trek12.checker.sheets import row_file
from tests.trek12.coach.positions import SHEETS, ascent

ROW = Sheet.from_document({"id": "row", "stars": {}, **row_file(9)})


def played(*turns):
    """Each is (yellow, red, operation, circle), on nine circles in a row."""
    return coaching.climbed(ROW, [(turn[:2], WriteMove(*turn[2:])) for turn in turns], "both")


@pytest.mark.parametrize(
    ("before", "made", "best", "sentence"),
    [
        (
            [],
            (5, 6, "product", 5),
            (5, 6, "sum", 5),
            "The better move writes a number, where yours wrote a frown.",
        ),
        (
            [(1, 3, "sum", 5)],
            (1, 5, "lower", 6),
            (1, 5, "higher", 6),
            "The better move makes a line from 4 to 5.",
        ),
        (
            [(1, 3, "sum", 5)],
            (1, 4, "lower", 6),
            (1, 4, "higher", 6),
            "The better move makes a zone of 4s with 2 circles.",
        ),
        (
            [(1, 1, "sum", 4), (1, 1, "sum", 5), (1, 1, "sum", 6)],
            (5, 6, "sum", 7),
            (5, 6, "higher", 7),
            "Your move spends your last sum.",
        ),
        (
            [(1, 3, "sum", 4), (1, 5, "higher", 5), (5, 6, "sum", 6)],
            (1, 1, "lower", 3),
            (1, 1, "lower", 7),
            "The better move leaves the 4 to 5 line an open end.",
        ),
    ],
)
def test_a_known_position_has_its_reason(before, made, best, sentence):
    turns = [played(*before, turn).turns[-1] for turn in (made, best)]
    assert said(reasons(played(*before), *turns)[0]) == sentence


def open_ends(climb, low, high):
    """By the game's own rule for links: the most ends by which a line from `low` to `high` can grow."""
    empty = [circle for circle in climb.sheet.limits if circle not in climb.numbers]

    def grows(line, number):
        ways = (links_for(climb, it, climb.sheet.written(it, number), "one") for it in empty)
        return number >= 0 and any(set(links) & set(line) for each in ways for links in each)

    spans = [(line, sorted(climb.numbers[it] for it in line)) for line in climb.score["line_circles"]]
    return [
        sum(
            grows([it for it in line if climb.numbers[it] == end], end + step)
            for end, step in ((low, -1), (high, 1))
        )
        for line, numbers in spans
        if (numbers[0], numbers[-1]) == (low, high)
    ]


def test_over_whole_games_each_reason_is_true_and_said_in_every_language():
    seen = set()
    for seed in range(6):
        rolls, climbs = ascent(SHEETS["dunai"], "both", seed)
        for climb, dice in zip(climbs, rolls, strict=False):
            best, *others = (it.turn for it in advise(climb, dice, "both"))
            for made in others[:6]:
                worse, better = with_turn(climb, made), with_turn(climb, best)
                found = reasons(climb, made, best)
                assert 1 <= len(found) <= 2
                for reason in found:
                    assert holds(reason.id.removeprefix("trek12-reason-"), reason.values, worse, better), (
                        reason
                    )
                    assert all("{" not in said(reason, tag) for tag in LANGUAGES.all)
                    seen.add(reason.id)
    assert len(seen) >= 10


def holds(kind: str, values, worse: Climb, better: Climb):
    made, best = worse.turns[-1], better.turns[-1]
    match kind:
        case "both-ends" | "one-end":
            return (2 if kind == "both-ends" else 1) in open_ends(better, **values)
        case "makes-line":
            return (
                best.links and values["low"] <= best.written <= values["high"] and open_ends(better, **values)
            )
        case "makes-zone":
            zones = [len(it) for it in better.score["zone_circles"] if best.circle in it]
            return (zones, best.written) == ([values["count"]], values["number"])
        case "last-box":
            return (worse.ticks[values["operation"]], better.ticks[values["operation"]]) == (BOXES, BOXES - 1)
        case "saves-box":
            return (
                worse.ticks[values["operation"]] - 1
                == better.ticks[values["operation"]]
                == BOXES - values["left"]
            )
        case "no-frown":
            return made.written == "frown" != best.written
        case "more-points":
            return better.score["total"] - worse.score["total"] == values["points"]
        case "dangerous-circle":
            return (better.sheet.limits[best.circle], worse.sheet.limits[made.circle]) == (6, 12)
        case "stranded":
            lone = [it for it in worse.score["orphans"] if worse.numbers[it] == values["number"]]
            return any(worse.numbers.keys() >= set(worse.sheet.touches[it]) for it in lone)
        case "more-room" | "tucked-away":
            room = [
                len(set(it.sheet.touches[it.turns[-1].circle]) - it.numbers.keys()) for it in (better, worse)
            ]
            return room == [values["here"], values["there"]]
        case "zone-open":
            return any(better.numbers[it[0]] == values["number"] for it in better.score["zone_circles"])
    return kind == "in-the-long-run"
