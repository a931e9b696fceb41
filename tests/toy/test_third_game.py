"""A game that is only handed to `create_app` is played, ranked, logged, exported and imported."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from companion_api.api.games import GAMES
from tests.logbook.evenings import Owner, export, import_file, rows, speaking
from tests.openapi import validator
from tests.phones import Phone, Server, ok, refused
from tests.toy.api import PEBBLES, WITH_PEBBLES

ROOT = Path(__file__).parents[2]


@pytest.fixture
def beach(tmp_path):
    with closing(Server(tmp_path / "beach", games=WITH_PEBBLES)) as running:
        yield running


@pytest.fixture
def only_pebbles(tmp_path):
    with closing(Server(tmp_path / "only", games=[PEBBLES])) as running:
        yield running


def gathered(server, handfuls):
    host, *phones = server.started("pebbles", handfuls)
    for phone, pebbles in zip(phones, handfuls.values(), strict=True):
        phone.move({"type": "take", "pebbles": pebbles})
    return host


def test_it_is_played_by_its_own_shapes_and_ranked(beach):
    refused(beach.post("/tables", {"game": "pebbles", "options": {"most": 9}}), 422, "invalid-request")
    host, ana, ben = beach.started("pebbles", ["Ana", "Ben"])
    validator(beach, "View").validate(ana.view())
    refused(ana.try_move({"type": "roll"}), 422, "invalid-request")
    refused(ana.try_correct(type="total"), 422, "invalid-request")
    assert (
        refused(ana.try_move({"type": "take", "pebbles": 4}), 422, "not-a-choice")
        == "A hand holds 3 at most."
    )
    ana.move({"type": "take", "pebbles": 2})
    ben.move({"type": "take", "pebbles": 3})
    beach.restart()
    validator(beach, "View").validate(host.view())
    results = ok(host.request("GET", headers=speaking("de")))["results"]
    assert [(it["name"], it["rank"], it["remark"]) for it in results] == [
        ("Ben", 1, "Eine volle Hand"),
        ("Ana", 2, "Da passt noch mehr"),
    ]


def test_it_is_logged_with_its_family_board_and_rating(beach):
    owner, french = Owner(beach), Owner(beach, "fr")
    beach.create("trek12")
    together, alone = gathered(beach, {"Ana": 2, "Ben": 3}), gathered(beach, {"Ana": 1})
    assert owner.codes(game="pebbles") == [alone.code, together.code]
    assert owner.roster() == {"Ana": (2, 0), "Ben": (1, 1)}
    assert french.families("Ana") == {"Une poignée": (2, 0, 2, 1.5)}
    assert owner.mountain("cove")["best"]["name"] == "Ben"
    honours = owner.get("/records")
    assert honours["ratings"] == [
        {"game": "pebbles", "rating": "Collector", "band": "any handful", "plays": 1}
    ]
    validator(beach, "Honours").validate(honours)
    validator(beach, "GamesPage").validate(owner.get("/games"))
    assert [row["remark"] for row in rows(french.request("GET", "/export"))] == [
        "A full hand",
        *["Room for more"] * 2,
    ]


def test_it_is_exported_and_imported_only_where_it_is_offered(beach, only_pebbles, server):
    host = gathered(beach, {"Ana": 2, "Ben": 3})
    assert [(row["game"], row["mode"], row["total"]) for row in rows(export(host, "csv"))] == [
        ("Pebbles", "One handful", "3"),
        ("Pebbles", "One handful", "2"),
    ]
    assert export(host, "bgstats").json["board"] == "Cove"
    file = export(host)
    validator(beach, "ExportedGame").validate(file.json)
    (took,) = file.json["entries"][-1]["events"]
    assert (took["remark"], took["messages"]["remark"]["id"]) == ("A full hand", "pebbles-full-hand")
    copy = Phone(only_pebbles, ok(import_file(only_pebbles, file.data), 201)["code"])
    assert ok(copy.request("GET", headers=speaking("fr")))["results"][0]["remark"] == "Une main pleine"
    assert "not played on this server" in refused(import_file(server, file.data), 422, "malformed-export")


def test_each_app_takes_and_describes_only_its_own_games(server, only_pebbles):
    for app, has, lacks in ((only_pebbles, "pebbles", "trek12"), (server, "trek12", "pebbles")):
        assert has in refused(app.post("/tables", {"game": lacks}), 422, "invalid-request")
        refused(Owner(app).request("GET", f"/games?game={lacks}"), 422, "invalid-request")
        schemas = app.client.get("/openapi.json").json["components"]["schemas"]
        assert has in schemas["NewTable"]["properties"]["game"]["enum"]
        assert lacks.rstrip("12") not in json.dumps(schemas).lower()


def test_its_games_stay_in_the_logbook_of_a_server_that_no_longer_offers_it(beach):
    host = gathered(beach, {"Ana": 2})
    with closing(Server(beach.data)) as without:
        assert Owner(without).codes() == [host.code]
        ok(Owner(without).delete(host.code))


def test_no_file_of_the_logbook_names_a_game():
    named = re.compile("|".join(game.rstrip("0123456789") for game in GAMES), re.IGNORECASE)
    folders = ("companion_api/api/logbook", "companion_api/api/tables", "web/logbook")
    files = [it for folder in folders for it in (ROOT / folder).rglob("*.*") if it.suffix != ".pyc"]
    assert files
    assert [it.name for it in files if named.search(it.read_text(encoding="utf-8"))] == []
