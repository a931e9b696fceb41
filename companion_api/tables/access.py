"""Taking, leaving and getting back a seat: each function judges one request and gives its entry."""

from companion_api import limits
from companion_api.games.contract import HandOver, Join, Leave, NotNow, NotYours, Rename
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables import seating_events as events
from companion_api.tables.entry import Entry
from companion_api.tables.refusals import NotFound, OverLimit
from companion_api.tables.table import Table


def join(table: Table, phone: str, name: str, paper: bool) -> Entry:
    seat = table.seating.last_seat + 1
    called = table.seating.distinct(seat, name)
    return Entry(
        "join",
        [Message("log-joined-on-paper" if paper else "log-joined", name=called)],
        seat,
        table.decide(Join(seat, called, paper)).events,
        seating=[events.Seated(seat, name, paper)],
        access=[events.Holds(seat, phone)],
    )


def rename(table: Table, phone: str | None, seat: int, name: str) -> Entry:
    table.actor(phone).require_seat(seat, Message("only-own-seat-renames"))
    called = table.seating.distinct(seat, name)
    line = Message("log-renamed", old=table.seating.name(seat), new=called)
    return Entry(
        "rename", [line], seat, table.decide(Rename(seat, called)).events, [events.Renamed(seat, name)]
    )


def remove(table: Table, phone: str | None, seat: int) -> Entry:
    table.actor(phone).require_host(Message("only-host-removes"))
    line = Message("log-removed", name=table.seating.name(seat))
    outcome = table.decide(Leave(seat))
    return Entry("remove", [line, *outcome.lines], seat, outcome.events, [events.Removed(seat)])


def _claim(table: Table, line: Message, seat: int | None, event: events.SeatingEvent) -> Entry:
    if len(table.seating.claims) >= limits.CLAIMS:
        raise OverLimit(Problem.TOO_MANY_CLAIMS, Message("too-many-claims", limit=limits.CLAIMS))
    return Entry("claim", [line], seat, access=[event])


def claim(table: Table, phone: str, seat: int) -> Entry:
    name = table.seating.name(seat)
    if table.seating.holders.get(seat) == phone:
        raise NotNow(Problem.SEAT_ALREADY_HERE, Message("seat-already-here", name=name))
    return _claim(table, Message("log-claimed", name=name), seat, events.Claimed(seat, phone))


def claim_host(table: Table, phone: str) -> Entry:
    if table.seating.host == phone:
        raise NotNow(Problem.ALREADY_HOST, Message("already-host"))
    return _claim(table, Message("log-host-claimed"), None, events.HostClaimed(phone))


def withdraw_claim(table: Table, phone: str | None, number: int) -> Entry:
    table.actor(phone)
    found = table.seating.claim(number)
    if found.phone != phone:
        raise NotYours(Problem.NOT_YOUR_CLAIM, Message("not-your-claim"))
    return Entry("claim", [Message("log-claim-withdrawn")], found.seat, access=[events.ClaimDeclined(number)])


def answer_claim(table: Table, phone: str | None, number: int, agree: bool, owner: bool) -> Entry:
    if not owner:
        table.actor(phone).require_host(Message("only-host-gives-seats"))
    found = table.seating.claim(number)
    if found.seat is None:
        if agree:
            return Entry("host", [Message("log-host-given")], access=[events.Hosts(found.phone)])
        line = Message("log-host-claim-declined")
    else:
        name = table.seating.name(found.seat)
        if agree:
            return _hand_over(table, found.seat, found.phone, Message("log-seat-given", name=name))
        line = Message("log-claim-declined", name=name)
    return Entry("claim", [line], found.seat, access=[events.ClaimDeclined(number)])


def take(table: Table, phone: str | None, seat: int) -> Entry:
    table.actor(phone).require_host(Message("only-host-takes-seats"))
    return _hand_over(table, seat, str(phone), Message("log-seat-taken", name=table.seating.name(seat)))


def _hand_over(table: Table, seat: int, phone: str, line: Message) -> Entry:
    handed = table.decide(HandOver(seat)).events
    return Entry("hand_over", [line], seat, handed, access=[events.Holds(seat, phone)])


def recover_host(table: Table, phone: str) -> Entry:
    """The caller has shown the owner's token."""
    return Entry("host", [Message("log-owner-hosts")], access=[events.Hosts(phone)])


def pick_address(table: Table, phone: str | None, address: str, known: list[str]) -> Entry:
    table.actor(phone).require_host(Message("only-host-picks-address"))
    if address not in known:
        raise NotFound(Problem.UNKNOWN_ADDRESS, Message("unknown-address"))
    return Entry("address", [Message("log-address-picked")], access=[events.AddressPicked(address)])
