"""A QR code for a dice code's link. It is JSON, since the pocket edition has no address for an image."""

from typing import Any

import qrcode
from flask import Response
from marshmallow import Schema, ValidationError, validates

from companion_api.api import fields
from companion_api.api.context import json_response
from companion_api.api.smorest import Blueprint
from companion_api.games.contract import Json

blueprint = Blueprint("Trek 12 dice codes", "Show a dice code to another phone's camera.")
MOST_BYTES = 1000


class TextToScan(Schema):
    text = fields.text(MOST_BYTES, example="http://localhost:8612/new/trek12?code=everest")

    @validates("text")
    def fits(self, text: str, **kwargs: Any) -> None:
        if len(text.encode()) > MOST_BYTES:
            raise ValidationError(f"Give at most {MOST_BYTES} bytes.")


class QrSquares(Schema):
    rows = fields.many(fields.text(), about="From the top, with the margin. `1` is a dark square.")


@blueprint.call("POST /trek12/qr-codes", "anyone", QrSquares, body=TextToScan, changes=False)
def draw_qr_code(body: Json) -> Response:
    """A dice code, or a link with one, as the squares of a QR code"""
    code = qrcode.QRCode()
    code.add_data(body["text"], optimize=0)
    return json_response({"rows": ["".join(str(int(dark)) for dark in row) for row in code.get_matrix()]})
