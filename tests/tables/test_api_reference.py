import re

import pytest

FIXED = {
    "post": ["", "/{code}/seats", "/{code}/start", "/{code}/finish", "/{code}/moves", "/{code}/undo"],
    "get": ["/{code}", "/{code}/events", "/{code}/log", "/{code}/qr.svg"],
}


@pytest.fixture
def document(server):
    return server.client.get("/openapi.json").json


def objects(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from objects(inner)


def test_the_reference_page_loads_only_files_that_this_server_has(server):
    page = server.client.get("/docs")
    loaded = [it for it in re.findall(r'(?:src|href)="([^"]+)"', page.text) if not it.startswith("data:")]
    assert any("swagger-ui" in path for path in loaded)
    for path in loaded:
        assert re.match("/[^/]", path)
        assert server.client.get(path).status_code == 200, path
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_the_document_has_the_fixed_calls_and_each_change_takes_a_key(document):
    for method, paths in FIXED.items():
        for path in paths:
            call = document["paths"][f"/api/v1/tables{path}"][method]
            assert ("Idempotency-Key" in str(call.get("parameters"))) == (method == "post")


def test_the_document_has_each_calls_query(document):
    queries = {
        call["operationId"]: {it["name"]: it["required"] for it in call["parameters"] if it["in"] == "query"}
        for call in objects(document["paths"])
        if "operationId" in call and "parameters" in call
    }
    assert {name: query for name, query in queries.items() if query} == {
        "export_game": {"format": False},
        "export_archive": {"after": False},
        "get_review_of_seat": {"ascent": False},
        "get_statistics": {"name": True},
        "list_games": {"limit": False, "cursor": False, "game": False, "player": False},
    }


def test_every_reference_points_into_the_document_itself(document):
    references = {it["$ref"] for it in objects(document) if "$ref" in it}
    own = {f"#/components/{kind}/{name}" for kind, named in document["components"].items() for name in named}
    assert "#/components/schemas/WriteMove" in references
    assert references <= own
    assert not [it for it in objects(document) if {"servers", "externalDocs", "externalValue"} & it.keys()]


def test_no_move_state_or_result_is_a_bare_object(document):
    schemas = document["components"]["schemas"]
    # An export's log is carried from one server to another, and no client reads it.
    carried = {("ExportedEntry", "setup"), ("StoredMessage", "values"), ("ParksAgendaEvent", "steps")}
    carried |= {(f"Exported{card}", "effect") for card in ("Season", "Canteen", "Gear")}
    carried |= {("ExportedYear", "counts"), ("ExportedYear", "tiers")}
    for name in schemas.keys() - {"ExportEntry"}:
        for field, shape in schemas[name]["properties"].items():
            if (name, field) in carried:
                continue
            assert {"type", "$ref", "anyOf", "oneOf", "allOf"} & shape.keys(), (name, field)
            assert not [it for it in objects(shape) if "object" in it.get("type", "")], (name, field)
    view = schemas["View"]["properties"]
    assert "WriteMove" in str(schemas["MoveRequest"]["properties"]["move"])
    assert "TrekState" in str(view["state"])
    assert "TrekResult" in str(view["results"])
