"""Playing a table: each function judges one request and gives the entry to record."""

from companion_api.games.contract import Correct, Finish, Json, Move, NotNow, NotYours, Start
from companion_api.tables.entry import Entry
from companion_api.tables.table import Table


def start(table: Table, phone: str | None) -> Entry:
    table.actor(phone).require_host("start the game")
    if table.status != "lobby":
        raise NotNow("already-started", "This game has already started.")
    outcome = table.decide(Start())
    return Entry("start", ["The game started", *outcome.lines], events=outcome.events)


def finish(table: Table, phone: str | None) -> Entry:
    table.actor(phone).require_host("finish the game")
    if table.status != "playing":
        detail = "This game has not started." if table.status == "lobby" else "This game is already over."
        raise NotNow("not-playing", detail)
    return Entry("finish", ["The host finished the game"], events=table.decide(Finish()).events)


def move(table: Table, phone: str | None, decision: str, chosen: Json) -> Entry:
    actor = table.actor(phone)
    owners: dict[str, int | None] = {"0": None} | {str(seat): seat for seat in table.seating.seats}
    owner = decision.partition(".")[0]
    seat = owners.get(owner)
    if owner in owners and not (actor.host if seat is None else seat in actor.seats):
        name = "the host" if seat is None else table.seating.name(seat)
        raise NotYours("not-your-decision", f"That decision is for {name}.")
    if decision != table.decision_id(seat):
        raise NotNow(
            "stale-decision", "That was already answered, undone or overtaken. Look at the table again."
        )
    outcome = table.decide(Move(seat, chosen))
    return Entry("move", outcome.lines, seat, outcome.events)


def correct(table: Table, phone: str | None, correction: Json) -> Entry:
    outcome = table.decide(Correct(table.actor(phone), correction))
    return Entry("correction", outcome.lines, outcome.seat, outcome.events)


def undo_label(table: Table, numbers: tuple[int, ...]) -> str:
    entry = table.entries[numbers[0] - 1]
    return entry.lines[0] if entry.lines else f"Entry {entry.number}"


def undo(table: Table, phone: str | None, number: int) -> Entry:
    for numbers in table.game.undos(table.state, table.actor(phone)):
        if numbers[0] == number:
            seat = table.entries[number - 1].seat
            return Entry("undo", [f"Undone: {undo_label(table, numbers)}"], seat, undoes=list(numbers))
    raise NotNow("cannot-undo", f"This phone cannot undo entry {number} now. A correction may do instead.")
