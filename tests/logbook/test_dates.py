"""The day on which a game was played."""

from datetime import date, timedelta

import pytest

from tests.logbook.evenings import Owner, changed, dated, export, import_file, rows, scored, tallied
from tests.openapi import validator
from tests.phones import Phone, ok, refused


def test_the_logbook_is_ordered_and_paged_by_the_date_given(server, owner):
    first, second, third = (scored(server, {"Ana": total})[0] for total in (70, 60, 70))
    assert first.view()["date"] is None
    dated(third, "2024-05-01")
    dated(Phone(server, second.code, server.owner_token), "2024-05-02")
    server.restart()
    order = [first.code, second.code, third.code]
    assert owner.codes() == owner.codes(player="Ana") == owner.codes(game="trek12") == order
    page = owner.get("/games", limit=2)
    validator(server, "GamesPage").validate(page)
    assert owner.codes(cursor=page["next"]) == [third.code]
    assert page["games"][1]["created_at"] > page["games"][1]["played_at"] == "2024-05-02T12:00:00Z"
    scores = owner.get("/statistics", name="Ana")["families"][0]["scores"]
    assert [it["date"] for it in scores] == ["2024-05-01", "2024-05-02", None]
    assert owner.mountain("dunai")["best"]["code"] == third.code
    assert third.lines()[-1] == "The date of the game was set to 2024-05-01"


@pytest.mark.parametrize(
    ("offset", "utc"),
    [(-600, "2024-05-01 22:00:00"), (120, "2024-05-01 10:00:00"), (780, "2024-04-30 23:00:00")],
)
def test_every_export_carries_the_players_own_day(server, elsewhere, owner, offset, utc):
    host, _ = tallied(server, {"Ana": 27})
    dated(host, "2024-05-01", utc_offset=offset)
    for (row,) in (rows(export(host, "csv")), rows(owner.request("GET", "/export"))):
        assert (row["date"], row["date_utc"]) == ("2024-05-01", utc)
    assert export(host, "bgstats").json["playDate"] == utc
    file = export(host)
    assert "parks-2024-05-01-" in file.headers["Content-Disposition"]
    validator(server, "ExportedGame").validate(file.json)
    assert ok(import_file(elsewhere, file.data), 201)["date"] == "2024-05-01"
    assert Owner(elsewhere).get("/games")["games"][0]["date"] == "2024-05-01"


def test_the_day_that_a_table_was_set_on_keeps_its_hour(server, elsewhere):
    late = changed(export(tallied(server, {"Ana": 27})[0]).json, ("entries", 0, "at"), "2024-05-02T03:30:00Z")
    copy = Phone(elsewhere, ok(import_file(elsewhere, late), 201)["code"], elsewhere.owner_token)
    dated(copy, "2024-04-20", utc_offset=-420)
    assert dated(copy, "2024-05-01", utc_offset=-420)["played_at"] == "2024-05-02T03:30:00Z"


def test_a_date_given_during_play_outlasts_undo_and_is_not_the_next_games(server, owner):
    host, _ = server.started("trek12", ["Ana"])
    dated(host, "2024-05-01")
    assert owner.get("/games", player="Ana")["games"][0]["date"] == "2024-05-01"
    ok(host.post("/finish"))
    assert host.undo()["date"] == "2024-05-01"
    ok(host.post("/finish"))
    assert ok(host.post("/again"))["date"] is None


def test_a_day_that_cannot_be_is_refused(server):
    host, _ = tallied(server, {"Ana": 27})
    for day in (str(date.today() + timedelta(days=3)), "0024-05-01"):
        assert "today" in refused(host.post("/date", {"date": day}), 422, "impossible-date")
    for day in ("2024-02-30", "01/05/2024", "20240501"):
        refused(host.post("/date", {"date": day}), 422, "invalid-request")
    assert host.view()["date"] is None
