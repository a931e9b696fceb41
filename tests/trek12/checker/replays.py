"""Plays a check's replay by the rules."""

from collections import Counter

from companion_api.games.trek12.dice import results
from companion_api.games.trek12.links import link, link_choices


def assert_replays(answer, sheet, numbers, rolls, linking):
    filled, links = {}, []
    for turn, roll in zip(answer["replay"], rolls, strict=True):
        circle, written = turn["circle"], turn["written"]
        assert turn["roll"] == list(roll)
        assert not filled or filled.keys() & sheet.touches[circle]
        assert written == sheet.written(circle, results(*roll)[turn["operation"]])
        assert tuple(turn["links"]) in link_choices(sheet, filled, links, circle, written, linking)
        filled[circle] = written
        links += [link(circle, other) for other in turn["links"]]
    assert filled == dict(enumerate(numbers, 1))
    assert sorted(map(list, links)) == answer["links"]
    assert max(Counter(turn["operation"] for turn in answer["replay"]).values()) <= 4
