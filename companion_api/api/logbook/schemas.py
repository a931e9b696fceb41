"""The shapes of the logbook's questions and answers."""

from typing import Any, get_args

from marshmallow import Schema, validate
from marshmallow import fields as plain

from companion_api.api import fields
from companion_api.api.logbook.export_format import matching, moment
from companion_api.api.logbook.exported import ExportedGame
from companion_api.api.offered import game_id
from companion_api.api.tables.schemas import View
from companion_api.games.logbook import Mark
from companion_api.tables.logbook.games import CURSOR

OUTCOMES = ("added", "replaced", "here", "later", "refused")


def _moment(**common: Any) -> fields.Field:
    return fields.text(example="2026-05-01T19:30:00Z", **common)


def _marks() -> fields.Field:
    about = "A game with any is nobody's best, and practice is in nobody's statistics."
    return fields.many(fields.choice(get_args(Mark)), about=about)


class GamesQuery(Schema):
    game = game_id(optional=True)
    player = fields.name(optional=True, about="Any spelling.")
    limit = plain.Integer(load_default=20, validate=validate.Range(1, 100))
    cursor = matching(
        CURSOR, optional=True, example="2026-05-01T19:30:00Z_41", description="A page's `next`."
    )


class PlayerName(Schema):
    name = fields.name()


class Merge(PlayerName):
    into = fields.name(about="The spelling to keep.", example="Anna")


class Separated(PlayerName):
    remaining = fields.text(null=True, about="The player that it has left, or null if they now have no game.")


class GameDate(Schema):
    date = moment(r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", example="2026-05-01", description="The players' own day.")
    utc_offset = fields.integer(-720, 840, default=0, example=120, about="Their time zone, in minutes east.")


class ExportQuery(Schema):
    format = fields.choice(("json", "csv", "bgstats"), default="json")


class ArchiveQuery(Schema):
    after = plain.Integer(
        load_default=0, validate=validate.Range(0, 2**53), metadata={"description": "From `Link`."}
    )


class _Lateness(Schema):
    later = fields.flag(optional=True, about="Only there when the file is later than the game that is here.")
    replaceable = fields.flag(optional=True, about="With `later`: the game here is an imported copy.")
    detail = fields.text(optional=True, about="A sentence, where there is more to say.")


class ViewOfCopy(View, _Lateness):
    pass


class ImportedFile(_Lateness):
    file = fields.text(null=True, about="Its name in the zip.")
    outcome = fields.choice(OUTCOMES)
    type = fields.text(optional=True, about="Of the problem, if it was refused.")
    code = fields.text(optional=True, about="Of a game, like `game` and `names`.")
    game = game_id(optional=True)
    names = fields.many(fields.text(), optional=True)


ImportSummary = Schema.from_dict(
    {outcome: fields.integer() for outcome in OUTCOMES} | {"files": fields.many(ImportedFile)},
    name="ImportSummary",
)


class LoggedPlayer(Schema):
    seat = fields.integer(1, null=True, about="Null for an automatic opponent.")
    name = fields.text(about="As it was played.")
    rank = fields.integer(1, null=True)
    total = fields.points(null=True)
    stars = fields.integer(null=True, about="In a finished game where they decide the rank.")
    won = fields.flag()
    provisional = fields.flag(about="The rank may change, since a result is awaited. Nobody has won yet.")
    faulty = fields.flag(about="It breaks a rule and was let stand. It is in no best or mean score.")
    marks = _marks()


class _Dated(Schema):
    code = fields.text(example="K7M2QX")
    created_at = _moment()
    date = fields.text(null=True, example="2026-05-01", about="The day that the game was given, if any.")
    played_at = _moment(about="On that day, or else `created_at`. Games are ordered by it.")


class LoggedGame(_Dated):
    game = game_id()
    status = fields.choice(("lobby", "playing", "finished"))
    board = fields.text(example="Dunai")
    mode = fields.text(example="Express Ascent", about="Its name, or its id in a game whose modes have none.")
    finished_at = _moment(null=True)
    imported = fields.flag(about="It came from a file, and cannot be changed.")
    players = fields.many(LoggedPlayer, about="Best first once finished; until then, by seat.")


class GamesPage(Schema):
    games = fields.many(LoggedGame, about="Newest first.")
    next = fields.text(null=True, about="The `cursor` for the next page.")


class Deleted(Schema):
    deleted = fields.text(example="K7M2QX")


class _Counted(Schema):
    plays = fields.integer(about="Finished games, each counted once.")
    wins = fields.integer(about="First places, shared or not, in games with an opponent.")


class RosterPlayer(_Counted):
    name = fields.text(example="Ana")


class Roster(Schema):
    players = fields.many(RosterPlayer, about="Most plays first.")


class _Score(_Dated):
    total = fields.points()


class PlayerScore(_Score):
    board = fields.text()
    rank = fields.integer(1, null=True)
    won = fields.flag()
    marks = _marks()
    rating = fields.text(null=True)


class FamilyStatistics(_Counted):
    game = game_id()
    family = fields.text(example="Express Ascent", about="Games whose scores can be compared.")
    family_id = fields.text(about="The same in every language.")
    best = fields.points(null=True)
    mean = fields.number(-1_000_000, 1_000_000, null=True)
    scores = fields.many(PlayerScore, about="The latest 100, oldest first.")


class PlayerStatistics(RosterPlayer):
    merged = fields.many(fields.text(), about="The spellings merged into this one.")
    families = fields.many(FamilyStatistics, about="Most played first.")


class StandingRecord(Schema):
    total = fields.points()
    name = fields.text(null=True)
    entered = fields.flag(about="A host typed it.")


class BestScore(_Score):
    name = fields.text()
    mode = fields.text()


class BoardHonours(Schema):
    game = game_id()
    id = fields.text(example="dunai")
    name = fields.text(example="Dunai")
    record = fields.nested(StandingRecord, null=True, about="The score to beat.")
    best = fields.nested(BestScore, null=True, about="A player's highest, in any mode.")


class RatingCount(Schema):
    game = game_id()
    rating = fields.text()
    band = fields.text(example="25 to 29")
    plays = fields.integer()


class RatedScore(_Score):
    game = game_id()
    name = fields.text()
    rating = fields.text()


class Honours(Schema):
    boards = fields.many(BoardHonours)
    ratings = fields.many(RatingCount, about="Those earned in each game, highest first.")
    best_rated = fields.many(RatedScore, about="Each game's ten highest rated scores.")


class BgStatsGame(Schema):
    name = fields.text()
    sourceGameId = fields.text()
    bggId = fields.integer()
    highestWins = fields.flag()
    noPoints = fields.flag()


class BgStatsPlayer(Schema):
    name = fields.text()
    sourcePlayerId = fields.text()
    score = fields.points(null=True, about="The stars, where they decide; otherwise the total.")
    rank = fields.integer(1, null=True)
    winner = fields.flag()
    startPlayer = fields.flag()


class BgStatsPlay(Schema):
    sourceName = fields.text()
    sourcePlayId = fields.text()
    playDate = fields.text(example="2026-05-01 19:30:00", about="UTC.")
    durationMin = fields.integer(0, 2**53)
    board = fields.text()
    game = fields.nested(BgStatsGame)
    players = fields.many(BgStatsPlayer)


EXPORT_CONTENT = {
    "application/json": {"schema": {"anyOf": [ExportedGame, BgStatsPlay]}},
    "text/csv": {"schema": {"type": "string"}},
}
