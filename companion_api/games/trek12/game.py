"""Trek 12 as a `Game`: setting up and seating, and the way to each of its other parts."""

from typing import get_args

from companion_api.games.chance import Chance
from companion_api.games.contract import (
    Command,
    Correct,
    Finish,
    HandOver,
    Join,
    Json,
    Leave,
    Move,
    NotNow,
    Outcome,
    Refusal,
    Rename,
    Shelf,
    Start,
    Status,
    Summary,
)
from companion_api.games.logbook import Board
from companion_api.games.shapes import by_tag
from companion_api.games.trek12 import classroom, decisions, folds, results, undo, views
from companion_api.games.trek12.coaching import take_hint
from companion_api.games.trek12.commands import TakenHint
from companion_api.games.trek12.corrections import correct
from companion_api.games.trek12.events import Finished, Joined, Left, Renamed, Started, TrekEvent
from companion_api.games.trek12.logbook import TrekLogbook, title
from companion_api.games.trek12.moves import play
from companion_api.games.trek12.rival import TrekRival
from companion_api.games.trek12.sheet import BOX_SHEETS, Sheet
from companion_api.games.trek12.state import MAX, Ascent, Trek, blank_climb
from companion_api.message import Message
from companion_api.problem import Problem

MOST_SEATS = 50
DEFAULTS = {
    "sheet": "dunai",
    "mode": "express",
    "dice": "app",
    "roller": "host",
    "linking": "both",
    "opponent": None,
    "rival": None,
    "dice_code": None,
    "five_results": "shown",
    "answers": "named",
    "ranking": "full",
    "hints": "alone",
}


def find_sheet(sheet_id: str, shelf: Shelf) -> Sheet:
    if sheet_id in BOX_SHEETS:
        return BOX_SHEETS[sheet_id]
    if sheet_id in shelf.documents:
        return Sheet.from_document(shelf.documents[sheet_id])
    raise Refusal(Problem.UNKNOWN_SHEET, Message("trek12-unknown-sheet"), box=list(BOX_SHEETS))


class Trek12:
    id = "trek12"
    name = "Trek 12"
    events = by_tag(get_args(TrekEvent))
    bgg_id = 303672
    logbook = TrekLogbook()
    rival = TrekRival()

    fold = staticmethod(folds.fold)
    decision_key = staticmethod(decisions.decision_key)
    decision = staticmethod(decisions.decision)
    undos = staticmethod(undo.undos)
    shared = staticmethod(views.shared)
    own = staticmethod(views.own)
    disturbed = staticmethod(views.disturbed)
    results = staticmethod(results.results)

    def prepare(self, options: Json, shelf: Shelf) -> Json:
        options = DEFAULTS | options
        if options["dice_code"] and options["dice"] == "table":
            raise Refusal(Problem.CODE_WITH_REAL_DICE, Message("trek12-code-with-real-dice"))
        sheets = [find_sheet(options["sheet"], shelf)]
        if options["mode"] == "expedition":
            if options["sheet"] != DEFAULTS["sheet"]:
                order = [sheet.name for sheet in BOX_SHEETS.values()]
                raise Refusal(Problem.EXPEDITION_SHEETS, Message("trek12-expedition-sheets", sheets=order))
            sheets = list(BOX_SHEETS.values())
        records = {
            sheet.id: {"total": record.total, "name": record.name}
            for sheet in sheets
            if (record := shelf.records.get(sheet.id))
        }
        return {"options": options, "sheets": [sheet.document for sheet in sheets], "records": records}

    def initial(self, setup: Json) -> Trek:
        sheets = tuple(map(Sheet.from_document, setup["sheets"]))
        climbs = {MAX: blank_climb(sheets[0], MAX)} if setup["options"]["opponent"] else {}
        return Trek(
            DEFAULTS | setup["options"], sheets, setup["records"], (Ascent(sheets[0], climbs=climbs),)
        )

    def decide(self, trek: Trek, command: Command, chance: Chance, /) -> Outcome:
        match command:
            case Move(seat, move, shelf):
                return play(trek, seat, move, chance, shelf)
            case Correct(actor, TakenHint(seat)):
                return take_hint(trek, actor, seat)
            case Correct(actor, correction):
                return correct(trek, actor, correction)
            case Join():
                return _join(trek, command)
            case Rename(seat, name):
                return Outcome([Renamed(seat, name)])
            case Leave(seat):
                if trek.started and trek.options["opponent"]:
                    raise NotNow(Problem.FREE_SOLO, Message("trek12-max-needs-opponent"))
                return Outcome([Left(seat)])
            case HandOver():
                return Outcome([])
            case Start(shelf):
                # Shared dice need no seats, but Max and the stars do.
                if not trek.climbers and (trek.expedition or trek.options["opponent"]):
                    raise NotNow(Problem.NO_SEATS, Message("trek12-no-seats"))
                return Outcome([Started(results.record_to_beat(trek, trek.ascent.sheet, shelf))])
            case Finish():
                return Outcome([Finished()])

    def status(self, trek: Trek, /) -> Status:
        return trek.status

    def materials(self, trek: Trek, /) -> Json:
        return {"sheets": [sheet.document for sheet in trek.sheets]}

    def summary(self, trek: Trek, /) -> Summary:
        mountains = [self.logbook.board_name(Board(sheet.id, sheet.name)) for sheet in trek.sheets]
        listed_as = title(mountains, trek.expedition, bool(trek.options["opponent"]))
        return Summary(listed_as, records=results.records(trek), withheld=classroom.withheld(trek))


def _join(trek: Trek, join: Join) -> Outcome:
    if trek.status == "finished" and (trek.expedition or not join.paper):
        raise NotNow(Problem.GAME_FINISHED, Message("trek12-game-finished"))
    if trek.practice:
        raise NotNow(Problem.TABLE_FULL, Message("trek12-practice-is-alone"))
    if len(trek.climbers) >= MOST_SEATS:
        raise NotNow(Problem.TABLE_FULL, Message("trek12-table-full", most=MOST_SEATS))
    if trek.options["opponent"] and (trek.climbers or join.paper):
        raise NotNow(Problem.FREE_SOLO, Message("trek12-free-solo"))
    # Between two ascents, a newcomer must not make everyone wait for a sheet that they never began.
    sits_out = trek.expedition and trek.ascent_over and not trek.ascent.closed
    return Outcome([Joined(join.seat, join.name, join.paper, len(trek.ascents) + sits_out)])
