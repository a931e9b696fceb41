"""Taking, leaving and getting back a seat: each function judges one request and gives its entry."""

from companion_api import limits
from companion_api.games.contract import HandOver, Join, Leave, NotNow, Rename
from companion_api.tables.entry import Entry
from companion_api.tables.refusals import NotFound, OverLimit
from companion_api.tables.table import Table


def join(table: Table, phone: str, name: str, paper: bool) -> Entry:
    seat = table.seating.last_seat + 1
    return Entry(
        "join",
        [f"{name} joined{', on paper' if paper else ''}"],
        seat,
        table.decide(Join(seat, name, paper)).events,
        seating=[{"type": "seated", "seat": seat, "name": name, "paper": paper}],
        access=[{"type": "holds", "seat": seat, "phone": phone}],
    )


def rename(table: Table, phone: str | None, seat: int, name: str) -> Entry:
    table.actor(phone).require_seat(seat, "rename a seat")
    lines = [f"{table.seating.name(seat)} is now called {name}"]
    seating = [{"type": "renamed", "seat": seat, "name": name}]
    return Entry("rename", lines, seat, table.decide(Rename(seat, name)).events, seating)


def remove(table: Table, phone: str | None, seat: int) -> Entry:
    table.actor(phone).require_host("remove a seat")
    line = f"The host removed {table.seating.name(seat)}"
    outcome = table.decide(Leave(seat))
    return Entry("remove", [line, *outcome.lines], seat, outcome.events, [{"type": "removed", "seat": seat}])


def claim(table: Table, phone: str, seat: int) -> Entry:
    name = table.seating.name(seat)
    if table.seating.holders.get(seat) == phone:
        raise NotNow("seat-already-here", f"{name} is already on this phone.")
    if len(table.seating.claims) >= limits.CLAIMS:
        raise OverLimit(
            "too-many-claims", f"{limits.CLAIMS} claims are waiting for the host, which is the limit."
        )
    access = [{"type": "claimed", "seat": seat, "phone": phone}]
    return Entry("claim", [f"A phone asked for {name}’s seat"], seat, access=access)


def answer_claim(table: Table, phone: str | None, number: int, agree: bool) -> Entry:
    table.actor(phone).require_host("give a seat to another phone")
    found = next((each for each in table.seating.claims if each.number == number), None)
    if found is None:
        raise NotFound("no-such-claim", "No phone is waiting for that answer any more.")
    if agree:
        return _hand_over(table, found.seat, found.phone, "another phone")
    lines = [f"The host kept {table.seating.name(found.seat)}’s seat where it is"]
    return Entry("claim", lines, found.seat, access=[{"type": "claim_declined", "claim": number}])


def take(table: Table, phone: str | None, seat: int) -> Entry:
    table.actor(phone).require_host("take over a seat")
    return _hand_over(table, seat, str(phone), "the host’s phone")


def _hand_over(table: Table, seat: int, phone: str, where: str) -> Entry:
    lines = [f"{table.seating.name(seat)}’s seat moved to {where}"]
    access = [{"type": "holds", "seat": seat, "phone": phone}]
    return Entry("hand_over", lines, seat, table.decide(HandOver(seat)).events, access=access)


def recover_host(table: Table, phone: str) -> Entry:
    """The caller has shown the owner's token."""
    return Entry("host", ["The owner took over as host"], access=[{"type": "hosts", "phone": phone}])


def pick_address(table: Table, phone: str | None, address: str, known: list[str]) -> Entry:
    table.actor(phone).require_host("pick the address")
    if address not in known:
        raise NotFound("unknown-address", "The server does not have that address. Pick one of those listed.")
    access = [{"type": "address_picked", "address": address}]
    return Entry("address", ["The host changed the address in the QR code"], access=access)
