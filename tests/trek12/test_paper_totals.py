"""A paper result from its lines and zones, and a total that the host enters for whoever is awaited."""

import pytest

from tests.phones import ok, refused
from tests.trek12.climbing import catch_up, filled, kinds, places, roll, roll_out, sheet, write

FIRST = {"lines": [14, 5, 13, 13], "longest_line": 8, "zones": [13, 8, 4], "largest_zone": 3, "frowns": 1}
SECOND = {"lines": [14, 14, 13, 3], "longest_line": 8, "zones": [13, 4], "largest_zone": 3, "frowns": 2}


@pytest.mark.parametrize(("counted", "total"), [(FIRST, 88), (SECOND, 76), ({}, 0), ({"frowns": 19}, -57)])
def test_the_app_adds_the_bonuses_and_the_frowns_as_the_booklets_do(server, counted, total):
    assert ok(server.post("/trek12/sums", counted))["total"] == total


@pytest.mark.parametrize("counted", [{"lines": [3], "longest_line": 8}, {"largest_zone": 3}])
def test_a_bonus_needs_a_group_that_could_earn_it(server, counted):
    refused(server.post("/trek12/sums", counted), 422, "counts-disagree")


def test_counted_lines_and_zones_are_a_result_with_its_breakdown_that_survives_an_export(server):
    (host,) = server.started("trek12", [])
    pia = host.other().join("Pia", paper=True)
    refused(pia.try_correct(type="counted", seat=1, counted=FIRST), 409, "rolls-remain")
    roll_out(host)
    [result] = pia.correct(type="counted", seat=1, counted=FIRST)["results"]
    parts = [
        result[part] for part in ("total", "lines", "line_bonus", "zone_bonus", "frown_points", "drawing")
    ]
    assert parts == [88, [14, 13, 13, 5], 20, 1, -3, None]
    assert ok(server.post("/imports", data=host.request("GET", "/export?format=json").data))["results"] == [
        result
    ]


def test_the_host_enters_the_total_of_a_phone_that_gave_out(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"], dice="table")
    roll(host, 1, 3)
    write(ana, "sum", 1)
    refused(host.try_correct(type="total", seat=1, total=71), 422, "not-on-paper")
    roll_out(host)
    catch_up(ben)
    refused(ana.try_correct(type="total", seat=1, total=71), 422, "not-on-paper")
    refused(host.try_correct(type="total", seat=2, total=71), 422, "not-on-paper")
    assert places(host.correct(type="total", seat=1, total=171))[0] == ("Ana", 1, 171)
    assert (kinds(ana), sheet(ana)) == ([], None)
    assert places(host.correct(type="roll", roll=1, yellow=2, red=3))[0] == ("Ana", 1, 171)
    ana.undo()
    assert (kinds(ana), filled(sheet(ana))) == (["write"], {1: 5})


def test_a_faulty_sheet_can_be_read_back_by_its_player_and_by_the_host(server):
    (host,) = server.started("trek12", [])
    pia = host.other().join("Pia", paper=True)
    roll_out(host)
    seat = f"/trek12/tables/{host.code}/seats/1"
    ok(server.post(f"{seat}/sheet", {"numbers": [12] * 19, "links": []}, token=pia.token))
    handed_in = pia.own()["handed_in"]
    assert (handed_in["numbers"], handed_in["verdict"]) == ([12] * 19, "faulty")
    assert ok(server.get(seat, token=host.token))["handed_in"] == handed_in
