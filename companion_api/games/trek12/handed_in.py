"""A paper sheet as it was handed in, with what the checker found."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from companion_api.games.shapes import Between
from companion_api.games.trek12.score import TrekScore
from companion_api.games.trek12.sheet import Circle, Written
from companion_api.message import Text


class Fault(TypedDict):
    rule: str
    circles: list[Annotated[int, Between(0, 1_000_000)]]
    detail: Text


@dataclass(frozen=True, slots=True)
class HandedIn:
    numbers: list[Written]
    links: list[list[Circle]]
    score: TrekScore
    faults: list[Fault]
    verdict: Literal["valid", "unchecked", "faulty", "accepted"]
