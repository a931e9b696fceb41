"""What the logbook knows of particular games. One that is not named here is grouped by its mode."""

from companion_api.games.trek12.sheet import BOX_SHEETS

PRINTED_BOARDS = {"trek12": {sheet.id: sheet.name for sheet in BOX_SHEETS.values()}}


def family(game: str, board: str, mode: str) -> str:
    """Names the games whose scores can be compared. Neither Max nor the level of tracking changes a score."""
    return board if game == "parks" else mode.removesuffix(" against Max")
