"""A mountain's blank sheet: its circles, which of them touch, its summit and its stars."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Final, Literal

from companion_api.bundled import DATA
from companion_api.games.contract import Json
from companion_api.games.shapes import Between
from companion_api.games.trek12.dice import MOST_CIRCLES, Result

FROWN: Final = "frown"
Circle = Annotated[int, Between(1, MOST_CIRCLES)]
Written = Result | Literal["frown"]
Numbers = Mapping[int, Written]  # by circle; an empty circle is absent
Link = tuple[int, int]  # two circles, the lower-numbered first


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    id: str
    name: str
    summit: int
    stars: Mapping[str, int]
    limits: Mapping[int, int]  # by circle, numbered from 1 in order
    touches: Mapping[int, tuple[int, ...]]
    document: Json  # as in data/trek12/sheets.json, with its id

    @classmethod
    def from_document(cls, document: Json) -> "Sheet":
        circles = document["circles"]
        return cls(
            id=document["id"],
            name=document["name"],
            summit=document["summit"],
            stars=document["stars"],
            limits={circle["circle"]: circle["limit"] for circle in circles},
            touches={circle["circle"]: tuple(sorted(circle["touches"])) for circle in circles},
            document=document,
        )

    @property
    def size(self) -> int:
        """The number of circles, and so of rolls."""
        return len(self.limits)

    def written(self, circle: int, result: int) -> Written:
        return result if result <= self.limits[circle] else FROWN


# In the order that an Expedition climbs them.
BOX_SHEETS: Final = {
    sheet_id: Sheet.from_document({"id": sheet_id, **document})
    for sheet_id, document in json.loads((DATA / "trek12" / "sheets.json").read_bytes()).items()
}
