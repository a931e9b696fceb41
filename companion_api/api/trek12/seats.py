"""One seat's sheet at a table: read by the host in order to correct it, or handed in from paper."""

from flask import Response

from companion_api.api import fields
from companion_api.api.context import caller, json_response, room, view_response
from companion_api.api.shapes import field_of
from companion_api.api.smorest import Blueprint
from companion_api.api.trek12.checks import checked
from companion_api.api.trek12.scores import EnteredSheet
from companion_api.api.trek12.views import HostRegister, TrekOwn
from companion_api.games.contract import Json, Refusal
from companion_api.games.trek12.classroom import ranking
from companion_api.games.trek12.commands import CheckedSheet, TotalCorrection, WhichAscent
from companion_api.games.trek12.game import Trek12
from companion_api.games.trek12.handed_in import HandedIn
from companion_api.games.trek12.moves import require_assist_cards
from companion_api.games.trek12.state import Trek
from companion_api.games.trek12.views import register
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables import play
from companion_api.tables.entry import Entry
from companion_api.tables.refusals import NotFound
from companion_api.tables.table import Table

blueprint = Blueprint("Trek 12 seats", "One seat's sheet at a table.")


class PaperSheet(EnteredSheet):
    assisted = fields.flag(default=False, about="An Assist card was played: it is scored, but not checked.")
    ascent = field_of(WhichAscent, optional=True)


def trek_table(code: str) -> Table:
    table = room().table(code)
    if table.game.id != Trek12.id:
        raise NotFound(Problem.OTHER_GAME, Message("trek12-other-game", game=table.game.name))
    return table


@blueprint.call("GET /trek12/tables/<code:code>/seats/<number:seat>", "phone", TrekOwn)
def get_sheet_of_seat(code: str, seat: int) -> Response:
    """A seat's sheet as its own phone sees it (that phone, or the host)"""
    table = trek_table(code)
    table.actor(caller().phone).require_seat(seat, Message("trek12-not-yours-to-see"))
    table.seating.name(seat)
    return json_response(table.game.own(table.state, seat))


@blueprint.call("GET /trek12/tables/<code:code>/register", "phone", HostRegister)
def get_register(code: str) -> Response:
    """Every seat's progress and place, with nothing withheld (host)"""
    table = trek_table(code)
    table.actor(caller().phone).require_host(Message("trek12-only-host-sees-register"))
    return json_response(register(table.state) | {"ranking": ranking(table.state)})


def _checked_correction(table: Table, phone: str | None, seat: int, entered: Json) -> CheckedSheet:
    trek: Trek = table.state
    number = entered.get("ascent", len(trek.ascents))
    # Judged and not recorded: whatever would refuse a bare total refuses the sheet, before the work is spent.
    play.correct(table, phone, TotalCorrection(seat, 0, number))
    assisted = entered["assisted"]
    if assisted:
        require_assist_cards(trek)
    ascent = trek.ascents[number - 1]
    rolls = [roll.dice for roll in ascent.rolls]
    # An ascent that the host ended early lacks rolls, so its sheets are checked without any.
    answer = checked(
        ascent.sheet, entered, rolls if ascent.rolled_out and not assisted else None, trek.linking
    )
    if answer["score"] is None:
        raise Refusal(Problem.LINKS_NEEDED, answer["faults"][-1]["detail"])
    faults = [*answer["faults"], *filter(None, [answer["box_fault"]])]
    paper = HandedIn(
        entered["numbers"],
        answer["links"],
        answer["score"],
        faults=[] if assisted else faults,
        verdict="unchecked" if assisted else "faulty" if faults else "valid",
    )
    return CheckedSheet(seat, number, rolls, paper)


# The view's schema is named and not imported, since it is built from every game's own, this one's included.
@blueprint.call("POST /trek12/tables/<code:code>/seats/<number:seat>/sheet", "phone", None, body=PaperSheet)
@blueprint.doc(responses={200: {"content": {"application/json": {"schema": "View"}}}})  # type: ignore[untyped-decorator]
def hand_in_sheet(body: Json, code: str, seat: int) -> Response:
    """Hand in a paper seat's sheet (that phone, or the host)

    It is checked as by `POST /trek12/scores`, with the table's sheet, linking and rolls. A faulty or
    undecided one waits in `state.to_accept`, for a mended one or the host's `accept_sheet`.
    """
    sender = caller()
    found: CheckedSheet | Refusal
    try:
        found = _checked_correction(trek_table(code), sender.phone, seat, body)
    except Refusal as refusal:
        found = refusal  # raised only after the key is looked up, since a repeat gets its first outcome

    def judge(table: Table) -> Entry:
        if isinstance(found, Refusal):
            raise found
        return play.correct(table, sender.phone, found)

    return view_response(room().record(code, sender, judge), sender.phone)
