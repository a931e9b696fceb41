"""A finished game as JSON, as CSV and for Board Game Stats."""

import re

import pytest

from companion_api.tables.tokens import token_hash
from tests.logbook.evenings import export, import_file, play_out, resealed, rows, scored, tallied
from tests.openapi import validator
from tests.phones import Phone, ok, refused


def test_a_phone_or_the_owner_exports_once_the_game_is_finished(server):
    host, ana = server.started("trek12", ["Ana"])
    refused(ana.request("GET", "/export"), 409, "not-finished")
    ok(host.post("/finish"))
    assert export(ana).data == export(Phone(server, host.code, server.owner_token)).data
    assert re.fullmatch(
        rf'attachment; filename="trek12-[\d-]{{10}}-{host.code}.json"',
        export(ana).headers["Content-Disposition"],
    )
    refused(host.other().request("GET", "/export"), 401, "token-needed")
    stranger = Phone(server, host.code, server.create("trek12").token)
    refused(stranger.request("GET", "/export"), 401, "unknown-token")
    refused(ana.request("GET", "/export?format=xml"), 422, "invalid-request")


@pytest.mark.parametrize("form", ["json", "csv", "bgstats"])
def test_no_export_holds_a_token_a_hash_a_seed_or_the_next_code(server, form):
    phones = scored(server, {"Ana": 60, "Ben": 71})
    following = ok(phones[0].post("/again"))["code"]
    secrets = [each for phone in phones for each in (phone.token, token_hash(phone.token))]
    secrets += [server.room.table(phones[0].code).identity.seed.hex(), following, "access", "seed"]
    text = export(phones[1], form).text
    assert [secret for secret in secrets if secret in text] == []


def test_names_stay_text_and_negative_scores_stay_numbers(server):
    names = ["=1+1", "+x", "-2", "@a", "\uff1d1", "007", 'Zoë, "Z"', "2Pac"]
    host, *_ = scored(server, {name: -place for place, name in enumerate(names, 1)})
    found = rows(export(host, "csv"))
    assert [row["name"] for row in found] == [*(f"'{name}" for name in names[:6]), *names[6:]]
    assert [row["total"] for row in found] == [str(-place) for place in range(1, 9)]


def test_csv_has_the_breakdown_for_a_game_and_for_the_logbook(server, owner):
    host, _ = play_out(server.started("trek12", ["Anna"]))
    trip, _ = play_out(server.started("trek12", ["Ana"], mode="expedition"))
    server.started("trek12", ["Still playing"])
    ok(owner.merge("Anna", "Ana"))
    (row,), (result,) = rows(export(host, "csv")), host.view()["results"]
    parts = [row[part] for part in ("lines", "line_bonus", "zones", "zone_bonus", "frown_points")]
    assert sum(int(points) for part in parts if part for points in part.split(" + ")) == result["total"]
    assert (row["game"], row["board"], row["rank"], row["total"]) == (
        "Trek 12",
        "Dunai",
        "1",
        str(result["total"]),
    )

    first, second = rows(owner.request("GET", "/export"))
    assert first.items() >= (row | {"player": "Ana"}).items()
    assert second["ascent_3_total"] == str(trip.view()["results"][0]["ascents"][2]["total"])


def test_board_game_stats_gets_every_field_and_the_same_id_on_any_server(server, elsewhere):
    host, *_ = scored(server, {"Ana": 60, "Ben": 71, "Cy": None})
    document = export(host).json
    for entry in document["entries"]:
        entry["at"] = "2026-05-01T20:05:10Z" if entry["kind"] == "move" else "2026-05-01T19:30:00Z"
    code = ok(import_file(elsewhere, resealed(document)), 201)["code"]
    play = export(Phone(elsewhere, code, elsewhere.owner_token), "bgstats").json
    validator(server, "BgStatsPlay").validate(play)
    assert play["sourcePlayId"] == export(host, "bgstats").json["sourcePlayId"] != document["id"]
    assert (play["playDate"], play["durationMin"], play["board"]) == ("2026-05-01 19:30:00", 35, "Dunai")
    assert list(play["game"].values()) == ["Trek 12", "trek12", 303672, True, False]
    assert [list(player.values()) for player in play["players"]] == [
        ["Ben", "player:ben", 71, 1, False, False],
        ["Ana", "player:ana", 60, 2, False, False],
        ["Cy", "player:cy", None, None, False, False],
    ]


def test_parks_exports_its_breakdown_its_rating_and_its_first_player(server):
    (row,) = rows(export(tallied(server, {"Ana": 27})[0], "csv"))
    assert [row[part] for part in ("parks", "photos", "year", "total")] == ["25", "2", "0", "27"]
    assert row["rating"] == "Seasoned Backpacker"
    play = export(tallied(server, {"Ana": 30, "Ben": 38})[0], "bgstats").json
    assert play["game"]["bggId"] == 266524
    assert [(it["name"], it["startPlayer"]) for it in play["players"]] == [("Ben", False), ("Ana", True)]


def test_board_game_stats_has_the_logbooks_winners_and_order(server, owner):
    trip = server.create("trek12", mode="expedition")
    totals = {"Ana": [70, 75, 80], "Ben": [200, 10, 60]}
    phones = {name: trip.other().join(name, paper=True) for name in totals}
    trip.start()
    while trip.view()["status"] == "playing":
        for name, phone in [*phones.items(), (None, trip)]:
            for decision in phone.decisions():
                total = decision.get("form") and {"type": "total", "total": totals[name].pop(0)}
                phone.move(total, decision)
    ana, ben = trip.view()["results"]
    assert (ana["name"], ana["total"] < ben["total"]) == ("Ana", True)
    hosts = [trip, tallied(server, {"Ana": 27})[0], scored(server, {"Ana": 60})[0]]
    hosts.append(scored(server, {"Ana": 60, "Ben": 71})[0])
    plays = [export(host, "bgstats").json["players"] for host in hosts]
    assert [[it["winner"] for it in each] for each in plays] == [
        [True, False],
        [False],
        [False],
        [True, False],
    ]
    assert [it["score"] for it in plays[0]] == [ana["stars"], ben["stars"]]
    for players, game in zip(plays, reversed(owner.get("/games")["games"]), strict=True):
        assert [
            (it["name"], it["rank"], it["winner"]) for it in sorted(players, key=lambda it: -it["score"])
        ] == [(it["name"], it["rank"], it["won"]) for it in game["players"]]
