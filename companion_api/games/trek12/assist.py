"""What a real Assist card allowed. The cards' own texts are not known here."""

from dataclasses import dataclass
from typing import Annotated

from companion_api.games.shapes import About, written
from companion_api.games.trek12.dice import Result
from companion_api.games.trek12.sheet import Circle
from companion_api.message import Message

ASSIST_CARDS = 16


@dataclass(frozen=True, slots=True)
class Assist:
    number: Annotated[Result | None, About("Written in place of the result.")] = None
    anywhere: Annotated[bool, About("The circle need not touch a filled one.")] = False
    extra_link: Annotated[Circle | None, About("One more circle to link to.")] = None
    no_tick: bool = False
    no_limit: bool = False

    def __bool__(self) -> bool:
        """One that allows nothing is no card at all."""
        return self != UNASSISTED

    def named(self) -> list[Message]:
        return [Message(f"trek12-assist-{allowed.replace('_', '-')}") for allowed in written(self)]


UNASSISTED = Assist()
