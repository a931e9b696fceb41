from tests.phones import ok, refused
from tests.trek12.climbing import catch_up, due, enter_total, filled, kinds, roll, roll_out, sheet, write


def undos(phone):
    return [undo["label"] for undo in phone.view()["you"]["undo"]]


def test_other_players_and_later_rolls_never_block_an_undo(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"], dice="table")
    for circle in (1, 2):
        roll(host, 0, 4)
        write(ana, "sum", circle)
        write(ben, "lower", circle)
    roll(host, 1, 1)
    bens = ben.view()["you"]
    assert undos(ana) == ["Ana wrote 4"]
    ana.undo()
    assert len(ana.undo()["state"]["rolls"]) == 3
    assert (filled(sheet(ana)), undos(ana), due(ana, "write")["prompt"]) == ({}, [], "Write roll 1")
    assert ben.view()["you"] == bens


def test_nobody_undoes_another_players_move(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    roll(host)
    entry = ana.move()["version"]
    for phone in (ben, host):
        refused(phone.post("/undo", {"entry": entry}), 409, "cannot-undo")


def test_undo_reopens_a_finished_game(server):
    host, ana = server.started("trek12", ["Ana"])
    roll_out(host)
    results = catch_up(ana)["results"]
    view = ana.undo()
    assert (view["status"], view["results"]) == ("playing", None)
    assert ana.move()["results"] == results


def test_only_the_host_reopens_a_game_that_the_host_finished(server):
    host, ana = server.started("trek12", ["Ana"])
    roll(host)
    ana.move()
    ok(host.post("/finish"))
    assert undos(ana) == []
    assert host.undo()["status"] == "playing"
    assert len(undos(ana)) == 1


def test_neither_undo_nor_a_restart_draws_again(server):
    (host,) = server.started("trek12", [])
    rolls = roll_out(host)["state"]["rolls"]
    for _ in rolls:
        view = host.undo()
    assert view["state"]["rolls"] == []
    server.restart()
    assert roll_out(host)["state"]["rolls"] == rolls


def test_a_roll_stands_while_someone_has_answered_it(server):
    host, ana = server.started("trek12", ["Ana"], dice="table")
    roll(host, 1, 2)
    ana.move()
    assert undos(host) == []
    ana.undo()
    for_the_old_roll = due(ana, "write")
    host.undo()
    roll(host, 5, 6)
    refused(ana.try_move(for_the_old_roll["choices"][0]["move"], for_the_old_roll), 409, "stale-decision")


def test_a_seat_takes_back_its_own_roll(server):
    _, ana, ben = server.started("trek12", ["Ana", "Ben"], roller="anyone")
    roll(ana)
    assert undos(ben) == []
    assert ana.undo()["state"]["rolls"] == []


def test_a_paper_total_can_be_taken_back_after_the_finish(server):
    (host,) = server.started("trek12", [])
    ok(host.post("/finish"))
    pia = host.other().join("Pia", paper=True)
    enter_total(pia, 17)
    assert pia.undo()["results"][0]["rank"] is None
    assert kinds(pia) == ["total"]


def test_a_total_entered_before_the_game_was_reopened_does_not_pin_later_rolls(server):
    (host,) = server.started("trek12", [])
    ok(host.post("/finish"))
    enter_total(host.other().join("Pia", paper=True), 17)
    host.undo()
    roll(host)
    assert host.undo()["state"]["rolls"] == []
