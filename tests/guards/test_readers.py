"""Seeded fuzzing of the three readers of what people type or upload."""

import json
from random import Random

import pytest

from benchmarks.scenery import TABLES, scenery
from companion_api.games.contract import Refusal
from companion_api.games.parks.cards.decks import Cards, decks
from companion_api.games.parks.cards.park_names import find_park
from tests.guards.evening import stored
from tests.guards.mangling import garbled, mangled, text
from tests.logbook.evenings import Owner, import_file, resealed
from tests.logbook.test_imports import paths
from tests.openapi import validator
from tests.phones import ok
from tests.sentences import ENGLISH
from tests.trek12.checker.sheets import row_file


@pytest.mark.parametrize("table", [TABLES[1], TABLES[3]], ids=["trek12", "parks"])
def test_a_mangled_export_is_refused_or_can_be_shown(server, tmp_path, table, luck):
    with scenery(tmp_path / "elsewhere") as stage:
        document = stage.export(*table, moves=8)
    rng, owner, view, outcomes = Random(luck), Owner(server), validator(server, "ReplayView"), set()
    # Drawn apart, or the cards and sheets in the set-up would take nearly every blow.
    setup = [it for it in paths(document) if "setup" in it]
    rest = [it for it in paths(document) if "setup" not in it]
    places = rng.sample(setup, 30) + rng.sample(rest, 70)
    files = [resealed(mangled(rng, document, place)) for place in places]
    for file in files + [garbled(rng, document) for _ in range(20)]:
        before = stored(server)
        answer = import_file(server, file)
        outcomes.add(answer.json.get("type", "imported").removeprefix("/problems/"))
        if answer.status_code != 201:
            assert answer.status_code in (400, 422)
            assert stored(server) == before
            continue
        path = f"/tables/{answer.json['code']}"
        view.validate(ok(server.get(f"{path}/log/{answer.json['version']}")))
        ok(server.get(f"{path}/log"))
        for after in (f"{path}/export", "/logbook/export", "/logbook/records", "/logbook/games"):
            ok(server.get(after, token=server.owner_token))
        ok(owner.delete(answer.json["code"]))
    assert outcomes >= {"imported", "inconsistent-export", "malformed-export", "not-json"}


def test_a_mangled_sheet_is_refused_or_can_be_played_to_the_end(server, luck):
    rng, statuses = Random(luck), set()
    sheet = row_file(3) | {"stars": {"summit": 1, "best": 1, "record": 1}}
    files = [json.dumps(mangled(rng, sheet, place)) for place in rng.choices(list(paths(sheet)), k=150)]
    for file in files + [garbled(rng, sheet) for _ in range(50)]:
        answer = server.post("/trek12/sheets", data=file)
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            host = server.create("trek12", sheet=answer.json["id"]).join("Ana")
            view = host.start()
            while view["status"] == "playing":
                view = host.move(decision=view["you"]["decisions"][0])
            assert view["results"][0]["rank"] == 1
    assert statuses == {201, 400, 422}


def test_a_typed_name_finds_a_park_or_gets_advice_and_a_full_name_finds_its_own(luck):
    rng, cards = Random(luck), Cards.read(decks({}))
    for park in [*cards.parks.values()] * 4:
        for typed in (park.name, f" {park.name.upper()} ", park.name.replace(" ", "  ")):
            assert find_park(cards, typed) is park
        for typed in (text(rng, 60), park.name[: rng.randint(0, 30)] + text(rng, 3)):
            try:
                assert find_park(cards, typed) in cards.parks.values()
            except Refusal as refusal:
                assert refusal.problem.slug in ("unknown-park", "ambiguous-park")
                assert typed.strip() in ENGLISH.text(refusal.detail)
