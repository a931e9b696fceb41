"""The coach, with no table: advice, reviews, and its own ascent on given dice."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from flask import Response
from marshmallow import Schema, ValidationError, validates

from companion_api.api import fields
from companion_api.api.context import json_response
from companion_api.api.shapes import field_of
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12 import coach_views
from companion_api.api.trek12.queues import COACH
from companion_api.api.trek12.requests import LINKINGS
from companion_api.api.trek12.scores import LONGEST_LIST, named_sheet, require_on_the_dice, sheet_field
from companion_api.api.trek12.views import dice
from companion_api.games.contract import Json, Refusal
from companion_api.games.trek12 import coaching
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.coach.pausing import pause, pausing
from companion_api.games.trek12.commands import PickedLinks, PickedOperation, WriteMove
from companion_api.games.trek12.dice import RED, YELLOW, Red, Yellow
from companion_api.games.trek12.sheet import Sheet
from companion_api.message import Message
from companion_api.problem import Problem

if TYPE_CHECKING:
    from companion_api.games.trek12.coach.answers import Coach

blueprint = Blueprint(
    "Trek 12 coach",
    "Advice and reviews. The coach does not know Assist cards. "
    "While several requests wait for it, another gets 429: send it again.",
)


@contextmanager
def asking_the_coach() -> Iterator["Coach"]:
    """Waits for the coach, or is refused. Inside it, the coach gives way to moves."""
    # Imported here, so that a server whose players never ask loads none of it.
    from companion_api.games.trek12.coach.answers import Coach

    with COACH.request() as give_way, pausing(give_way):
        yield Coach()


class PlayedTurn(Schema):
    yellow = field_of(Yellow, example=1)
    red = field_of(Red, example=4)
    operation = field_of(PickedOperation)
    circle = fields.integer(0, 999, example=7)
    links = field_of(PickedLinks, optional=True)


class _Question(Schema):
    sheet = sheet_field()
    linking = fields.choice(LINKINGS, default="both")


class AscentToReview(_Question):
    turns = fields.many(PlayedTurn, LONGEST_LIST, about="The play so far, in order.")


class TurnToAdvise(AscentToReview):
    roll = fields.many(fields.integer(0, 6), 2, 2, about="Yellow, then red.", example=[2, 3])
    effort = fields.choice(("quick", "deep"), default="quick", about="`deep` looks one roll ahead.")

    @validates("roll")
    def on_the_dice(self, roll: list[int], **kwargs: Any) -> None:
        if len(roll) == 2 and (roll[0] not in YELLOW or roll[1] not in RED):
            raise ValidationError("Give yellow (0 to 5), then red (1 to 6).")


class RollsToClimb(_Question):
    rolls = fields.many(dice(), LONGEST_LIST, about="One for each circle, in the order rolled.")

    @validates("rolls")
    def on_the_dice(self, rolls: list[list[int]], **kwargs: Any) -> None:
        require_on_the_dice(rolls)


def _rolls(body: Json) -> list[tuple[int, int]]:
    return [(turn["yellow"], turn["red"]) for turn in body["turns"]]


def _turns(body: Json) -> Iterator[tuple[tuple[int, int], WriteMove]]:
    for roll, turn in zip(_rolls(body), body["turns"], strict=True):
        pause()
        yield roll, WriteMove(turn["operation"], turn["circle"], turn.get("links"))


def _climb(body: Json) -> Climb:
    return coaching.climbed(named_sheet(body["sheet"]), _turns(body), body["linking"])


def coach_ascent(sheet: Sheet, rolls: list[tuple[int, int]], linking: str) -> Json:
    """What the coach scores on these dice, as the `best` rival would, and par."""
    if len(rolls) != sheet.size:
        detail = Message("trek12-coach-needs-all-rolls", size=sheet.size, count=len(rolls))
        raise Refusal(Problem.ROLL_COUNT, detail)
    with asking_the_coach() as coach:
        return coach.own_ascent(sheet, rolls, linking)


@blueprint.call("POST /trek12/advice", "anyone", coach_views.Advice, body=TurnToAdvise, changes=False)
def get_advice(body: Json) -> Response:
    """Every legal answer to a roll, and what each is worth

    An illegal turn gets 422 with the rule as its `type`, and its number, counted from 1, as `turn`.
    """
    with asking_the_coach() as coach:
        climb = _climb(body)
        if len(climb.turns) == climb.sheet.size:
            raise Refusal(Problem.TURN_COUNT, Message("trek12-advice-on-full-sheet"))
        yellow, red = body["roll"]
        return json_response({"moves": coach.moves(climb, (yellow, red), body["linking"], body["effort"])})


@blueprint.call("POST /trek12/reviews", "anyone", coach_views.Review, body=AscentToReview, changes=False)
def get_review(body: Json) -> Response:
    """Split a whole ascent's total into par, luck and loss

    An illegal turn is refused as by `POST /trek12/advice`.
    """
    with asking_the_coach() as coach:
        climb = _climb(body)
        coaching.require_full(climb)
        return json_response(coach.reviewed(climb, _rolls(body), body["linking"]))


@blueprint.call("POST /trek12/ascents", "anyone", coach_views.CoachAscent, body=RollsToClimb, changes=False)
def get_coach_ascent(body: Json) -> Response:
    """The coach's own ascent on these dice

    It takes the `deep` advice, and sees each roll only when its turn comes.
    """
    rolls = [(yellow, red) for yellow, red in body["rolls"]]
    return json_response(coach_ascent(named_sheet(body["sheet"]), rolls, body["linking"]))
