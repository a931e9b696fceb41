"""Moves, corrections and events are types. Each is written once, and its JSON and its schema follow from it.

In JSON, a field that has its default is left out, and `from_` is spelt `from`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, ClassVar, TypeVar, Union, dataclass_transform, get_args, get_origin

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, override

from companion_api.message import Message, revived

Kind = TypeVar("Kind")


class Shape:
    __slots__ = ()
    tag: ClassVar[str]  # its `type` in JSON


Tagged = TypeVar("Tagged", bound=Shape)


@dataclass_transform(frozen_default=True)
def shape(tag: str) -> Callable[[type[Tagged]], type[Tagged]]:
    def define(kind: type[Tagged]) -> type[Tagged]:
        kind.tag = tag
        return dataclass(frozen=True, slots=True)(kind)

    return define


def by_tag(kinds: Iterable[type[Tagged]]) -> dict[str, type[Tagged]]:
    return {kind.tag: kind for kind in kinds}


@dataclass(frozen=True, slots=True)
class Between:
    """In `Annotated`: the bounds of a number, or of the length of a text or a tuple."""

    least: int
    most: int


@dataclass(frozen=True, slots=True)
class About:
    """In `Annotated`: what the API reference says of a field."""

    text: str = ""
    example: object = None
    null: bool = False  # a field that may be left out may also be sent as null


NAME_LENGTH = 40
Name = Annotated[str, Between(1, NAME_LENGTH), About(example="Ana")]


def json_name(field: str) -> str:
    return field.removesuffix("_")


@cache
def _layout(kind: Any) -> tuple[tuple[str, str, object], ...]:
    return tuple(
        (it.name, json_name(it.name), it.default if it.default_factory is MISSING else it.default_factory())
        for it in fields(kind)
    )


def written(value: Any) -> dict[str, Any]:
    """One level of a dataclass as JSON."""
    found = {"type": value.tag} if isinstance(value, Shape) else {}
    for name, key, default in _layout(value.__class__):
        if (item := getattr(value, name)) != default:
            found[key] = item
    return found


def is_union(annotation: Any) -> bool:
    return get_origin(annotation) in (Union, UnionType)


def _union_reader(union: Any) -> Callable[[Any, Any], Any]:
    """An object or a list is read as the union's one member that is not plain."""
    members = [get_args(it)[0] if get_origin(it) is Annotated else it for it in get_args(union)]
    built = [it for it in members if it is Message or is_dataclass(it) or get_origin(it) is tuple]
    return lambda value, _: read(built[0], value) if built and isinstance(value, dict | list) else value


def _is_annotated(annotation: Any) -> bool:
    return get_origin(annotation) is Annotated


def _annotated_reader(annotation: Any) -> Callable[[Any, Any], Any]:
    """cattrs would take an annotated `TypedDict` for a `TypedDict` itself."""
    kind = get_args(annotation)[0]
    reader = _converter.get_structure_hook(kind)
    return lambda value, _: reader(value, kind)


def _dataclass_reader(kind: Any) -> Callable[[Any, Any], Any]:
    renamed: Any = {name: override(rename=key) for name, key, _ in _layout(kind) if name != key}
    return make_dict_structure_fn(kind, _converter, **renamed)


def _message_reader(value: Any, _: Any) -> Message:
    message = revived(value)
    hash(message)  # a forged one that holds other things than values fails here, and not when it is said
    if not isinstance(message, Message) or not isinstance(message.id, str):
        raise TypeError(f"Not a message: {value!r}")
    return message


_converter = Converter(detailed_validation=False)
_converter.register_structure_hook_factory(is_dataclass, _dataclass_reader)
_converter.register_structure_hook_factory(is_union, _union_reader)
_converter.register_structure_hook_factory(_is_annotated, _annotated_reader)
_converter.register_structure_hook(Message, _message_reader)
_converter.register_structure_hook_func(lambda it: it == dict[str, Any], lambda value, _: revived({**value}))
for _plain in (int, str, bool):
    # Taken as they are: a forged "7" must be noticed, and not become 7.
    _converter.register_structure_hook(_plain, lambda value, _: value)


def read(kind: type[Kind], values: Any) -> Kind:
    return _converter.structure(values, kind)


def read_tagged(kinds: Mapping[str, type[Tagged]], values: Mapping[str, Any]) -> Tagged:
    return read(kinds[values["type"]], values)
