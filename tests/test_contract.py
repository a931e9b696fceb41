"""One test that every game and mode passes, played by a client that knows no rules."""

import json
import random

import pytest

from companion_api.api.games import GAMES
from companion_api.tables import views
from companion_api.tables.tokens import token_hash
from tests.any_game import TABLES, label, random_move, seated
from tests.openapi import validator
from tests.phones import ok
from tests.sentences import said


def standing(phones):
    """All that the game shows, without what counts the log's entries."""
    unnumbered = {"object_hook": lambda it: {key: item for key, item in it.items() if key != "entry"}}
    seen = [json.loads(phone.request("GET").data, **unnumbered) for phone in phones]
    return [
        [view["status"], view["state"], view["results"], view["you"]["own"]]
        + [{**decision, "id": None} for decision in view["you"]["decisions"]]
        for view in seen
    ]


def assert_kept_view_is_fresh(server, phone, view):
    table, hashed = server.room.table(phone.code), token_hash(phone.token)
    assert view["you"] == said(views.you_view(table, hashed, table.actor(hashed)))


def undo_and_redo(phones, phone, decision, move, before, view):
    after = standing(phones)
    mine = [undo["entry"] for undo in view["you"]["undo"]]
    assert mine, "a move can be taken back at once"
    whole_step = view["version"] in mine
    undone = ok(phone.post("/undo", {"entry": max(mine)}))
    assert undone["version"] > view["version"]
    assert phone.try_move(move, decision).status_code == 409
    if whole_step:
        assert standing(phones) == before
        phone.move(move, next(it for it in phone.decisions() if it["seat"] == decision["seat"]))
        assert standing(phones) == after


@pytest.mark.parametrize("table", TABLES, ids=label)
def test_random_play_ends_replays_and_undoes(server, table):
    rng, phones, schema = random.Random(label(table)), seated(server, *table), validator(server, "View")
    for step in range(3000):
        seen = [(phone, phone.view()) for phone in phones]
        waiting = [(phone, decision) for phone, view in seen for decision in view["you"]["decisions"]]
        if not waiting:
            break
        for phone, view in seen:
            assert_kept_view_is_fresh(server, phone, view)
            assert {**view, "you": None} == {**seen[0][1], "you": None}
        phone, decision = rng.choice(waiting)
        move, before = random_move(rng, decision), standing(phones) if rng.random() < 0.15 else None
        for choice in rng.sample(decision["choices"], min(5, len(decision["choices"]))):
            assert said(GAMES[table[0]].move_field.deserialize(choice["move"])) == choice["move"]
        view = phone.move(move, decision)
        if step % 12 == 0:
            schema.validate(view)
        if before:
            undo_and_redo(phones, phone, decision, move, before, view)

    live = [phone.view() for phone in phones]
    schema.validate(live[-1])
    validator(server, "Materials").validate(ok(phones[0].request("GET", "/materials")))
    assert live[0]["status"] == "finished"
    assert {result["seat"] for result in live[0]["results"]} - {None} == set(range(1, len(phones)))
    assert all(result["rank"] for result in live[0]["results"])
    server.restart()
    assert [phone.view() for phone in phones] == live
