"""What can happen to the seats, and to the phones that hold them. A phone is its token's hash."""

from typing import get_args

from companion_api.games.shapes import Shape, by_tag, shape


@shape("seated")
class Seated(Shape):
    seat: int
    name: str
    paper: bool


@shape("renamed")
class Renamed(Shape):
    seat: int
    name: str


@shape("removed")
class Removed(Shape):
    seat: int


@shape("hosts")
class Hosts(Shape):
    phone: str


@shape("holds")
class Holds(Shape):
    seat: int
    phone: str


@shape("claimed")
class Claimed(Shape):
    seat: int
    phone: str


@shape("host_claimed")
class HostClaimed(Shape):
    phone: str


@shape("claim_declined")
class ClaimDeclined(Shape):
    """Or withdrawn by the phone that made it."""

    claim: int


@shape("address_picked")
class AddressPicked(Shape):
    address: str


@shape("continued")
class Continued(Shape):
    code: str


SeatingEvent = (
    Seated
    | Renamed
    | Removed
    | Hosts
    | Holds
    | Claimed
    | HostClaimed
    | ClaimDeclined
    | AddressPicked
    | Continued
)
SEATING_EVENTS = by_tag(get_args(SeatingEvent))
