"""Who sits where, and which phone may do what. A phone is known by its token's hash."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from companion_api.games.contract import Actor, Event, Json
from companion_api.tables.refusals import NotFound


@dataclass(frozen=True, slots=True)
class Claim:
    """ "I am Ana", from a phone that waits for the host to agree."""

    number: int  # of the entry that made it
    seat: int
    phone: str


@dataclass(frozen=True, eq=False)
class Seating:
    seats: Mapping[int, Json] = field(default_factory=dict)  # as in the view
    last_seat: int = 0  # a removed seat's number is not given out again
    host: str | None = None
    holders: Mapping[int, str] = field(default_factory=dict)
    claims: tuple[Claim, ...] = ()
    address: str | None = None  # the host's pick for the QR code
    next_table: str | None = None

    @cached_property
    def actors(self) -> dict[str, Actor]:
        """Every phone whose token still counts: one with no seat, role or claim is forgotten."""
        phones = {self.host, *self.holders.values(), *(claim.phone for claim in self.claims)}
        held = sorted(self.holders.items())
        return {
            phone: Actor(phone == self.host, tuple(seat for seat, holder in held if holder == phone))
            for phone in phones
            if phone
        }

    def name(self, seat: int) -> str:
        if seat not in self.seats:
            raise NotFound("no-such-seat", f"There is no seat {seat} at this table.")
        return str(self.seats[seat]["name"])

    def fold(self, event: Event, entry: int) -> "Seating":
        seat = event.get("seat", 0)
        other_claims = tuple(claim for claim in self.claims if claim.seat != seat)
        match event["type"]:
            case "seated":
                taken = {"seat": seat, "name": event["name"]} | ({"paper": True} if event["paper"] else {})
                return replace(self, seats={**self.seats, seat: taken}, last_seat=seat)
            case "renamed":
                return replace(self, seats={**self.seats, seat: self.seats[seat] | {"name": event["name"]}})
            case "removed":
                seats = {number: taken for number, taken in self.seats.items() if number != seat}
                holders = {number: phone for number, phone in self.holders.items() if number != seat}
                return replace(self, seats=seats, holders=holders, claims=other_claims)
            case "hosts":
                return replace(self, host=event["phone"])
            case "holds":
                return replace(self, holders={**self.holders, seat: event["phone"]}, claims=other_claims)
            case "claimed" if any((it.seat, it.phone) == (seat, event["phone"]) for it in self.claims):
                return self
            case "claimed":
                return replace(self, claims=(*self.claims, Claim(entry, seat, event["phone"])))
            case "claim_declined":
                return replace(self, claims=tuple(it for it in self.claims if it.number != event["claim"]))
            case "address_picked":
                return replace(self, address=event["address"])
            case "continued":
                return replace(self, next_table=event["code"])
        raise ValueError(f"unknown seating event {event['type']!r}")
