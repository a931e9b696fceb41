"""Strict, bounded fields. marshmallow's own take "3", 3.7 and 2**63 as integers, and NUL as text.

Each is required unless it is given `optional=True` or a `default`.
"""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing, validate

from companion_api.games.shapes import NAME_LENGTH
from companion_api.message import Message

Field = fields.Field[Any]
# Controls, surrogates, line breaks, and what reorders the text around a name. Joiners belong to real names.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


class _Integer(fields.Integer):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        if type(value) is not int:
            raise ValidationError("Must be a whole number.")
        return value


class _Number(fields.Float):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> float:
        if type(value) not in (int, float) or abs(value) > 1e9 or not math.isfinite(value):
            raise ValidationError("Must be a number.")
        return float(value)


class _Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if type(value) is not bool:
            raise ValidationError("Must be true or false.")
        return value


class _Text(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("Must be text.")
        if _NOT_TEXT.search(value):
            raise ValidationError([Message("field-control-characters")])
        return value.strip()


class _Range(validate.Range):
    def __call__(self, value: Any) -> Any:
        if not self.min <= value <= self.max:
            raise ValidationError([Message("field-out-of-range", least=self.min, most=self.max)])
        return value


class _Length(validate.Length):
    def __call__(self, value: Any) -> Any:
        most = self.max or 0
        if not 1 <= len(value) <= most:
            raise ValidationError([Message("field-wrong-length", most=most)])
        return value


class AnyOf(fields.Field[Any]):
    """One of several shapes, each a schema or a field. Without `tag`, the first that fits is taken."""

    def __init__(self, shapes: Iterable[type[Schema] | Field], tag: str | None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.shapes = [fields.Nested(it) if isinstance(it, type) else it for it in shapes]
        self.tag = tag
        nested = [it.schema for it in self.shapes if tag and isinstance(it, fields.Nested)]
        self._tagged = {schema.fields[str(tag)].metadata["enum"][0]: schema for schema in nested}

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        if self.tag is None:
            return self._first_fit(value)
        if not isinstance(value, Mapping):
            raise ValidationError("Must be an object.")
        chosen = value.get(self.tag)
        if not isinstance(chosen, str) or chosen not in self._tagged:
            raise ValidationError({self.tag: [f"Must be one of: {', '.join(self._tagged)}."]})
        return self._tagged[chosen].load(value)

    def _first_fit(self, value: Any) -> Any:
        complaints = []
        for shape in self.shapes:
            try:
                return shape.deserialize(value)
            except ValidationError as error:
                # An object's complaint about its own fields says more than the other shapes' can.
                if isinstance(value, Mapping) and isinstance(shape, fields.Nested):
                    raise
                complaints += error.messages if isinstance(error.messages, list) else []
        raise ValidationError(
            complaints if len(self.shapes) == 1 else ["Fits none of its forms.", *complaints]
        )


def settings(
    about: str = "", optional: bool = False, null: bool = False, default: Any = missing, **metadata: Any
) -> dict[str, Any]:
    return {
        "required": not optional and default is missing,
        "allow_none": null,
        "load_default": default,
        "metadata": ({"description": about} if about else {}) | metadata,
    }


def integer(least: int = 0, most: int = 1_000_000, **common: Any) -> Field:
    return _Integer(validate=_Range(least, most), **settings(**common))


def points(**common: Any) -> Field:
    return integer(-1_000_000, **common)


def number(least: float, most: float, **common: Any) -> Field:
    return _Number(validate=validate.Range(least, most), **settings(**common))


def flag(**common: Any) -> Field:
    return _Flag(**settings(**common))


def text(longest: int | None = None, **common: Any) -> Field:
    """Trimmed. Without `longest` it is for answers only."""
    return _Text(validate=_Length(1, longest) if longest else None, **settings(**common))


def name(**common: Any) -> Field:
    return text(NAME_LENGTH, **{"example": "Ana"} | common)


def choice(values: Iterable[str], **common: Any) -> Field:
    return _Text(validate=validate.OneOf(list(values)), **settings(**common))


def tag(value: str) -> Field:
    """The field that tells one move, correction or game from the others."""
    return _Text(validate=validate.Equal(value), **settings(enum=[value]))


def nested(schema: type[Schema], **common: Any) -> Field:
    return fields.Nested(schema, **settings(**common))


def many(item: type[Schema] | Field, most: int | None = None, least: int = 0, **common: Any) -> Field:
    """A list. Without `most` it is for answers only."""
    inner = fields.Nested(item) if isinstance(item, type) else item
    return fields.List(inner, validate=validate.Length(least, most) if most else None, **settings(**common))


def any_of(shapes: Iterable[type[Schema] | Field], tag: str | None = None, **common: Any) -> Field:
    return AnyOf(shapes, tag, **settings(**common))


def load(field: Field, key: str, value: Any) -> Any:
    """Checks one value of a body, so that a complaint names its `key`."""
    try:
        return field.deserialize(value)
    except ValidationError as error:
        raise ValidationError({key: error.messages}) from error
