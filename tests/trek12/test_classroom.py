"""What a class's options keep from the room, by every way of looking at a table."""

import json

import pytest

from tests.phones import ok, refused
from tests.trek12.climbing import enter_total, roll, roll_out, write

TOTALS = {"Ana": 901, "Ben": 902, "Cy": 903, "Dee": 904, "Eve": 905}


def log(phone):
    return ok(phone.request("GET", "/log"))["entries"]


def register(phone):
    return phone.server.get(f"/trek12/tables/{phone.code}/register", token=phone.token)


def shown(value):
    """Without the code and the address, whose digits are anyone's guess."""
    return json.dumps({key: it for key, it in value.items() if key not in ("code", "join_url")})


def test_the_five_results_are_left_to_the_players(server):
    (host,) = server.started("trek12", [], dice="table", five_results="hidden")
    state = roll(host, 2, 5)["state"]
    assert (state["rolls"], state["operations"]) == ([[2, 5]], None)


def test_the_room_sees_how_many_have_answered_and_only_the_host_sees_who(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"], dice="table", answers="counted")
    roll(host, 2, 5)
    write(ana, "sum", 1)
    view = ben.view()
    assert [view["state"][it] for it in ("awaited", "waiting", "written", "scores")] == [
        1,
        [],
        [],
        [None] * 2,
    ]
    assert view["latest"] == []
    for viewer in (ben, ben.other()):
        assert (log(viewer)[-1]["seat"], log(viewer)[-1]["lines"]) == (None, ["A player made a move"])
    assert log(ana)[-1]["lines"] == log(host)[-1]["lines"] == ["Ana wrote 7"]
    assert "Ana" not in str(host.correct(type="roll", roll=1, yellow=3, red=5)["latest"])
    assert ok(register(host))["waiting"] == [2]
    refused(register(ana), 403, "host-only")
    ok(host.post("/finish"))
    assert "Ana wrote 7" in ben.lines()


@pytest.fixture
def podium(server):
    (host,) = server.started("trek12", [], ranking="podium")
    phones = [host.other().join(name, paper=True) for name in TOTALS]
    roll_out(host)
    for phone, total in zip(phones, TOTALS.values(), strict=True):
        enter_total(phone, total)
    return host, *phones


def test_only_the_podium_is_revealed_and_each_phone_learns_its_own_place(podium):
    host, ana, ben, *_ = podium
    assert [it["name"] for it in ana.view()["results"]] == ["Eve", "Dee", "Cy"]
    assert [(it.own()["result"]["rank"], it.own()["result"]["total"]) for it in (ana, ben)] == [
        (5, 901),
        (4, 902),
    ]
    assert [it["total"] for it in ok(register(host))["ranking"]] == sorted(TOTALS.values(), reverse=True)
    ben.correct(type="total", seat=2, total=10)
    assert ana.own()["result"]["rank"] == 4


def test_a_place_off_the_podium_is_in_no_other_view_log_or_file(podium):
    host, ana, ben, *_ = podium
    last = ok(ben.request("GET", f"/log/{ben.view()['version']}"))
    assert [own["seat"] for own in last["own"]] == [3, 4, 5]
    for seen in (shown(ben.view()), str(ben.lines()), shown(last)):
        assert "901" not in seen
        assert "905" in seen
    assert "Ana scored 901 on paper" in ana.lines()
    refused(ben.request("GET", "/export?format=csv"), 403, "host-only")
    assert "901" in host.request("GET", "/export?format=csv").text


def test_a_tie_for_third_is_on_the_podium(podium):
    host, *_ = podium
    assert [it["rank"] for it in host.correct(type="total", seat=1, total=903)["results"]] == [1, 2, 3, 3]


def test_an_expeditions_standings_show_only_the_podium(server):
    host = server.create("trek12", mode="expedition", ranking="podium")
    phones = [host.other().join(name, paper=True) for name in TOTALS]
    host.start()
    host.correct(type="close_ascent")
    for seat, total in enumerate(TOTALS.values(), 1):
        view = host.correct(type="total", seat=seat, total=total)
    assert [it["name"] for it in view["state"]["expedition"]["standings"]] == ["Eve", "Dee", "Cy"]
    assert phones[0].own()["result"]["rank"] == 5


def test_the_replay_hides_an_early_leader_who_ended_off_the_podium(podium):
    watcher = podium[0].other()
    steps = [shown(ok(watcher.request("GET", f"/log/{it['entry']}"))) for it in log(watcher)]
    assert [total for total in TOTALS.values() if any(str(total) in it for it in steps)] == [903, 904, 905]


def test_the_replay_hides_them_in_an_expeditions_standings_too(server):
    host = server.create("trek12", mode="expedition", ranking="podium")
    for name in TOTALS:
        host.other().join(name, paper=True)
    host.start()
    host.correct(type="close_ascent")
    versions = [
        host.correct(type="total", seat=seat, total=total)["version"]
        for seat, total in enumerate(TOTALS.values(), 1)
    ]
    ok(host.post("/finish"))
    states = [ok(host.other().request("GET", f"/log/{it}"))["state"] for it in versions]
    names = [[row["name"] for row in it["expedition"]["standings"]] for it in states]
    assert names == [[], [], ["Cy"], ["Dee", "Cy"], ["Eve", "Dee", "Cy"]]
