"""Several seats on the same rolls: who rolls, who joins when, and how the game ends."""

import pytest

from tests.phones import ok, refused
from tests.trek12.climbing import catch_up, due, enter_total, kinds, places, roll, roll_out, sheet, write


def test_the_host_may_roll_ahead_and_whoever_is_behind_answers_in_order(server):
    host, ana = server.started("trek12", ["Ana"], dice="table")
    roll(host, 1, 2)
    assert roll(host, 3, 4)["state"]["waiting"] == [1]
    write(ana, "sum", 1)
    assert write(ana, "sum", 2)["state"]["waiting"] == []
    assert [turn["written"] for turn in sheet(ana)["turns"]] == [3, 7]
    assert kinds(ana) == []


def test_the_apps_dice_show_every_face_and_no_other(server):
    rolls = [it for _ in range(8) for it in roll_out(*server.started("trek12", []))["state"]["rolls"]]
    assert len(rolls) == 8 * 19
    assert ({yellow for yellow, _ in rolls}, {red for _, red in rolls}) == (set(range(6)), set(range(1, 7)))


def test_with_roller_anyone_each_seat_may_roll_once_all_have_answered(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"], roller="anyone")
    overtaken = due(ana, "roll")
    roll(ben)
    refused(ana.try_move({"type": "roll"}, overtaken), 409, "stale-decision")
    ana.move()
    assert (kinds(host), kinds(ana), kinds(ben)) == (["roll"], [], ["write"])
    ben.move()
    assert kinds(ana) == kinds(ben) == ["roll"]


def test_a_late_joiner_catches_up_from_the_first_roll_and_is_waited_for(server):
    host, ana = server.started("trek12", ["Ana"])
    roll_out(host)
    ben = host.other().join("Ben")
    assert due(ben, "write")["prompt"] == "Write roll 1"
    assert catch_up(ana)["status"] == "playing"
    view = catch_up(ben)
    assert [rank for _, rank, _ in places(view)] == [1, 1]
    refused(host.other().post("/seats", {"name": "Cy"}), 409, "game-finished")


def test_the_last_write_is_never_made_for_the_player(server):
    host, ana = server.started("trek12", ["Ana"])
    roll_out(host)
    assert catch_up(ana, leave=1)["status"] == "playing"
    assert due(ana, "write")["prompt"] == "Write roll 19"


def test_a_paper_seat_needs_no_taps_and_holds_nobody_up(server):
    (host,) = server.started("trek12", [])
    pia = host.other().join("Pia", paper=True)
    assert roll(host)["state"]["waiting"] == []
    assert kinds(pia) == []
    view = roll_out(host)
    assert (view["status"], places(view)) == ("finished", [("Pia", None, None)])
    assert (due(pia, "total")["form"], due(pia, "total")["choices"]) == ("total", [])


def test_paper_players_join_after_the_finish_and_equal_totals_share_a_place(server):
    (host,) = server.started("trek12", [])
    roll_out(host)
    assert places(enter_total(host.other().join("Pia", paper=True), 0)) == [("Pia", 1, 0)]
    for name, total in (("Quin", 65), ("Rae", 65), ("Sam", 64)):
        view = enter_total(host.other().join(name, paper=True), total)
    assert places(view) == [("Quin", 1, 65), ("Rae", 1, 65), ("Sam", 3, 64), ("Pia", 4, 0)]
    assert [result["summit"] for result in view["results"]] == [True, True, False, False]
    assert len(view["state"]["rolls"]) == 19


def test_the_host_can_finish_and_an_unfinished_sheet_is_unranked(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    roll_out(host)
    ana.move()
    total = catch_up(ben)["state"]["scores"][1]
    assert places(ok(host.post("/finish"))) == [("Ben", 1, total), ("Ana", None, None)]
    assert kinds(ana) == kinds(host) == []


def test_removing_the_seat_that_everyone_waits_for_ends_the_game(server):
    host, ana, _ = server.started("trek12", ["Ana", "Ben"])
    roll_out(host)
    catch_up(ana)
    assert [name for name, _, _ in places(ok(host.request("DELETE", "/seats/2")))] == ["Ana"]


def test_a_table_seats_fifty(server):
    host = server.create("trek12")
    for number in range(50):
        host.join(f"Player {number}")
    assert "50" in refused(host.post("/seats", {"name": "Late"}), 409, "table-full")


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"sheet": "everest"}, "unknown-sheet"),
        ({"sheet": "kagkot", "mode": "expedition"}, "expedition-sheets"),
        ({"linking": "none"}, "invalid-request"),
        ({"colour": "red"}, "invalid-request"),
    ],
)
def test_options_that_the_game_lacks_are_refused(server, options, rule):
    refused(server.post("/tables", {"game": "trek12", "options": options}), 422, rule)
