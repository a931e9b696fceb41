"""The OpenAPI document, and seeded fuzzing of the whole API from it."""

from copy import deepcopy

import schemathesis
from jsonschema_rs import Draft202012Validator

from benchmarks.fuzz import ENDLESS, Fuzzer
from benchmarks.scenery import scenery
from tests.guards.evening import CALLS
from tests.logbook.test_imports import paths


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
