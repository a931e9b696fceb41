"""A player's statistics, and merging two spellings of a name. The games' own logs stay as played."""

from collections import defaultdict
from statistics import fmean

from companion_api.games.contract import Json, NotNow
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage import players, plays
from companion_api.storage.database import Connection
from companion_api.tables.logbook.rows import cell_text, with_texts
from companion_api.tables.refusals import NotFound

CHARTED = 100  # the latest scores of each family


def roster(connection: Connection) -> Json:
    return {"players": players.all_players(connection)}


def _known(connection: Connection, name: str) -> tuple[str, str]:
    player = players.player_of(connection, name)
    shown = players.player_name(connection, player)
    if shown is None:
        raise NotFound(Problem.UNKNOWN_PLAYER, Message("unknown-player", name=name))
    return player, shown


def _summed_up(results: list[Json]) -> Json:
    scored = [result for result in results if result["total"] is not None and not result["faulty"]]
    totals = [result["total"] for result in scored]
    shown = ("code", "created_at", "date", "played_at", "board", "rank", "total", "rating")
    return {
        "plays": len(results),
        "wins": sum(result["won"] for result in results),
        "best": max((it["total"] for it in scored if not it["marks"]), default=None),
        "mean": round(fmean(totals), 1) if totals else None,
        "scores": [
            with_texts({key: it[key] for key in shown})
            | {"won": bool(it["won"]), "marks": it["marks"].split()}
            for it in scored[-CHARTED:]
        ],
    }


def _named(game: str, cell: str) -> Json:
    family = cell_text(cell)
    return {"game": game, "family": family, "family_id": family.id if isinstance(family, Message) else family}


def statistics(connection: Connection, name: str) -> Json:
    player, shown = _known(connection, name)
    grouped: dict[tuple[str, str], list[Json]] = defaultdict(list)
    for result in plays.results_of(connection, player):
        grouped[result["game"], result["family"]].append(result)
    families = [_named(*family) | _summed_up(each) for family, each in grouped.items()]
    return {
        "name": shown,
        "merged": players.merged_names(connection, player),
        "plays": sum(each["plays"] for each in families),
        "wins": sum(each["wins"] for each in families),
        "families": sorted(families, key=lambda each: -each["plays"]),
    }


def merge(connection: Connection, name: str, into: str) -> Json:
    (player, shown), (target, kept) = _known(connection, name), _known(connection, into)
    if player == target:
        raise NotNow(Problem.SAME_PLAYER, Message("same-player", name=name, into=into))
    players.add_alias(connection, player, shown, target)
    return {"name": shown, "into": kept}


def undo_merge(connection: Connection, name: str) -> Json:
    former = players.player_of(connection, name)
    if not players.delete_alias(connection, name):
        raise NotFound(Problem.NOT_MERGED, Message("not-merged", name=name))
    return {"name": name, "remaining": players.player_name(connection, former)}
