"""Trek 12 in the logbook: each mountain has a best score, and an Expedition is ranked by its stars."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion_api.games.logbook import Board, Logbook, Score, Title
from companion_api.games.trek12.sheet import BOX_SHEETS
from companion_api.games.trek12.state import Trek
from companion_api.message import Message, Text

_EXPRESS, _EXPEDITION = Message("trek12-logbook-express"), Message("trek12-logbook-expedition")
_AGAINST_MAX = {
    _EXPRESS: Message("trek12-logbook-express-against-max"),
    _EXPEDITION: Message("trek12-logbook-expedition-against-max"),
}
_POINTS = ("lines", "line_bonus", "zones", "zone_bonus", "frowns", "frown_points")
_EXPRESS_COLUMNS = ("paper", *_POINTS, "summit", "verdict")
_ASCENT_COLUMNS = ("total", *_POINTS, "card_points", "summit", "verdict", "sheet", "awards", "stars")


def title(mountains: Sequence[Text], expedition: bool, against_max: bool) -> Title:
    """Max changes no score, so games with him and without are one family."""
    family = _EXPEDITION if expedition else _EXPRESS
    board = Message("trek12-logbook-mountains", names=mountains) if expedition else mountains[0]
    return Title(board, _AGAINST_MAX[family] if against_max else family, family)


class TrekLogbook(Logbook[Trek]):
    printed_boards = tuple(Board(sheet.id, sheet.name) for sheet in BOX_SHEETS.values())

    def score(self, trek: Trek, result: Mapping[str, Any], /) -> Score:
        ascents = result["ascents"] if trek.expedition else [result]
        boards = {
            Board(sheet.id, sheet.name): ascent["total"]
            for sheet, ascent in zip(trek.sheets, ascents, strict=False)
            if ascent["total"] is not None and ascent["verdict"] != "accepted"
        }
        faulty = any(ascent["verdict"] == "accepted" for ascent in ascents)
        marks = tuple(result.get("marks", ()))
        level = {"rival": result["rival"]} if "rival" in result else {}
        if not trek.expedition:
            breakdown = {part: result[part] for part in _EXPRESS_COLUMNS} | level
            return Score(breakdown, boards=boards, faulty=faulty, marks=marks)
        breakdown = {"paper": result["paper"], "stars": result["stars"]}
        for number, ascent in enumerate(ascents, 1):
            breakdown |= {f"ascent_{number}_{part}": ascent[part] for part in _ASCENT_COLUMNS}
        return Score(breakdown | level, stars=result["stars"], boards=boards, faulty=faulty, marks=marks)

    def former_title(self, board: str, mode: str, /) -> Title:
        expedition = mode.startswith("Expedition")
        return title(board.split(", ") if expedition else [board], expedition, mode.endswith(" against Max"))
