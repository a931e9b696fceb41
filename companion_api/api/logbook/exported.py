"""The `json` export as it is given out, event by event. An import takes a wider shape."""

from marshmallow import Schema

from companion_api import limits
from companion_api.api import fields
from companion_api.api.logbook.export_format import Export, ExportEntry
from companion_api.api.logbook.sentences import StoredMessage, exported
from companion_api.api.offered import per_game


class EntryMessages(Schema):
    lines = fields.many(
        fields.any_of([StoredMessage, fields.text()]), about="A line that format 1 stored has no message."
    )


class ExportedEntry(ExportEntry):
    messages = fields.nested(EntryMessages, optional=True, about="What `lines` are the English of.")
    events = fields.many(
        per_game(lambda game: map(exported, game.events)), limits.IMPORT_ITEMS, optional=True
    )


class ExportedGame(Export):
    entries = fields.many(ExportedEntry, least=1)
