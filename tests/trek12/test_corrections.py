import pytest

from tests.phones import refused
from tests.trek12.climbing import (
    catch_up,
    due,
    enter_total,
    filled,
    links,
    places,
    roll,
    roll_out,
    sheet,
    solo,
    turn,
    write,
)


@pytest.fixture
def ana(server):
    """With 3-4-5 in circles 1, 3 and 4."""
    phone = solo(server)
    for dice, circle in (((1, 3), 1), ((1, 4), 3), ((1, 5), 4)):
        turn(phone, dice, "higher", circle)
    return phone


def test_an_old_slip_is_mended_and_the_later_moves_stand(ana):
    for circle in (5, 6, 7, 8):
        turn(ana, (5, 6), "sum", circle)
    view = ana.correct(type="turn", seat=1, roll=2, operation="lower", circle=3)
    assert filled(sheet(ana)) == {1: 3, 3: 1, 4: 5, 5: 11, 6: 11, 7: 11, 8: 11}
    assert (links(sheet(ana)), sheet(ana)["ticks"]["higher"], sheet(ana)["ticks"]["lower"]) == ([], 2, 1)
    assert view["latest"] == ["Ana’s roll 2 was corrected to 1", "Ana’s links changed on roll 3"]


def test_a_correction_can_be_undone(ana):
    before = sheet(ana)
    ana.correct(type="turn", seat=1, roll=1, operation="sum", circle=9)
    assert filled(sheet(ana)) == {9: 4, 3: 4, 4: 5}
    ana.undo()
    assert sheet(ana) == before


@pytest.mark.parametrize(("circle", "later"), [(19, 2), (4, 3)], ids=["cut off", "filled twice"])
def test_a_correction_that_breaks_a_later_turn_names_it(ana, circle, later):
    before = ana.view()
    answer = ana.try_correct(type="turn", seat=1, roll=1, operation="higher", circle=circle)
    assert f"roll {later}" in refused(answer, 422, "later-turn-illegal")
    assert ana.view() == before


def test_a_correction_cannot_tick_a_box_that_a_later_turn_needs(ana):
    for circle in (5, 6, 7, 8):
        turn(ana, (5, 6), "sum", circle)
    answer = ana.try_correct(type="turn", seat=1, roll=1, operation="sum", circle=1)
    assert "roll 7" in refused(answer, 422, "later-turn-illegal")


def test_a_later_choice_of_link_is_kept(server):
    ana = solo(server)
    turn(ana, (0, 3), "higher", 9)
    turn(ana, (0, 3), "higher", 11)
    turn(ana, (0, 4), "higher", 4, links=[11])
    ana.correct(type="turn", seat=1, roll=1, operation="sum", circle=9)
    assert links(sheet(ana)) == [[4, 11]]


@pytest.mark.parametrize(
    ("correction", "rule"),
    [
        ({"type": "turn", "seat": 1, "roll": 4, "operation": "sum", "circle": 5}, "no-such-turn"),
        ({"type": "turn", "seat": 2, "roll": 1, "operation": "sum", "circle": 5}, "no-such-seat"),
        ({"type": "turn", "seat": 1, "roll": 2, "operation": "sum", "circle": 19}, "circle-not-touching"),
        ({"type": "roll", "roll": 4, "yellow": 1, "red": 1}, "no-such-roll"),
        ({"type": "roll", "roll": 1, "yellow": 1, "red": 1, "ascent": 2}, "no-such-ascent"),
        ({"type": "total", "seat": 1, "total": 99}, "not-on-paper"),
        ({"type": "cards", "seat": 1, "when": "start", "count": 1}, "not-an-expedition"),
        ({"type": "record", "sheet": "dunai", "total": 70}, "not-an-expedition"),
        ({"type": "close_ascent"}, "not-an-expedition"),
    ],
)
def test_a_correction_of_nothing_is_refused(ana, correction, rule):
    refused(ana.try_correct(**correction), 422, rule)


def test_a_mistyped_roll_is_mended_on_every_sheet(server):
    host, ana, ben, cy = server.started("trek12", ["Ana", "Ben", "Cy"], dice="table")
    roll(host, 1, 3)
    roll(host, 1, 4)
    write(ana, "higher", 1)
    write(ana, "higher", 2)
    write(ben, "product", 1)
    for_the_slip = due(cy, "write")
    assert host.correct(type="roll", roll=1, yellow=5, red=3)["state"]["rolls"] == [[5, 3], [1, 4]]
    assert (filled(sheet(ana)), links(sheet(ana))) == ({1: 5, 2: 4}, [[1, 2]])
    assert filled(sheet(ben)) == {1: "frown"}
    refused(cy.try_move(for_the_slip["choices"][0]["move"], for_the_slip), 409, "stale-decision")
    host.undo()
    assert filled(sheet(ben)) == {1: 3}


def test_a_move_undone_after_a_roll_was_corrected_stays_undone(ana):
    ana.correct(type="roll", roll=1, yellow=1, red=6)
    ana.post("/undo", {"entry": ana.view()["you"]["undo"][1]["entry"]})
    assert filled(sheet(ana)) == {1: 6, 3: 4}


def test_the_apps_own_roll_cannot_be_corrected(server):
    ana = solo(server, dice="app")
    roll(ana)
    refused(ana.try_correct(type="roll", roll=1, yellow=5, red=6), 422, "app-rolls")


def test_players_correct_their_own_things_and_the_host_anything(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"], dice="table", roller="anyone")
    roll(ana, 1, 3)
    write(ana, "sum", 1)
    her_turn = {"type": "turn", "seat": 1, "roll": 1, "operation": "lower"}
    her_roll = {"type": "roll", "roll": 1, "red": 6}
    refused(ben.try_correct(**her_turn, circle=2), 403, "not-your-seat")
    refused(ben.try_correct(**her_roll, yellow=2), 403, "host-only")
    for number, phone in enumerate((ana, host), 2):
        phone.correct(**her_turn, circle=number)
        phone.correct(**her_roll, yellow=number)
        assert filled(sheet(ana)) == {number: number}


def test_a_correction_after_the_finish_changes_the_result(server):
    ana = solo(server)
    turn(ana, (5, 6), "sum", 19)
    roll_out(ana)
    assert 19 in catch_up(ana)["results"][0]["orphans"]
    view = ana.correct(type="roll", roll=1, yellow=0, red=1)
    assert view["status"] == "finished"
    assert [18, 19] in view["results"][0]["line_circles"]


def test_a_paper_total_is_corrected_once_the_rolls_are_over(server):
    (host,) = server.started("trek12", [])
    pia = host.other().join("Pia", paper=True)
    refused(pia.try_correct(type="total", seat=1, total=71), 409, "rolls-remain")
    roll_out(host)
    enter_total(pia, 17)
    assert places(pia.correct(type="total", seat=1, total=71)) == [("Pia", 1, 71)]


def test_each_player_is_told_what_a_corrected_roll_did_until_they_answer_it_again(server):
    host, ana, ben, cy = server.started("trek12", ["Ana", "Ben", "Cy"], dice="table")
    roll(host, 2, 4)
    roll(host, 1, 6)
    write(ana, "product", 1)
    write(ana, "sum", 2)
    write(ben, "higher", 1)
    view = host.correct(type="roll", roll=1, yellow=5, red=4)
    assert view["latest"][1:] == [
        "Ana’s 8 became a frown",
        "Ana’s links changed on roll 2",
        "Ben’s 4 became 5",
    ]
    entry = view["version"]
    assert view["state"]["corrected"] == [{"entry": entry, "roll": 1, "was": [2, 4]}]
    change = {"entry": entry, "roll": 1, "circle": 1, "was": 8, "written": "frown", "relinked": [2]}
    assert (sheet(ana)["changes"], sheet(cy)["changes"]) == ([change], [])
    ana.correct(type="turn", seat=1, roll=1, operation="sum", circle=1)
    assert (filled(sheet(ana))[1], sheet(ana)["changes"], len(sheet(ben)["changes"])) == (9, [], 1)
    ana.undo()
    assert sheet(ana)["changes"] == [change]


def test_a_later_move_is_called_yours_only_to_its_own_player(server):
    host, ana = server.started("trek12", ["Ana"], dice="table")
    for circle in (1, 2):
        roll(host, 1, 3)
        write(ana, "sum", circle)
    away = {"type": "turn", "seat": 1, "roll": 1, "operation": "sum", "circle": 19}
    assert ana.try_correct(**away).json["detail"].startswith("Your later move for roll 2")
    assert host.try_correct(**away).json["detail"].startswith("Ana’s later move for roll 2")
