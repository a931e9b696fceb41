"""Seeded fuzzing: the whole API, and the three readers of what people type or upload."""

import json
from copy import deepcopy

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema_rs import Draft202012Validator

from benchmarks.fuzz import ENDLESS, Fuzzer
from benchmarks.scenery import TABLES, scenery
from companion_api.games.contract import Refusal
from companion_api.games.parks.cards import Cards, decks
from companion_api.games.parks.park_names import find_park
from tests.guards.evening import CALLS, stored
from tests.logbook.evenings import Owner, import_file, resealed
from tests.logbook.test_imports import paths
from tests.openapi import validator
from tests.phones import ok
from tests.trek12.checker.sheets import row_file

CARDS = Cards.read(decks({}))
LEAVES = st.none() | st.booleans() | st.integers(-2, 21) | st.integers() | st.floats() | st.text(max_size=5)
VALUES = st.integers(0, 6) | st.recursive(
    LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def mangled(draw, document, places):
    """With one value replaced, removed, or doubled."""
    holder = changed = deepcopy(document)
    *way, last = draw(st.sampled_from(places))
    for step in way:
        holder = holder[step]
    how = draw(st.sampled_from(["replace", "replace", "remove", "double"]))
    if how == "remove":
        del holder[last]
    elif how == "double" and isinstance(holder, list):
        holder.insert(last, holder[last])
    else:
        holder[last] = draw(VALUES)
    return changed


@st.composite
def garbled(draw, document):
    """As a file, in some encoding, with a stretch of its bytes overwritten."""
    content = json.dumps(document).encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))
    start = draw(st.integers(0, len(content)))
    return (
        content[:start]
        + draw(st.binary(max_size=4))
        + content[start + draw(st.sampled_from([1, 4, 10**6])) :]
    )


def test_schemathesis_finds_no_server_error_and_no_answer_off_its_schema(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # hypothesis keeps its caches in the working folder
    with scenery(tmp_path / "data") as stage:
        fuzzer = Fuzzer(stage, seed=1)
        fuzzer.run(examples=4)
    operations = {name for name, call in CALLS.items() if "/api/" in call.route} - {ENDLESS}
    assert {name for name, _ in fuzzer.answers} == operations
    assert len({name for name, status in fuzzer.answers if status < 300}) > len(operations) * 2 / 3


def test_the_openapi_document_is_valid_and_its_examples_and_defaults_fit(server):
    document = server.client.get("/openapi.json").json
    schemathesis.openapi.from_dict(deepcopy(document)).validate()
    checked = 0
    for *way, last in paths(document):
        schema = document
        for step in way:
            schema = schema[step]
        if last in ("example", "examples", "default") and way[-1] not in ("properties", "responses"):
            fits = Draft202012Validator(schema.get("schema", schema) | {"components": document["components"]})
            for example in schema[last] if last == "examples" else [schema[last]]:
                assert fits.is_valid(example), (way, example)
                checked += 1
    assert checked > 100


@pytest.mark.parametrize("table", [TABLES[1], TABLES[3]], ids=["trek12", "parks"])
def test_a_mangled_export_is_refused_or_can_be_shown(server, tmp_path, table):
    with scenery(tmp_path / "elsewhere") as stage:
        document = stage.export(*table, moves=8)
    # The cards and sheets in the first entry would otherwise take nearly every blow.
    places = [it for index, it in enumerate(paths(document)) if "setup" not in it or index % 10 == 0]
    owner, view, outcomes = Owner(server), validator(server, "ReplayView"), set()

    @seeded(70)
    @given(
        mangled(document, places).map(resealed) | mangled(document, places).map(resealed) | garbled(document)
    )
    def attempt(file):
        before = stored(server)
        answer = import_file(server, file)
        outcomes.add(answer.json.get("type", "imported"))
        if answer.status_code != 201:
            assert answer.status_code in (400, 422)
            assert stored(server) == before
            return
        path = f"/tables/{answer.json['code']}"
        view.validate(ok(server.get(f"{path}/log/{answer.json['version']}")))
        for after in (
            f"{path}/log",
            f"{path}/export",
            "/logbook/export",
            "/logbook/records",
            "/logbook/games",
        ):
            assert (
                server.get(after, token=None if after.endswith("log") else server.owner_token).status_code
                == 200
            )
        ok(owner.delete(answer.json["code"]))

    attempt()
    assert outcomes >= {"imported", "/problems/inconsistent-export", "/problems/not-json"}


def test_a_mangled_sheet_is_refused_or_can_be_played_to_the_end(server):
    sheet, statuses = row_file(3) | {"stars": {"summit": 1, "best": 1, "record": 1}}, set()

    @seeded(200)
    @given(mangled(sheet, paths(sheet)).map(json.dumps) | garbled(sheet))
    def attempt(file):
        answer = server.post("/trek12/sheets", data=file)
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            host = server.create("trek12", sheet=answer.json["id"]).join("Ana")
            view = host.start()
            while view["status"] == "playing":
                view = host.move(decision=view["you"]["decisions"][0])
            assert view["results"][0]["rank"] == 1

    attempt()
    assert statuses == {201, 400, 422}


@seeded(200)
@given(st.sampled_from(list(CARDS.parks.values())), st.text(max_size=60), st.integers(0, 30))
def test_a_typed_name_finds_a_park_or_gets_advice_and_a_full_name_finds_its_own(park, noise, cut):
    for typed in (park.name, f" {park.name.upper()} ", park.name.replace(" ", "  ")):
        assert find_park(CARDS, typed) is park
    for typed in (noise, park.name[:cut] + noise):
        try:
            assert find_park(CARDS, typed) in CARDS.parks.values()
        except Refusal as refusal:
            assert refusal.rule in ("unknown-park", "ambiguous-park")
            assert typed.strip() in refusal.detail
