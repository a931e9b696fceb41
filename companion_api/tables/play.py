"""Playing a table: each function judges one request and gives the entry to record."""

from companion_api.games.contract import Correct, Finish, Move, NotNow, NotYours, Shelf, ShelfNow, Start
from companion_api.games.shapes import Shape
from companion_api.message import Message, Text
from companion_api.problem import Problem
from companion_api.tables.entry import Entry
from companion_api.tables.table import Table


def start(table: Table, phone: str | None, shelf: ShelfNow = Shelf) -> Entry:
    table.actor(phone).require_host(Message("only-host-starts"))
    if table.status != "lobby":
        raise NotNow(Problem.ALREADY_STARTED, Message("already-started"))
    outcome = table.decide(Start(shelf))
    return Entry("start", [Message("log-started"), *outcome.lines], events=outcome.events)


def finish(table: Table, phone: str | None) -> Entry:
    table.actor(phone).require_host(Message("only-host-finishes"))
    if table.status != "playing":
        detail = Message("game-not-started" if table.status == "lobby" else "game-already-over")
        raise NotNow(Problem.NOT_PLAYING, detail)
    return Entry("finish", [Message("log-finished")], events=table.decide(Finish()).events)


def move(table: Table, phone: str | None, decision: str, chosen: Shape, shelf: ShelfNow = Shelf) -> Entry:
    actor = table.actor(phone)
    owners: dict[str, int | None] = {"0": None} | {str(seat): seat for seat in table.seating.seats}
    owner = decision.partition(".")[0]
    seat = owners.get(owner)
    if owner in owners and not (actor.host if seat is None else seat in actor.seats):
        detail = (
            Message("decision-for", name=table.seating.name(seat)) if seat else Message("decision-for-host")
        )
        raise NotYours(Problem.NOT_YOUR_DECISION, detail)
    if decision != table.decision_id(seat):
        raise NotNow(Problem.STALE_DECISION, Message("stale-decision"))
    outcome = table.decide(Move(seat, chosen, shelf))
    return Entry("move", outcome.lines, seat, outcome.events)


def correct(table: Table, phone: str | None, correction: Shape) -> Entry:
    outcome = table.decide(Correct(table.actor(phone), correction))
    return Entry("correction", outcome.lines, outcome.seat, outcome.events)


def undo_label(table: Table, numbers: tuple[int, ...]) -> Text:
    entry = table.entries[numbers[0] - 1]
    return entry.lines[0] if entry.lines else Message("log-entry", number=entry.number)


def undo(table: Table, phone: str | None, number: int) -> Entry:
    for numbers in table.game.undos(table.state, table.actor(phone)):
        if numbers[0] == number:
            seat = table.entries[number - 1].seat
            line = Message("log-undone", line=undo_label(table, numbers))
            return Entry("undo", [line], seat, undoes=list(numbers))
    raise NotNow(Problem.CANNOT_UNDO, Message("cannot-undo", entry=number))
