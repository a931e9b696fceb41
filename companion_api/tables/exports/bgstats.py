"""A play as the Board Game Stats app takes it."""

import uuid
from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from companion_api.games.contract import Json
from companion_api.storage.players import spelling
from companion_api.tables.logbook.rows import rows_of
from companion_api.tables.table import Table


def _players(table: Table, first_seat: int | None) -> Iterator[Json]:
    seen: Counter[str] = Counter()
    plays, _ = rows_of(table)
    for play in plays:
        # By name, so that the app knows a player again in the next game.
        known_as = f"{'player' if play.seat else 'opponent'}:{spelling(play.name)}"
        seen[known_as] += 1
        yield {
            "name": play.name,
            "sourcePlayerId": known_as if seen[known_as] == 1 else f"{seen[known_as]}:{known_as}",
            # That app puts the highest score first.
            "score": play.total if play.stars is None or play.rank is None else play.stars,
            "rank": play.rank,
            "winner": play.won,
            "startPlayer": first_seat is not None and play.seat == first_seat,
        }


def bgstats_play(table: Table) -> Json:
    game, summary = table.game, table.summary
    standing = [entry for entry in table.entries if entry.number not in table.undone]
    began = datetime.fromisoformat(next((it for it in standing if it.kind == "start"), standing[0]).at)
    # A rename or a correction on the next day is not playing time.
    played = (it for it in reversed(standing) if it.kind in ("move", "finish"))
    ended = datetime.fromisoformat(next(played, standing[-1]).at)
    played_at = datetime.fromisoformat(table.played_at) if table.date else began
    return {
        "sourceName": "Table Companion",
        # Not the id itself: importing a file with that id would give away the table's code.
        "sourcePlayId": str(uuid.uuid5(uuid.NAMESPACE_OID, table.identity.id)),
        "playDate": played_at.replace(tzinfo=None).isoformat(" "),
        "durationMin": max(0, round((ended - began).total_seconds() / 60)),
        "board": summary.title.board,
        "game": {
            "name": game.name,
            "sourceGameId": game.id,
            "bggId": game.bgg_id,
            "highestWins": True,
            "noPoints": False,
        },
        "players": list(_players(table, summary.first_seat)),
    }
