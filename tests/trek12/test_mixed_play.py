"""Seeded games in which anything that a phone can do may come next."""

import json
from collections import Counter

import pytest

from companion_api.games.trek12.dice import BOXES
from companion_api.games.trek12.events import Rewrote, Wrote
from companion_api.games.trek12.score import score
from companion_api.games.trek12.state import MAX
from companion_api.tables import encoding, views
from companion_api.tables.encoding import encode
from companion_api.tables.entry import Entry
from companion_api.tables.table import Table
from tests.sentences import ENGLISH
from tests.trek12.players import MODES, Players
from tests.trek12.referee import check_climb

SEEDS = range(3)
STEPS = 260


def check_sheets(trek):
    for ascent in trek.ascents:
        rolls = [roll.dice for roll in ascent.rolls]
        for seat, climb in ascent.climbs.items():
            check_climb(climb, rolls, trek.linking, len(rolls) if seat == MAX else BOXES)
            if not (trek.on_paper(seat) or climb.from_paper):
                worth = score(climb.sheet, climb.numbers, climb.links, 3 if seat == MAX else -3)
                assert climb.final == (worth if len(climb.turns) == 19 else None)
        if MAX in ascent.climbs:
            maxs, anas = ([turn.circle for turn in ascent.climbs[seat].turns] for seat in (MAX, 1))
            assert maxs in (anas, anas[:-1])


def check_views(table):
    assert table.status == "finished" or any(map(table.decision_id, [None, *table.seating.seats]))
    for phone, actor in table.seating.actors.items():
        you = views.you_view(table, phone, actor)
        assert views.you_json(table, phone, ENGLISH) == encode(you, ENGLISH)
        assert all(len(it["choices"]) > 1 for it in you["decisions"] if it["kind"] == "link_max")


def turns(table, event):
    return table.state.ascents[getattr(event, "ascent", 0) - 1].climbs[event.seat].turns


def check_undo(before, after):
    """A legal sheet is not enough: the move or the correction must really be gone."""
    undone = after.entries[after.entries[-1].undoes[0] - 1]
    event = undone.events[0]
    if isinstance(event, Wrote) and event.seat != MAX:
        assert turns(after, event) == turns(before, event)[:-1]
    elif isinstance(event, Rewrote):
        assert turns(after, event) == turns(after.standing_at(undone.number - 1), event)


def shown(table):
    return [views.view_json(table, "", phone, ENGLISH) for phone in sorted(table.seating.actors)]


def check_replay(table):
    stored = [Entry.read(json.loads(encoding.stored(entry)), table.game) for entry in table.entries]
    assert shown(Table.replayed(table.identity, table.game, stored)) == shown(table)


@pytest.mark.parametrize("options", MODES, ids=lambda options: "-".join(options.values()))
def test_sheets_stay_legal_the_game_can_end_and_replay_equals_the_live_state(options):
    done = Counter()
    for seed in SEEDS:
        players = Players(options, seed)
        for step in range(STEPS):
            before = players.table
            players.step()
            if players.table is not before and players.table.entries[-1].undoes:
                check_undo(before, players.table)
            check_sheets(players.table.state)
            check_views(players.table)
            if step % 40 == 0:
                check_replay(players.table)
        for _ in range(1000):
            if players.table.status != "finished":
                players.record(players.move())
        table = players.table
        assert table.status == "finished"
        check_sheets(table.state)
        check_replay(table)
        for version in range(1, table.version, 29):
            assert views.replay_view(table, version, "")["version"] == version
        done.update(entry.kind for entry in table.entries)
    assert min(done["move"], done["undo"], done["correction"]) > 10, done
