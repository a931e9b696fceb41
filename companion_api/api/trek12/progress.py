"""A player's points lost, game after game. Each game is reviewed once, when it is first asked for."""

from contextlib import suppress
from statistics import fmean

from flask import Response
from marshmallow import Schema

from companion_api.api import fields
from companion_api.api.context import json_response, room, token
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12.coach import asking_the_coach
from companion_api.api.trek12.coach_views import worth
from companion_api.games.contract import Json, Refusal
from companion_api.games.trek12 import coaching
from companion_api.games.trek12.game import Trek12
from companion_api.games.trek12.state import Trek
from companion_api.storage import logs, losses, players
from companion_api.tables.refusals import NotFound, Unreadable

blueprint = Blueprint("Trek 12 progress", "Skill, with the luck taken out.")
CHARTED = 30


class WhoseProgress(Schema):
    name = fields.name(about="Any spelling.")


class GameLoss(Schema):
    code = fields.text(example="K7M2QX")
    date = fields.text(null=True, about="As in the logbook, like `played_at`.")
    played_at = fields.text()
    lost = worth("The review's `loss`. For an Expedition, the mean over the ascents that have one.")


class Progress(Schema):
    games = fields.many(GameLoss, about="Of the latest 30, those reviewed so far, oldest first.")
    waiting = fields.integer(about="How many of them are yet to be reviewed. Ask again until it is 0.")


def _points_lost(trek: Trek, seat: int) -> float | None:
    ascents = []
    for number in range(1, len(trek.ascents) + 1):
        with suppress(Refusal):  # on paper, unfinished, or with an Assist card
            ascents.append(coaching.reviewable(trek, seat, number))
    if not ascents:
        return None
    with asking_the_coach() as coach:
        return fmean(coach.points_lost(climb, rolls, trek.linking) for climb, rolls in ascents)


def _review(code: str, seat: int) -> None:
    try:
        table = room().table(code)
    except (NotFound, Unreadable):
        version, lost = None, None
    else:
        version, lost = table.version, _points_lost(table.state, seat)
    with room().database.writing() as connection:
        if version in (None, logs.last_entry_number(connection, code)):
            losses.keep(connection, code, seat, lost)


def _latest(name: str) -> list[Json]:
    with room().database.reading() as connection:
        return losses.latest(connection, players.player_of(connection, name), Trek12.id, CHARTED)


@blueprint.call("POST /trek12/progress", "owner", Progress, body=WhoseProgress, changes=False)
def get_progress(body: Json) -> Response:
    """The points that a player's choices cost in each game

    Each call reviews one more game, the newest first, and keeps its figure. Hinted games, practice, paper
    and ascents with an Assist card played are left out.
    """
    room().require_owner(token())
    if due := next((it for it in _latest(body["name"]) if not it["reviewed"]), None):
        _review(due["code"], due["seat"])
    found = _latest(body["name"])
    games = [{key: it[key] for key in GameLoss().fields} for it in reversed(found) if it["reviewed"]]
    return json_response({"games": games, "waiting": len(found) - len(games)})
