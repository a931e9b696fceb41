"""Whatever the rules give can be said in every language. `Language.text` would hide a gap."""

import json
import re

import pytest

from companion_api.api.trek12 import TREK12
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.checker.faults import missing_links
from companion_api.games.trek12.checker.paper import Paper
from companion_api.games.trek12.checker.verdict import check_within
from companion_api.games.trek12.checker.work import Work
from companion_api.games.trek12.commands import CheckedSheet
from companion_api.games.trek12.handed_in import HandedIn
from companion_api.tables import access, encoding, play, views
from companion_api.tables.entry import Entry
from tests.sentences import LANGUAGES, said
from tests.trek12.checker.sheets import row, sheet_of
from tests.trek12.players import MODES, Players


def assert_sayable(messages):
    for message in set(messages):
        sentences = [language.sentence(message) for language in LANGUAGES.all.values()]
        assert len(set(sentences)) == len(sentences), "each language has its own"


@pytest.mark.parametrize("options", MODES, ids=lambda options: "-".join(options.values()))
def test_random_play_is_sayable_and_no_two_choices_share_a_label(options):
    players, asked = Players(options, 7), {}
    while players.table.status != "finished":
        players.step()
        table = players.table
        for seat in (None, *table.seating.seats):
            if (key := table.decision_id(seat)) and key not in asked:
                asked[key] = table.game.decision(table.state, seat)
    lines = [line for entry in players.table.entries for line in entry.lines]
    assert_sayable([*lines, *players.refusals, *(decision.prompt for decision in asked.values())])
    assert len(asked) > 10
    for language in LANGUAGES.all.values():
        for decision in asked.values():
            labels = [it.label for it in decision.choices]
            read = {it if isinstance(it, str) else language.sentence(it) for it in labels}
            assert len(read) == len(labels)


def test_every_fault_and_note_is_sayable():
    triangle = sheet_of(3, [(1, 2), (2, 3), (1, 3)])
    answers = [
        check(row(6), [14, 3, 4, "frown", 8, 10], [(4, 5), (6, 5), (1, 9), (4, 4), (2, 2)], [(0, 1)] * 6),
        check(row(5), [5, 4, 5, "frown", "frown"], [(1, 2), (2, 1), (2, 3), (1, 3), (4, 5)]),
        check(row(3), [1, 2, 3], [], linking="one"),
        check(row(3), [1, 2, 3], [(1, 2)]),
        check(triangle, [0, 1, 2], [(1, 2), (2, 3)], [(0, 6), (2, 6), (1, 6)], "one"),
        check(row(3), [5, 4, 5]),
        check(row(4), [2, 2, 2, 11], [], [(2, 2)] * 4),
        check(row(5), [3, 2, 3, 1, 3], [(1, 2)], [(0, 1), (0, 1), (2, 3), (2, 1), (2, 1)], "one"),
        check(triangle, [5, 5, 4], None, [(4, 5)] * 3),
        *(
            check_within(Work(lambda: None, cap=0), row(3), [5, 4, 5], links, rolls, "one")
            for links, rolls in [(None, None), ([(1, 2)], None), ([(1, 2)], [(4, 5)] * 3)]
        ),
    ]
    faults = [fault["detail"] for answer in answers for fault in answer["faults"]]
    faults.append(check(row(5), [12] * 5, [])["box_fault"]["detail"])
    # As it is first found, before the checker narrows it to a pair.
    unlinked = missing_links(Paper.of(row(2), {1: 1, 2: 2}), (), "one", Work(lambda: None))
    faults += [fault["detail"] for fault in unlinked]
    found = [*faults, *(note for answer in answers for note in answer["notes"])]
    assert_sayable(found)
    met = {it.id for it in found} | {it.values["mend"].id for it in faults if "mend" in it.values}
    catalogue = (TREK12.words / "en" / "checker.ftl").read_text(encoding="utf-8")
    assert met == set(re.findall(r"^(trek12-(?:fault|note|mend)-\S+) =", catalogue, re.MULTILINE))


def test_a_stored_fault_is_read_in_each_language_and_one_of_format_1_stays_english():
    players = Players({"dice": "table"}, 0)
    players.record(access.join(players.table, "second", "Ben", True))
    players.record(players.finish())
    answer = check(players.table.state.ascent.sheet, [13] + [0] * 18, [])
    faults = [*answer["faults"], {"rule": "undecided", "circles": [], "detail": "As it was stored."}]
    sheet = CheckedSheet(2, 1, [], HandedIn([13] + [0] * 18, [], answer["score"], faults, "faulty"))
    entry = play.correct(players.table, "second", sheet)
    players.record(Entry.read(json.loads(encoding.stored(entry)), players.table.game))
    [waiting] = said(views.shared_view(players.table, ""), "de")["state"]["to_accept"]
    assert waiting["faults"][0]["detail"].startswith("Die markierte 13 liegt über dem Höchstwert 12")
    assert waiting["faults"][-1]["detail"] == "As it was stored."
