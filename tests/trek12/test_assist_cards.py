import pytest

from tests.phones import refused
from tests.trek12.climbing import (
    catch_up,
    due,
    filled,
    hold_cards,
    links,
    roll,
    roll_out,
    sheet,
    solo,
    try_write,
    turn,
)


@pytest.fixture
def ana(server):
    return solo(server, mode="expedition")


def offered(phone, kind):
    return due(phone, kind)["choices"][0]["move"]["count"]


def test_three_more_cards_than_players_lie_face_up(server):
    host, *_ = server.started("trek12", ["Ana", "Ben"], mode="expedition")
    assert host.view()["state"]["expedition"]["assist_cards_face_up"] == 5


def test_a_new_low_zone_earns_a_card_and_a_larger_or_higher_one_does_not(ana):
    turn(ana, (0, 3), "lower", 1)
    assert "takes an Assist card" in turn(ana, (0, 3), "lower", 2)["latest"][1]
    turn(ana, (0, 3), "lower", 3)
    turn(ana, (0, 3), "higher", 4)
    turn(ana, (0, 3), "higher", 5)
    assert sheet(ana)["assist_cards"] == 1
    turn(ana, (0, 3), "higher", 6, assist={"number": 9})
    assert sheet(ana)["assist_cards"] == 0


@pytest.mark.parametrize(("held", "points"), [(0, 0), (2, 6), (5, 9)])
def test_cards_held_at_the_end_are_worth_3_each_for_three_at_most(ana, held, points):
    roll_out(ana)
    catch_up(ana)
    climbed = sheet(ana)
    assert offered(ana, "cards_at_end") == climbed["assist_cards"] > 0
    [dunai] = hold_cards(ana, held)["state"]["expedition"]["standings"][0]["ascents"]
    assert (dunai["card_points"], dunai["total"]) == (points, climbed["score"]["total"] + points)
    ana.move()
    assert offered(ana, "cards_at_start") == held


def test_a_count_can_be_corrected(ana):
    ana.correct(type="cards", seat=1, when="start", count=2)
    assert sheet(ana)["assist_cards"] == 2
    refused(ana.try_correct(type="cards", seat=1, when="end", count=2), 409, "sheet-unfinished")


@pytest.mark.parametrize(
    ("circle", "assist", "written", "logged"),
    [
        (2, {"number": 0}, 0, "Ana wrote 0, assisted (another number)"),
        (19, {"anywhere": True}, "frown", "Ana wrote a frown, assisted (a circle that touches nothing)"),
        (2, {"no_limit": True}, 20, "Ana wrote 20, assisted (a limit lifted)"),
        (2, {"no_limit": False}, "frown", "Ana wrote a frown"),
    ],
)
def test_an_assisted_move_is_written_and_logged_as_such(ana, circle, assist, written, logged):
    turn(ana, (4, 5), "sum", 1)
    assert turn(ana, (4, 5), "product", circle, assist=assist)["latest"] == [logged]
    assert filled(sheet(ana)) == {1: 9, circle: written}


def test_a_move_with_no_tick_needs_no_box(ana):
    for circle in (1, 2, 3, 4):
        turn(ana, (4, 5), "sum", circle)
    turn(ana, (4, 5), "sum", 5, assist={"no_tick": True})
    assert (sheet(ana)["ticks"]["sum"], filled(sheet(ana))[5]) == (4, 9)


def test_after_an_extra_link_a_line_is_the_whole_linked_group(ana):
    turn(ana, (0, 3), "higher", 1)
    turn(ana, (0, 4), "higher", 2)
    turn(ana, (0, 4), "higher", 3, assist={"extra_link": 1})
    assert links(sheet(ana)) == [[1, 2], [1, 3]]
    assert (sheet(ana)["score"]["lines"], sheet(ana)["score"]["line_bonus"]) == ([6], 1)


def test_an_extra_link_needs_a_number_that_is_not_linked_anyway(ana):
    turn(ana, (0, 3), "higher", 1)
    roll(ana, 0, 4)
    assert "empty" in refused(try_write(ana, "sum", 2, assist={"extra_link": 3}), 422, "wrong-links")
    assert "anyway" in refused(try_write(ana, "sum", 2, assist={"extra_link": 1}), 422, "wrong-links")


def test_an_extra_link_whose_end_was_corrected_away_does_not_come_back(ana):
    turn(ana, (0, 3), "higher", 2)
    turn(ana, (0, 6), "higher", 1, assist={"extra_link": 2})
    ana.correct(type="turn", seat=1, roll=1, operation="higher", circle=3)
    turn(ana, (5, 6), "sum", 2)
    assert links(sheet(ana)) == []
