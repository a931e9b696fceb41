"""A schema as an export has it: with `messages` beside the fields that can hold a sentence."""

from copy import copy
from functools import cache

from marshmallow import Schema
from marshmallow import fields as plain

from companion_api.api import fields
from companion_api.tables.exports.sentences import MESSAGES


class StoredMessage(Schema):
    id = fields.text(example="log-joined")
    values = plain.Dict(**fields.settings("Numbers, ids, names, other messages, and lists of those."))


def _message_field(field: fields.Field) -> fields.Field | None:
    """None where the field cannot hold a sentence. An id or a name has a bound, which a sentence has not."""
    if isinstance(field, plain.List):
        item = _message_field(field.inner)
        # Among them, a sentence that format 1 stored has no message.
        return item and fields.many(fields.any_of([item, fields.text()]), optional=True)
    free_text = isinstance(field, plain.String) and not field.validators
    return fields.nested(StoredMessage, optional=True) if free_text else None


def _exported_field(field: fields.Field) -> fields.Field:
    """The same field where nothing inside it can hold a sentence."""
    changed = copy(field)
    if isinstance(field, plain.Nested) and (schema := exported(type(field.schema))) is not type(field.schema):
        return plain.Nested(
            schema, required=field.required, allow_none=field.allow_none, metadata=field.metadata
        )
    if isinstance(changed, plain.List) and (inner := _exported_field(changed.inner)) is not changed.inner:
        changed.inner = inner
        return changed
    if (
        isinstance(changed, fields.AnyOf)
        and (shapes := [*map(_exported_field, changed.shapes)]) != changed.shapes
    ):
        changed.shapes = shapes
        return changed
    return field


@cache
def exported(schema: type[Schema]) -> type[Schema]:
    own = schema().declared_fields
    changed = {name: new for name, field in own.items() if (new := _exported_field(field)) is not field}
    said = {field.data_key or name: it for name, field in own.items() if (it := _message_field(field))}
    if said:
        about = "The messages of which the sentences here are the English."
        beside = Schema.from_dict({**said}, name=f"{schema.__name__}Messages")
        changed[MESSAGES] = fields.nested(beside, optional=True, about=about)
    return schema.from_dict({**changed}, name=f"Exported{schema.__name__}") if changed else schema
