"""Custom mountains, as they travel with the logbook."""

import hashlib
import re

from marshmallow import ValidationError

from companion_api.api.trek12.sheets import SheetFile, is_sheet_file, shelve
from companion_api.games.contract import Json, Refusal
from companion_api.games.trek12.custom import sound_sheet
from companion_api.games.trek12.game import Trek12
from companion_api.games.trek12.sheet import BOX_SHEETS
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import shelf
from companion_api.storage.database import Connection
from companion_api.tables.exports.document import canonical


class MountainFiles:
    folder = "mountains"
    not_a_game = Message("trek12-mountain-is-no-game")
    recognises = staticmethod(is_sheet_file)

    def add(self, connection: Connection, file: Json, /) -> tuple[bool, Message]:
        try:
            sheet = sound_sheet(SheetFile().load(file))
        except ValidationError as error:
            raise Refusal(Problem.INVALID_REQUEST, Message("trek12-mountain-damaged")) from error
        # Its id is kept, since the best scores of the games that travel with it are filed under that.
        sheet_id = file.get("id", "")
        if not re.fullmatch("[a-z0-9-]+", sheet_id):
            sheet_id = hashlib.sha256(canonical(sheet)).hexdigest()[:12]
        here = {it.id: it.document for it in BOX_SHEETS.values()} | shelf.documents(connection, Trek12.id)
        if any(sheet == sound_sheet(it) for it in here.values() if it["name"] == sheet["name"]):
            return False, Message("trek12-mountain-here", name=sheet["name"])
        if sheet_id in here:
            return False, Message("trek12-mountain-differs", name=sheet["name"])
        shelve(connection, {"id": sheet_id, **sheet})
        return True, Message("trek12-mountain-added", name=sheet["name"])
