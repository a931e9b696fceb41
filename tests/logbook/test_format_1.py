"""A logbook of format 1, whose rows are English, beside games that are played since."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion_api.storage.database import FILE_NAME
from tests.logbook.evenings import Owner, export, rows, scored, tallied
from tests.phones import Phone, Server

RELEASED = Path(__file__).parents[1] / "released" / "format-1" / "database.sqlite.gz"
SENTENCES = ("year_reason", "tie_break", "year_clash")


@pytest.fixture
def file(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress(RELEASED.read_bytes()))
    return tmp_path / FILE_NAME


def read(file, query):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(query).fetchall()


def test_every_game_is_listed_as_it_was_and_in_other_languages(file):
    listed = read(file, "SELECT code, board, mode FROM tables")
    breakdowns = read(file, "SELECT breakdown FROM plays")
    with closing(Server(file.parent)) as server:
        english, french, german = (
            Owner(server, it).get("/games", limit=100)["games"] for it in ("en", "fr", "de")
        )
    assert {(it["code"], it["board"], it["mode"]) for it in english} == set(listed)
    stars = sorted(found["stars"] for (it,) in breakdowns if "stars" in (found := json.loads(it)))
    assert (
        sorted(it["stars"] for game in english for it in game["players"] if it["stars"] is not None)
        == stars
        != []
    )
    assert {it["mode"] for it in french if it["game"] == "trek12"} == {
        *("Ascension Express", "Ascension Express contre Max", "Expédition", "Expédition contre Max")
    }
    assert {it["board"] for it in german} >= {"Grundspiel", "Solo", "Dunai", "Dunai, Kagkot und Dhaulagiri"}


def test_old_games_count_with_new_ones(file):
    ((name, total, rating, band),) = read(
        file, "SELECT name, total, rating, band FROM plays WHERE rating NOT NULL LIMIT 1"
    )
    ((rated,),) = read(file, f"SELECT count(*) FROM plays WHERE rating = '{rating}'")
    with closing(Server(file.parent)) as server:
        owner, german = Owner(server), Owner(server, "de")
        before = owner.families(name)
        tallied(server, {name: total})
        scored(server, {name: 300})
        server.restart()
        after = owner.families(name)
        assert after.keys() == before.keys() == {"Solo", "Base game", "Express Ascent", "Expedition"}
        assert [after[it][0] - before[it][0] for it in ("Solo", "Express Ascent", "Expedition")] == [1, 1, 0]
        assert german.families(name)["Schnellaufstieg"] == after["Express Ascent"]
        ratings = owner.get("/records")["ratings"]
        assert [(it["band"], it["plays"]) for it in ratings if it["rating"] == rating] == [(band, rated + 1)]
        assert not {it["rating"] for it in ratings} & {
            it["rating"] for it in german.get("/records")["best_rated"]
        }


def test_a_spreadsheet_made_now_has_the_columns_and_cells_that_were_stored(file):
    columns = dict(read(file, "SELECT code, breakdown FROM plays JOIN tables USING (number) WHERE finished"))
    with closing(Server(file.parent)) as server:
        stored = rows(Owner(server, "de").request("GET", "/export"))
        for code, breakdown in columns.items():
            made = rows(export(Phone(server, code, server.owner_token), "csv"))
            assert list(made[0])[9:] == list(json.loads(breakdown))
            for now, then in zip(made, [it for it in stored if it["code"] == code], strict=True):
                # A reason may be reworded.
                assert {key: bool(it) if key in SENTENCES else it for key, it in now.items()} == {
                    key: bool(then[key]) if key in SENTENCES else then[key] for key in now
                }


def test_a_game_that_was_counted_twice_or_too_soon_is_counted_again(file):
    express = "SELECT number FROM tables JOIN plays USING (number) WHERE mode = 'Express Ascent' AND finished"
    ((twice,), (awaited,), *_) = read(file, f"{express} AND seat GROUP BY number HAVING count(total) > 1")
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE plays SET player = 'sam', name = 'Sam' WHERE number = ?", [twice])
        rename = "UPDATE plays SET player = 'lou', name = 'Lou' WHERE number = ? AND position = 0"
        connection.execute(rename, [awaited])
        unscore = "UPDATE plays SET total = NULL, breakdown = ? WHERE number = ? AND position = 1"
        connection.execute(unscore, ['{"paper":true}', awaited])
    before = dict(read(file, "SELECT player, plays + wins FROM players"))
    assert (before["sam"] > 2, before["lou"]) == (True, 2)
    with closing(Server(file.parent)) as server:
        roster = Owner(server).roster()
        assert (roster["Sam"], roster["Lou"]) == ((1, 1), (1, 0))
        assert Owner(server).get("/games", player="Lou")["games"][0]["players"][0]["provisional"] is True
