"""The shapes of the coach's answers."""

from typing import Any

from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.shapes import schemas_of
from companion_api.api.trek12.requests import circle
from companion_api.api.trek12.views import ScoredDrawing, dice, points, written
from companion_api.games.trek12.commands import WriteMove

[_Write] = schemas_of([WriteMove], "Advised{}")


def worth(about: str, **common: Any) -> fields.Field:
    return fields.number(-10_000, 10_000, about=about, **common)


class _Shown(Schema):
    move = fields.nested(_Write)
    written = written()


class AdvisedMove(_Shown):
    expected = worth("The final total that it leads to on average, without points for cards held.")


class Advice(Schema):
    moves = fields.many(AdvisedMove, about="The best first.")


class ReviewedTurn(Schema):
    luck = worth("The best move's worth once the roll was known, less what was expected before it.")
    loss = worth("The best move's worth, less that of the move made.")
    best = fields.nested(_Write)


class DrawnMove(_Shown, ScoredDrawing):
    pass


class CostlyTurn(Schema):
    turn = circle()
    roll = dice()
    loss = worth("As in `turns`.")
    made = fields.nested(DrawnMove, about="With the sheet as it left it, like `best`.")
    best = fields.nested(DrawnMove)
    reasons = fields.many(fields.text(), about="One or two sentences on how the two sheets differ.")


class RoundedReview(Schema):
    par = points()
    luck = points()
    loss = points()


class Review(Schema):
    total = points(about="`par` + `luck` − `loss`. Points for cards held are no part of it.")
    par = worth("The total that the coach expects of an empty sheet.")
    luck = worth("The sum over `turns`.")
    loss = worth("The sum over `turns`.")
    rounded = fields.nested(RoundedReview, about="Whole numbers that also add up to `total`.")
    turns = fields.many(ReviewedTurn)
    costliest = fields.many(CostlyTurn, about="Up to three turns, the greatest loss first.")


class CoachAscent(ScoredDrawing):
    total = points()
    par = worth("The total that the coach expects of an empty sheet.")
