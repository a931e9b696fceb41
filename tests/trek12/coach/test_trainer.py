"""The trainer's rules and features run here uncompiled. Only the network's small kernels are compiled."""

from itertools import pairwise

import numpy as np
import pytest

from benchmarks.coach_games import legal_turns
from companion_api.games.trek12.coach import features as coach_features
from companion_api.games.trek12.coach.advice import position_of
from companion_api.games.trek12.coach.estimates import Spot
from companion_api.games.trek12.coach.layout import ROWS, TOO_HIGH, WIDE
from companion_api.games.trek12.coach.network import FIRST_SCALE, LATER_SCALE, Network, shipped
from companion_api.games.trek12.sheet import FROWN
from tests.trek12.coach.positions import LINKINGS, SHEETS, ascent
from training import features, network, rules
from training.export import weights_file
from training.recipe import mountain_records


def record(kind):
    return np.zeros(1, kind).view(np.recarray)[0]


def as_trainer_writes(turn):
    number = TOO_HIGH if turn.written == FROWN else turn.written
    return turn.circle - 1, number, sum(1 << other - 1 for other in turn.links)


def trainer_start(sheet, linking):
    mountain, position = mountain_records([sheet]).view(np.recarray)[0], record(rules.POSITION)
    rules.begin(mountain, position, linking == "one")
    return mountain, position


def trainer_links(mountain, position, circle, number):
    sides = (0, 0) if number == TOO_HIGH else rules.linkable(mountain, position, circle, number)
    return [rules.link_choice(position, *sides, it) for it in range(rules.link_count(position, *sides))]


@pytest.mark.parametrize("linking", LINKINGS)
@pytest.mark.parametrize("name", SHEETS)
def test_the_trainer_has_the_rules_of_the_game(name, linking):
    rolls, climbs = ascent(SHEETS[name], linking, 9)
    mountain, position = trainer_start(SHEETS[name], linking)
    for dice, (before, after) in zip(rolls, pairwise(climbs), strict=True):
        legal = {as_trainer_writes(turn) for turn in legal_turns(before, dice, linking)}
        places = {(circle, number) for circle, number, _ in legal}
        opened = {it for it in range(before.sheet.size) if rules.is_open(mountain, position, it)}
        assert opened == {circle for circle, _ in places}
        assert legal == {(*it, links) for it in places for links in trainer_links(mountain, position, *it)}
        rules.write(mountain, position, *as_trainer_writes(after.turns[-1]))
        assert position.points == position_of(after, linking)[0].points
    assert position.points == climbs[-1].score["total"]


@pytest.mark.parametrize("name", SHEETS)
def test_the_trainer_sees_the_features_that_the_coach_does(name):
    linking = LINKINGS[len(name) % 2]
    mountain, position = trainer_start(SHEETS[name], linking)
    for before, climb in pairwise(ascent(SHEETS[name], linking, 10)[1][:-1]):
        circle, *written = as_trainer_writes(climb.turns[-1])
        rules.write(mountain, position, circle, *written)
        (own, ticks), room, facts = position_of(climb, linking), record(features.ROOM), record(features.FACTS)
        features.survey(mountain, position.empty, room)
        features.describe(mountain, position, room, facts)
        features.describe_ticks(ticks, own.left, facts)
        rows = coach_features.sheet_rows(own, coach_features.Room(own.mountain, own.empty))
        assert sorted(facts.rows[: facts.found]) == sorted(rows + coach_features.tick_rows(ticks, own.left))
        assert Spot(position_of(before, linking)[0], circle).glance(own).summed == shipped().summed(rows)


def test_the_exported_network_gives_the_values_of_the_trained_one():
    random = np.random.default_rng(1)
    whole = np.rint(random.normal(0, 0.1, (network.LAST + 1, WIDE)) * FIRST_SCALE)
    weights = whole / np.where(np.arange(len(whole)) < ROWS, FIRST_SCALE, LATER_SCALE / 4)[:, None]
    exported, rows = Network(weights_file(weights)), random.integers(ROWS, size=(20, 80), dtype=np.uint16)
    values = np.array([exported.points(exported.summed(each.tolist())) for each in rows], np.float32)
    trained, slopes, found = (
        network.network_of(weights),
        network.table(len(weights)),
        np.full(20, 80, np.int32),
    )
    assert values.std() > 1
    assert network.add_gradients(trained, slopes, rows, found, values) < 1e-6
