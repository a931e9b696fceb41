"""The schema of a move, a correction or an event, made from its type."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from types import NoneType
from typing import Annotated, Any, Literal, NotRequired, get_args, get_origin, get_type_hints, is_typeddict

from marshmallow import Schema, post_load
from marshmallow import fields as plain

from companion_api.api import fields
from companion_api.games.shapes import About, Between, Shape, is_union, json_name, read
from companion_api.message import Message


def field_of(annotation: Any, bounds: Between | None = None, **common: Any) -> fields.Field:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, NotRequired):
        for note in parts[1:]:
            bounds = note if isinstance(note, Between) else bounds
            if isinstance(note, About):
                said = {"about": note.text, "example": note.example, "null": note.null}
                common = {key: it for key, it in said.items() if it} | common
        return field_of(parts[0], bounds, **common)
    if is_union(annotation):
        return _union(parts, bounds, common)
    if origin is Literal:
        return fields.choice(parts, **common)
    if origin in (tuple, list):
        if origin is tuple and ... not in parts:
            bounds = Between(len(parts), len(parts))
        least, most = (bounds.least, bounds.most) if bounds else (0, None)
        kinds = dict.fromkeys(it for it in parts if it is not ...)
        return fields.many(_union(tuple(kinds), None, {}), most, least, **common)
    if origin in (dict, Mapping):
        values = None if parts[1] is Any else field_of(parts[1])
        return plain.Dict(values=values, **fields.settings(**common))
    if annotation is bool:
        return fields.flag(**common)
    if annotation is int:
        return fields.integer(bounds.least, bounds.most, **common) if bounds else fields.points(**common)
    if annotation in (str, Message):
        return fields.text(bounds.most if bounds else None, **common)
    return fields.nested(schema_of(annotation), **common)


def _union(parts: tuple[Any, ...], bounds: Between | None, common: dict[str, Any]) -> fields.Field:
    # Where None is the default it stands for a field that was left out.
    if NoneType in parts and not common.get("optional"):
        common = common | {"null": True}
    members = list(dict.fromkeys(str if it is Message else it for it in parts if it is not NoneType))
    # OpenAPI's `enum` would otherwise have to list null.
    if len(members) == 1 and not (common.get("null") and get_origin(members[0]) is Literal):
        return field_of(members[0], bounds, **common)
    return fields.any_of([field_of(it) for it in members], **common)


def fields_of(kind: Any, **common: Any) -> dict[str, fields.Field]:
    """Of a dataclass or a `TypedDict`. `common` is given to each."""
    hints = get_type_hints(kind, include_extras=True)
    if is_typeddict(kind):
        optional = {name: name in kind.__optional_keys__ for name in hints}
    else:
        optional = {
            it.name: (it.default, it.default_factory) != (dataclasses.MISSING,) * 2
            for it in dataclasses.fields(kind)
        }
    return {json_name(name): field_of(hints[name], optional=it, **common) for name, it in optional.items()}


@cache
def schema_of(kind: Any) -> type[Schema]:
    """It checks a part of a shape, and leaves it as JSON."""
    return Schema.from_dict({**fields_of(kind)}, name=kind.__name__)


def _tagged_schema(kind: type[Shape], name: str) -> type[Schema]:
    class Typed(Schema):
        @post_load
        def typed(self, values: Any, **kwargs: Any) -> Shape:
            return read(kind, values)

    return Typed.from_dict({"type": fields.tag(kind.tag), **fields_of(kind)}, name=name)


class _Schemas(Sequence[type[Schema]]):
    """Made when first used: they take megabytes, and only the API reference needs them all."""

    def __init__(self, kinds: Iterable[type[Shape]], name: str) -> None:
        self._kinds, self._name = tuple(kinds), name

    @cached_property
    def _made(self) -> list[type[Schema]]:
        return [_tagged_schema(kind, self._name.format(kind.__name__)) for kind in self._kinds]

    def __getitem__(self, index: Any) -> Any:
        return self._made[index]

    def __len__(self) -> int:
        return len(self._kinds)


def schemas_of(kinds: Iterable[type[Shape]], name: str = "{}") -> Sequence[type[Schema]]:
    """Each loads as its own type. `name`, such as "Chess{}Move", names it in the API reference."""
    return _Schemas(kinds, name)
