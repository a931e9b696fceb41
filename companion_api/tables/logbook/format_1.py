"""Turns the English of format 1's rows into messages, so that they group and read like the later ones."""

from collections.abc import Iterable
from typing import Any

from companion_api.games.contract import Game
from companion_api.storage import english_rows, plays
from companion_api.storage.database import Connection, Database
from companion_api.tables.encoding import stored
from companion_api.tables.logbook.rows import cell_text, title_cells


def _recognise(connection: Connection, game: Game[Any]) -> None:
    for row in english_rows.titles(connection, game.id):
        if title := game.logbook.former_title(str(cell_text(row["board"])), str(cell_text(row["mode"]))):
            english_rows.retitle(connection, game.id, row, title_cells(title))
    for row in plays.rating_counts(connection, game.id):
        name = cell_text(row["rating"])
        if isinstance(name, str) and (rating := game.logbook.former_rating(name)):
            english_rows.rerate(connection, game.id, row["rating"], stored(rating.name), stored(rating.band))


def recognise_rows(database: Database, games: Iterable[Game[Any]]) -> None:
    """It replays no log, and after the first start it finds nothing to do."""
    with database.reading() as connection:
        waiting = [game for game in games if english_rows.titles(connection, game.id)]
    for game in waiting:
        with database.writing() as connection:
            _recognise(connection, game)
