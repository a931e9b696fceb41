"""Who sits where, and which phone may do what. A phone is known by its token's hash."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from companion_api.games.contract import Actor, Json
from companion_api.games.shapes import NAME_LENGTH
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage.players import spelling
from companion_api.tables import seating_events as events
from companion_api.tables.refusals import NotFound


@dataclass(frozen=True, slots=True)
class Claim:
    """ "I am Ana", from a phone that waits for the host or the owner to agree."""

    number: int  # of the entry that made it
    seat: int | None  # None asks for the host's role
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
        """What the table calls that player, which no other seat is called."""
        if seat not in self.seats:
            raise NotFound(Problem.NO_SUCH_SEAT, Message("no-such-seat", seat=seat))
        return str(self.seats[seat].get("label", self.seats[seat]["name"]))

    def distinct(self, seat: int, name: str) -> str:
        """The name itself, or "sam (2)" beside a "Sam"."""
        taken = {spelling(self.name(other)) for other in self.seats if other != seat}
        marks, found = (f" ({number})" for number in count(2)), name
        while spelling(found) in taken:
            mark = next(marks)
            found = name[: NAME_LENGTH - len(mark)].rstrip() + mark
        return found

    def claim(self, number: int) -> Claim:
        found = next((each for each in self.claims if each.number == number), None)
        if found is None:
            raise NotFound(Problem.NO_SUCH_CLAIM, Message("no-such-claim"))
        return found

    def _seats_with(self, seat: int, name: str, paper: bool) -> dict[int, Json]:
        taken: Json = {"seat": seat, "name": name} | ({"paper": True} if paper else {})
        label = self.distinct(seat, name)
        return {**self.seats, seat: taken if label == name else taken | {"label": label}}

    def _claims_besides(self, seat: int | None) -> tuple[Claim, ...]:
        return tuple(claim for claim in self.claims if claim.seat != seat)

    def _claimed(self, claim: Claim) -> "Seating":
        if any((it.seat, it.phone) == (claim.seat, claim.phone) for it in self.claims):
            return self
        return replace(self, claims=(*self.claims, claim))

    def fold(self, event: events.SeatingEvent, entry: int) -> "Seating":
        match event:
            case events.Seated(seat, name, paper):
                return replace(self, seats=self._seats_with(seat, name, paper), last_seat=seat)
            case events.Renamed(seat, name):
                return replace(self, seats=self._seats_with(seat, name, "paper" in self.seats[seat]))
            case events.Removed(seat):
                seats = {number: taken for number, taken in self.seats.items() if number != seat}
                holders = {number: phone for number, phone in self.holders.items() if number != seat}
                return replace(self, seats=seats, holders=holders, claims=self._claims_besides(seat))
            case events.Hosts(phone):
                return replace(self, host=phone, claims=self._claims_besides(None))
            case events.Holds(seat, phone):
                return replace(self, holders={**self.holders, seat: phone}, claims=self._claims_besides(seat))
            case events.Claimed(seat, phone):
                return self._claimed(Claim(entry, seat, phone))
            case events.HostClaimed(phone):
                return self._claimed(Claim(entry, None, phone))
            case events.ClaimDeclined(number):
                return replace(self, claims=tuple(it for it in self.claims if it.number != number))
            case events.AddressPicked(address):
                return replace(self, address=address)
            case events.Continued(code):
                return replace(self, next_table=code)
