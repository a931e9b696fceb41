"""A type's JSON and its schema both follow from the type."""

import json
from dataclasses import dataclass
from typing import Annotated, Literal, NotRequired, TypedDict

import pytest
from marshmallow import ValidationError

from companion_api.api.shapes import fields_of, schemas_of
from companion_api.games.shapes import About, Between, Shape, by_tag, read_tagged, shape
from companion_api.message import Message, Text
from companion_api.tables.encoding import stored

Square = Annotated[int, Between(1, 8)]


class Remark(TypedDict):
    squares: list[Square]
    detail: Text


class Clock(TypedDict):
    left: int
    added: NotRequired[int]


@dataclass(frozen=True)
class Capture:
    piece: Literal["rook", "pawn"]
    remarks: tuple[Remark, ...] = ()


@shape("moved")
class Moved(Shape):
    from_: tuple[Square, Square]
    by: int | None
    path: Annotated[tuple[Square, ...] | None, Between(0, 2), About("On the way.")] = None
    capture: Capture | None = None
    check: bool = False


KINDS = by_tag([Moved])
[SCHEMA] = schemas_of([Moved], "Chess{}Event")
PLAIN = {"type": "moved", "from": [1, 2], "by": None}


def remarked(detail):
    return PLAIN | {"capture": {"piece": "rook", "remarks": [{"squares": [1], "detail": detail}]}}


def test_a_default_is_left_out_but_a_required_null_is_kept():
    assert json.loads(stored(Moved((1, 2), None))) == PLAIN
    assert json.loads(stored(Moved((1, 2), None, path=()))) == PLAIN | {"path": []}


@pytest.mark.parametrize("detail", ["In English", Message("said", of=[Message("rook"), 3])])
def test_what_is_stored_is_read_back_the_same(detail):
    event = Moved((1, 2), 3, (4,), Capture("rook", ({"squares": [1], "detail": detail},)), True)
    assert read_tagged(KINDS, json.loads(stored(event))) == event


def test_a_forged_number_is_not_converted():
    assert read_tagged(KINDS, PLAIN | {"from": ["7", 2]}).from_ == ("7", 2)


@pytest.mark.parametrize(
    "detail", [{}, ["a"], {"id": 7, "values": {}}, {"id": "said", "values": {"of": [[1]]}}], ids=str
)
def test_a_forged_message_is_refused_when_it_is_read(detail):
    with pytest.raises(TypeError):
        read_tagged(KINDS, remarked(detail))


def test_a_schema_loads_as_its_type():
    assert SCHEMA.__name__ == "ChessMovedEvent"
    assert SCHEMA().load(PLAIN | {"capture": {"piece": "pawn"}}) == Moved((1, 2), None, None, Capture("pawn"))
    assert SCHEMA().fields["path"].metadata == {"description": "On the way."}


@pytest.mark.parametrize(
    "wrong",
    [
        {"from": [1]},
        {"from": [1, 2, 3]},
        {"from": [1, 9]},
        {"by": "1"},
        {"path": [1, 2, 3]},
        {"path": None},
        {"capture": {"piece": "king"}},
        {"capture": {"piece": "rook", "remarks": [{"squares": [0], "detail": "Text"}]}},
        {"check": 1},
    ],
    ids=str,
)
def test_a_schema_names_the_field_that_breaks_its_type(wrong):
    with pytest.raises(ValidationError) as error:
        SCHEMA().load(PLAIN | wrong)
    assert error.value.messages.keys() == wrong.keys()


def test_a_typed_dict_gives_fields_too():
    found = fields_of(Clock, null=True)
    assert {name: (it.required, it.allow_none) for name, it in found.items()} == {
        "left": (True, True),
        "added": (False, True),
    }
