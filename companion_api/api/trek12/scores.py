"""Checking and scoring a paper sheet, with no table."""

from typing import Any

from flask import Response
from marshmallow import Schema, ValidationError, validates

from companion_api.api import fields
from companion_api.api.context import json_response, room
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12.checks import checked
from companion_api.api.trek12.requests import LINKINGS, circle
from companion_api.api.trek12.sheets import SheetFile
from companion_api.api.trek12.views import Fault, TrekScore, dice, written
from companion_api.games.contract import Json
from companion_api.games.trek12.custom import sound_sheet
from companion_api.games.trek12.dice import OPERATIONS, RED, YELLOW
from companion_api.games.trek12.game import find_sheet
from companion_api.games.trek12.sheet import BOX_SHEETS, Sheet

blueprint = Blueprint("Trek 12 scores", "Check and score a paper sheet.")
# Far more than any sheet needs, so that a list of the wrong length gets the checker's own sentence.
LONGEST_LIST = 200


def _links(**common: Any) -> fields.Field:
    return fields.many(fields.many(circle(), 2, 2), **common)


class EnteredSheet(Schema):
    numbers = fields.many(
        written(),
        LONGEST_LIST,
        about="For each circle in order. An orphan is its number, not a frown.",
        example=[1, 0, 2, 3, 4, 5, 6, 7, 6, 8, 6, 9, "frown", 10, 3, 3, 11, 12, 12],
    )
    links = fields.many(
        fields.many(fields.integer(0, 999), 2, 2),
        LONGEST_LIST,
        optional=True,
        null=True,
        about="All of them, as pairs of circles. Left out, they are worked out.",
    )


def sheet_field() -> fields.Field:
    return fields.any_of([fields.text(60), SheetFile], example="dunai", about="An id, or a whole sheet.")


def require_on_the_dice(rolls: list[list[int]]) -> None:
    for number, roll in enumerate(rolls, 1):
        if len(roll) == 2 and (roll[0] not in YELLOW or roll[1] not in RED):
            raise ValidationError(f"Roll {number} is {roll}. Give yellow (0 to 5), then red (1 to 6).")


class SheetToCheck(EnteredSheet):
    sheet = sheet_field()
    rolls = fields.many(dice(), LONGEST_LIST, optional=True, null=True, about="In the order rolled.")
    linking = fields.choice(LINKINGS, default="both")

    @validates("rolls")
    def on_the_dice(self, rolls: list[list[int]] | None, **kwargs: Any) -> None:
        require_on_the_dice(rolls or [])


class OpenLinks(Schema):
    circles = fields.many(circle())
    options = fields.many(_links(), about="The sheet has the links of exactly one of these.")


class ReplayedTurn(Schema):
    roll = dice()
    operation = fields.choice(OPERATIONS)
    links = fields.many(circle())
    circle = circle()
    written = written()


class SheetCheck(Schema):
    valid = fields.flag(null=True, about="Null only with the fault `undecided`.")
    faults = fields.many(Fault)
    box_fault = fields.nested(
        Fault,
        null=True,
        about="With no `rolls`: the operations have too few boxes for these numbers. `valid` ignores it.",
    )
    score = fields.nested(TrekScore, null=True, about="Null if undecided with no `links` given.")
    links = _links(null=True, about="Those scored: as given, or else the lowest-scoring drawing.")
    forced_links = _links(about="With no `links` given, those that every drawing has.")
    open_links = fields.many(OpenLinks, about="With no `links` given, the choices that are left.")
    notes = fields.many(fields.text())
    sound_with = fields.text(null=True, about="The other `linking`, if the sheet is sound only under it.")
    replay = fields.many(ReplayedTurn, null=True, about="With rolls, one order of play that yields it.")
    reached = fields.integer(null=True, about="With rolls, the most that any order of play gets through.")


def named_sheet(given: str | Json) -> Sheet:
    if isinstance(given, str):
        return BOX_SHEETS.get(given) or find_sheet(given, room().shelf("trek12"))
    return Sheet.from_document({"id": "", **sound_sheet(given)})


@blueprint.call("POST /trek12/scores", "anyone", SheetCheck, body=SheetToCheck, changes=False)
def check_sheet(body: Json) -> Response:
    """Check and score a finished sheet

    With `rolls` it is valid only if some order of play yields it. A faulty sheet also gets 200. While
    several checks are running, another gets 429: send it again.
    """
    return json_response(checked(named_sheet(body["sheet"]), body, body.get("rolls"), body["linking"]))
