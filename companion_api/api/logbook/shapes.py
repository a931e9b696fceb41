"""Checks an untrusted value against a field, stopping at the first fault.

marshmallow reads all of a list before its length and gathers every complaint, which a huge file would
exploit. It would also check again the parts of a view that the step before has just shown to be sound.
"""

from typing import Any

from marshmallow import Schema, ValidationError, missing
from marshmallow.fields import List, Nested

from companion_api.api.context import english
from companion_api.api.fields import AnyOf, Field
from companion_api.api.offered import GameId


class Misshapen(Exception):
    def __init__(self, path: str, complaint: object) -> None:
        super().__init__(f"{path.lstrip('.') or 'the file'}: {str(complaint).rstrip('.')}")


class Unknown(Misshapen):
    """A field that this release does not have."""


def _check_object(schema: Schema, value: Any, path: str, sound: Any) -> None:
    if not isinstance(value, dict):
        raise Misshapen(path, "Must be an object")
    known = {field.data_key or name: field for name, field in schema.fields.items()}
    if unknown := value.keys() - known.keys():
        raise Unknown(path, f"Unknown field {min(unknown)[:60]!a}")
    before = sound if isinstance(sound, dict) else {}
    for key, field in known.items():
        if key in value:
            check_shape(field, value[key], f"{path}.{key}", before.get(key, missing))
        elif field.required:
            raise Misshapen(f"{path}.{key}", "Missing")


def _check_list(field: List[Any], value: Any, path: str, sound: Any) -> None:
    if not isinstance(value, list | tuple):
        raise Misshapen(path, "Must be a list")
    for validator in field.validators:
        validator(value)
    before = sound if isinstance(sound, list | tuple) else ()
    for index, item in enumerate(value):
        check_shape(field.inner, item, f"{path}[{index}]", before[index] if index < len(before) else missing)


def _check_any(field: AnyOf, value: Any, path: str) -> None:
    *others, last = field.shapes
    for shape in others:
        try:
            return check_shape(shape, value, path)
        except Misshapen:
            continue
    return check_shape(last, value, path)


def _is_checked(field: Field) -> bool:
    return bool(field.validators) or isinstance(field, GameId)


def check_shape(field: Field, value: Any, path: str = "", sound: Any = missing) -> None:
    """`sound` is a value that has passed this same check."""
    # The text is compared too, because True == 1.
    if (value is None and field.allow_none) or (value == sound and repr(value) == repr(sound)):
        return
    try:
        if isinstance(field, Nested):
            _check_object(field.schema, value, path, sound)
        elif isinstance(field, List):
            _check_list(field, value, path, sound)
        elif isinstance(field, AnyOf):
            _check_any(field, value, path)
        # A request's text is trimmed as it is loaded, but this value is kept as it is.
        elif field.deserialize(value) != value and isinstance(value, str) and _is_checked(field):
            raise Misshapen(path, "Must not begin or end with a space")
    except ValidationError as error:
        raise Misshapen(
            path, english().text(error.messages[0]) if isinstance(error.messages, list) else "Not valid"
        ) from error
