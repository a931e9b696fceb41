"""The list of games, and deleting one."""

import pytest

from companion_api import limits
from companion_api.storage import logs
from companion_api.tables.logbook import games
from tests.logbook.evenings import play_out, scored
from tests.openapi import validator
from tests.phones import ok, refused

ROUTES = ["GET /games", "DELETE /games/K7M2QX", "GET /players", "GET /statistics", "GET /records"]
ROUTES += ["GET /export", "POST /merges", "POST /merges/undo"]


@pytest.mark.parametrize("route", ROUTES)
def test_only_the_owner_gets_in(server, route):
    method, path = route.split()
    refused(server.request(method, f"/logbook{path}"), 401, "token-needed")
    refused(server.request(method, f"/logbook{path}", token=server.create("trek12").token), 403, "owner-only")


def test_open_and_finished_games_are_listed_newest_first(server, owner):
    done, *_ = scored(server, {"Ana": 60, "Ben": 71})
    playing, _ = server.started("trek12", ["Cy"], sheet="kagkot")
    page = owner.get("/games")
    validator(server, "GamesPage").validate(page)
    assert [(it["code"], it["status"], it["board"]) for it in page["games"]] == [
        (playing.code, "playing", "Kagkot"),
        (done.code, "finished", "Dunai"),
    ]
    assert [[(it["name"], it["total"], it["won"]) for it in game["players"]] for game in page["games"]] == [
        [("Cy", None, False)],
        [("Ben", 71, True), ("Ana", 60, False)],
    ]
    assert page["next"] is None


def test_an_expedition_is_listed_with_the_stars_that_rank_it(server, owner):
    scored(server, {"Ana": 60})
    host, *_ = play_out(server.started("trek12", ["Ana", "Ben"], mode="expedition"))
    expedition, ascent = owner.get("/games")["games"]
    assert [it["stars"] for it in expedition["players"]] == [it["stars"] for it in host.view()["results"]]
    assert (expedition["players"][0]["stars"] > 0, ascent["players"][0]["stars"]) == (True, None)


@pytest.mark.parametrize(
    "filters", [{}, {"game": "trek12"}, {"player": "ANA"}, {"game": "trek12", "player": "ana"}]
)
def test_pages_hold_each_game_once_while_games_come_and_go(server, owner, filters):
    codes = [server.started("trek12", ["Ana", "Ben"])[0].code for _ in range(6)][::-1]
    first = owner.get("/games", limit=3, **filters)
    server.started("trek12", ["Ana"])
    ok(owner.delete(codes[2]))
    second = owner.get("/games", limit=3, cursor=first["next"], **filters)
    assert [it["code"] for it in first["games"] + second["games"]] == codes
    assert second["next"] is None


def test_the_player_filter_follows_joins_renames_and_removals(server, owner):
    host, ana, _ = server.started("trek12", ["Ana", "Ben"])
    ok(ana.post("/seats/1/name", {"name": "Anna"}))
    ok(host.request("DELETE", "/seats/2"))
    assert [owner.codes(player=name) for name in ("Ana", "Anna", "Ben")] == [[], [host.code], []]
    assert owner.roster() == {"Anna": (0, 0)}


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=x", "cursor=1", "game=go", "player=", "player=%00", "page=2"]
)
def test_a_bad_query_is_refused_by_name(owner, query):
    assert query.partition("=")[0] in refused(owner.request("GET", f"/games?{query}"), 422, "invalid-request")


def test_deleting_leaves_no_row_and_repeats_with_its_key(server, owner):
    host, *_ = scored(server, {"Ana": 60, "Ben": 71})
    for _ in range(2):
        assert ok(owner.delete(host.code, key="once")) == {"deleted": host.code}
    refused(owner.delete(host.code), 404, "unknown-table")
    refused(host.request("GET"), 404, "unknown-table")
    with server.room.database.reading() as connection:
        for table in ("tables", "entries", "plays", "players", "board_scores"):
            assert connection.execute(f"SELECT * FROM {table}").fetchall() == []


def test_deleting_any_game_makes_room_for_another(server, owner, monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 3)
    codes = [server.create("trek12").code for _ in range(3)]
    refused(server.post("/tables", {"game": "trek12"}), 429, "too-many-tables")
    ok(owner.delete(codes[1]))
    server.create("trek12")


def test_a_damaged_cell_does_not_hide_the_logbook(server, owner):
    host, _ = scored(server, {"Ana": 60})
    with server.room.database.writing() as connection:
        connection.execute("UPDATE plays SET breakdown = '{'")
        connection.execute("UPDATE tables SET board = '{', family = '{'")
    assert owner.codes() == [host.code]
    assert owner.families("Ana") == {"?": (1, 0, 60, 60)}
    assert host.code in owner.request("GET", "/export").text


def test_an_unreadable_table_is_listed_exported_and_deleted(server, owner):
    host, *_ = scored(server, {"Ana": 60})
    with server.room.database.writing() as connection:
        connection.execute("UPDATE entries SET body = '{' WHERE number = 3")
    server.restart()
    assert host.request("GET").json["type"] == "/problems/table-unreadable"
    assert owner.codes() == [host.code]
    assert "Ana" in owner.request("GET", "/export").text
    ok(owner.delete(host.code))
    assert owner.codes() == []


def test_a_page_takes_no_more_steps_in_a_longer_logbook(server):
    def steps():
        counted = []
        with server.room.database.reading() as connection:
            for game, name in [
                (None, None),
                ("trek12", None),
                ("x", None),
                (None, "Ana"),
                ("x", "Ana"),
                ("trek12", "Ana"),
            ]:
                cursor = games.page(connection, 2, None, game, name)["next"]
                for start in (None, cursor):
                    ticks = []
                    connection.conn.set_progress_handler(lambda ticks=ticks: ticks.append(1), 1)
                    games.page(connection, 2, start, game, name)
                    logs.count_tables(connection)
                    connection.conn.set_progress_handler(None, 1)
                    counted.append(len(ticks))
        return counted

    for _ in range(8):
        server.started("trek12", ["Ana"])
    few = steps()
    for _ in range(40):
        server.started("trek12", ["Ana"])
    assert all(later <= earlier * 1.2 for earlier, later in zip(few, steps(), strict=True))
