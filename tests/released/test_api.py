"""A program written against a release keeps working in this one."""

import copy
import json
from pathlib import Path

import pytest

from tests.released.breaks import breaks

DOCUMENTS = sorted(Path(__file__).parent.glob("format-*/openapi.json"))


@pytest.mark.parametrize("path", DOCUMENTS, ids=lambda path: path.parent.name)
def test_no_route_or_field_is_removed_or_narrowed(server, path):
    assert breaks(json.loads(path.read_text()), server.client.get("/openapi.json").json) == []


def changed(change):
    old = json.loads(DOCUMENTS[0].read_text())
    new = copy.deepcopy(old)
    change(
        new["paths"], {name: it.get("properties") for name, it in new["components"]["schemas"].items()}, new
    )
    return "\n".join(breaks(old, new))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda paths, *_: paths.pop("/api/v1/parks/trails"), "POST /api/v1/parks/trails: removed"),
        (lambda _, fields, __: fields["View"].pop("join_url"), "join_url: removed"),
        (lambda _, fields, __: fields["TrekState"].pop("rolls"), "state.rolls: removed"),
        (lambda _, fields, __: fields["NewSeat"]["name"].update(maxLength=20), "name: maxLength tightened"),
        (lambda _, fields, __: fields["WriteMove"]["operation"]["enum"].pop(), "operation: values removed"),
        (lambda _, fields, __: fields["Seat"]["seat"].update(type="string"), "seat: type changed"),
        (lambda *it: it[2]["components"]["schemas"]["NewSeat"]["required"].append("paper"), "now required"),
    ],
)
def test_the_comparison_names_each_kind_of_break(change, named):
    assert named in changed(change)


def test_the_comparison_allows_additions():
    def add(paths, fields, _):
        paths["/api/v1/chess"] = paths["/api/v1/parks/cards"]
        fields["View"]["weather"] = fields["NewSeat"]["colour"] = {"type": "string"}
        fields["NewSeat"]["name"]["maxLength"] = 80

    assert changed(add) == ""
