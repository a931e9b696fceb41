"""Wrong types in every field of every body, found by walking the OpenAPI document."""

import json
from dataclasses import replace

import pytest

from tests.guards.evening import CALLS, Evening, entitled, stored
from tests.logbook.evenings import resealed
from tests.phones import refused

IMPORTS = ("import_game", "import_archive", "replace_copies")
HOLE = "the wrong value goes here"
NEVER = ["NaN", "1e999", str(2**63), '"\\ud800"', '"a\\u0000"']
WRONG = {
    "integer": [*NEVER, "1.5", "true", '"1"'],
    "number": [*NEVER, "true", '"1"'],
    "boolean": [*NEVER, "1.5", "1", '"true"'],
    "other": [*NEVER, "1.5", "true"],
}


class Shapes:
    def __init__(self, document):
        self.named = document["components"]["schemas"]
        operations = [
            it for path in document["paths"].values() for it in path.values() if "operationId" in it
        ]
        self.bodies = {
            it["operationId"]: it["requestBody"]["content"]["application/json"]["schema"]
            for it in operations
            if "requestBody" in it
        }

    def forms(self, schema):
        if "$ref" in schema:
            return self.forms(self.named[schema["$ref"].rpartition("/")[2]])
        listed = schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf")
        return [form for it in listed for form in self.forms(it)] if listed else [schema]

    def sound(self, schema):
        form = self.forms(schema)[0]
        if "enum" in form:
            return form["enum"][0]
        match kind_of(form):
            case "object":
                return {name: self.sound(form["properties"][name]) for name in form.get("required", [])}
            case "array":
                return [self.sound(form["items"])] * form.get("minItems", 0)
        return {"string": "x", "boolean": True}.get(kind_of(form), max(form.get("minimum", 1), 0))

    def holed(self, schema):
        """(a value that is sound but for one hole, the JSON that must not fit there)."""
        forms = [it for it in self.forms(schema) if kind_of(it) != "null"]
        yield HOLE, WRONG.get(kind_of(forms[0]) if len(forms) == 1 else "", WRONG["other"])
        for form in forms:
            if kind_of(form) == "array":
                for value, wrong in self.holed(form["items"]):
                    yield [value, *self.sound(form)[1:]], wrong
            elif "properties" in form:
                yield self.sound(form) | {"surprise": HOLE}, ["1"]
                for name, inner in form["properties"].items():
                    for value, wrong in self.holed(inner):
                        yield self.sound(form) | {name: value}, wrong


def kind_of(form):
    return form["type"][0] if isinstance(form["type"], list) else form["type"]


def assert_refused(evening, call, body, wrong):
    """Gives the problem's complaints."""
    content = json.dumps(body).replace(json.dumps(HOLE), wrong).encode()
    status, _, text = evening.send(
        call, entitled(call), content=content, headers={"Idempotency-Key": "k" * 16}
    )
    problem = json.loads(text)
    expected = (400, "/problems/not-json") if wrong == "NaN" else (422, "/problems/invalid-request")
    assert (status, problem.get("type")) == expected, (call.route, content)
    return problem.get("errors", [])


def last_key(value, key="body"):
    """Of the field that holds the hole."""
    items = (
        value.items()
        if isinstance(value, dict)
        else [(key, it) for it in value]
        if isinstance(value, list)
        else []
    )
    return key if value == HOLE else next(filter(None, (last_key(it, name) for name, it in items)), None)


@pytest.mark.parametrize("form", ["server", "process"])
def test_a_wrong_type_or_an_unknown_field_is_refused_by_name_and_changes_nothing(request, server, form):
    shapes = Shapes(server.client.get("/openapi.json").json)
    evening = Evening(server if form == "server" else request.getfixturevalue("shipped"))
    host, ana = evening.server.started("parks", ["Ana"])
    evening.tables["parks"] = {"host": host, "player": ana}
    before, fields = stored(evening.server), 0
    for name in shapes.bodies.keys() - {*IMPORTS, "make_move"} if form == "server" else ["make_move"]:
        for body, wrongs in shapes.holed(shapes.bodies[name]):
            fields, key = fields + 1, last_key(body)
            calls = [(CALLS[name], body)]
            if name in ("make_move", "make_correction"):
                calls.append((replace(CALLS[name], table="parks"), body))
            elif name == "create_table" and body != HOLE and "options" in body:
                calls = [(CALLS[name], body | {"game": game}) for game in ("parks", "trek12")]
            for wrong in wrongs:
                # Only the game that it belongs to can get as far as the field.
                named = (
                    wrong == "NaN"
                    or any(key in it["field"] or it["detail"].startswith("Fits none") for it in errors)
                    for errors in (assert_refused(evening, *call, wrong) for call in calls)
                )
                assert any(named), (name, body, wrong)
    assert fields > 100
    assert stored(evening.server) == before


def test_a_move_that_only_equals_an_offered_one_is_still_refused(shipped):
    (host,) = shipped.started("trek12", [], dice="table")
    [decision] = host.decisions()
    assert {"type": "roll", "yellow": 1, "red": 1} in [choice["move"] for choice in decision["choices"]]
    for one in (True, 1.0):
        refused(host.try_move({"type": "roll", "yellow": one, "red": 1}, decision), 422, "invalid-request")


def test_a_call_that_takes_no_body_refuses_one(server):
    evening = Evening(server)
    before = stored(server)
    bodyless = [call for call in CALLS.values() if call.body is None and not call.route.startswith("GET")]
    for call in bodyless:
        assert assert_refused(evening, call, {"surprise": HOLE}, "1")[0]["field"] == "surprise"
        for wrong in WRONG["other"]:
            assert_refused(evening, call, HOLE, wrong)
    assert len(bodyless) >= 9
    assert stored(server) == before


def test_an_import_refuses_them_even_with_its_digest_made_to_fit(server):
    evening = Evening(server)
    before, sound = stored(server), evening.bodies["export"] | {"id": "3f0c1a52-7b9e-4c1d-8a26-5e4d9b7f0c13"}
    entry = sound["entries"][1]
    for holder in (sound, entry, entry["seating"][0], sound["results"][0]):
        # A later release may add to a result, and what it adds is passed over.
        unknown = [] if holder is sound["results"][0] else ["surprise"]
        for key in [*holder.keys() - {"sha256"}, *unknown]:
            kept = dict(holder)
            for wrong in WRONG["boolean" if isinstance(holder.get(key), bool) else "other"]:
                holder[key] = json.loads(wrong)
                content = json.dumps(resealed(sound)).replace("Infinity", "1e999")
                assert server.post("/imports", data=content).status_code in (400, 422), (key, wrong)
            holder.clear()
            holder.update(kept)
    assert stored(server) == before
    assert server.post("/imports", resealed(sound)).status_code == 201
