import pytest

from tests.phones import refused
from tests.trek12.climbing import (
    catch_up,
    due,
    filled,
    links,
    roll,
    roll_out,
    sheet,
    solo,
    try_write,
    turn,
    write,
)


def link_choices(phone, operation, circle):
    moves = [choice["move"] for choice in due(phone, "write")["choices"]]
    return [move["links"] for move in moves if (move["operation"], move["circle"]) == (operation, circle)]


def test_a_roll_offers_five_results_in_any_circle_at_first(server):
    ana = solo(server)
    state = roll(ana, 5, 2)["state"]
    assert state["rolls"] == [[5, 2]]
    assert state["operations"] == {"lower": 2, "higher": 5, "difference": 3, "sum": 7, "product": 10}
    assert len(due(ana, "write")["choices"]) == 5 * 19


@pytest.mark.parametrize(
    ("circle", "more", "rule"),
    [
        (1, {}, "circle-filled"),
        (19, {}, "circle-not-touching"),
        (20, {}, "no-such-circle"),
        (2, {"links": []}, "wrong-links"),
        (2, {"links": [3]}, "wrong-links"),
        (2, {"links": [1, 1]}, "wrong-links"),
        (2, {"assist": {"number": 9}}, "no-assist-cards"),
        ("2", {}, "invalid-request"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(server, circle, more, rule):
    ana = solo(server)
    turn(ana, (0, 3), "higher", 1)
    before = roll(ana, 0, 4)
    refused(try_write(ana, "higher", circle, **more), 422, rule)
    assert ana.view() == before


def test_an_operation_has_four_boxes_and_a_frown_ticks_one(server):
    ana = solo(server)
    for circle in (1, 2, 3, 4):
        turn(ana, (5, 6), "product", circle)
    roll(ana, 1, 1)
    assert "product" not in {choice["move"]["operation"] for choice in due(ana, "write")["choices"]}
    assert "product" in refused(try_write(ana, "product", 5), 422, "no-box-left")


def test_a_move_of_another_kind_does_not_answer_a_decision(server):
    ana = solo(server)
    refused(ana.try_move({"type": "total", "total": 90}), 422, "wrong-move")


def test_dice_are_typed_only_at_a_table_with_real_dice(server):
    refused(solo(server).try_move({"type": "roll", "yellow": 0}), 422, "dice-needed")
    refused(solo(server, dice="app").try_move({"type": "roll", "yellow": 5, "red": 6}), 422, "app-rolls")
    for yellow, red in ((6, 1), (0, 0)):
        refused(solo(server).try_move({"type": "roll", "yellow": yellow, "red": red}), 422, "invalid-request")


def test_a_result_over_the_limit_is_shown_beforehand_and_becomes_a_frown(server):
    ana = solo(server, sheet="kagkot")
    roll(ana, 3, 4)
    assert sheet(ana)["roll"]["frowns"]["sum"] == [4, 5, 11, 16]
    write(ana, "sum", 4)
    turn(ana, (3, 4), "product", 2)
    turn(ana, (2, 6), "higher", 1)
    turn(ana, (2, 6), "higher", 5)
    assert filled(sheet(ana)) == {4: "frown", 2: 12, 1: 6, 5: 6}


def between_a_3_and_a_5(server, linking):
    ana = solo(server, linking=linking)
    turn(ana, (0, 3), "higher", 9)
    turn(ana, (0, 5), "higher", 11)
    roll(ana, 0, 4)
    return ana


def test_a_number_links_both_ways_unasked(server):
    ana = between_a_3_and_a_5(server, "both")
    assert link_choices(ana, "higher", 4) == [[9, 11]]
    refused(try_write(ana, "higher", 4, links=[9]), 422, "wrong-links")
    write(ana, "higher", 4)
    assert links(sheet(ana)) == [[4, 9], [4, 11]]


def test_with_one_link_the_player_picks_which(server):
    ana = between_a_3_and_a_5(server, "one")
    assert link_choices(ana, "higher", 4) == [[9], [11]]
    refused(try_write(ana, "higher", 4, links=[9, 11]), 422, "wrong-links")
    write(ana, "higher", 4, links=[11])
    assert links(sheet(ana)) == [[4, 11]]


def test_equal_neighbours_are_a_choice_and_a_line_never_branches(server):
    ana = solo(server)
    turn(ana, (0, 3), "higher", 9)
    turn(ana, (0, 3), "higher", 11)
    roll(ana, 0, 4)
    unasked = try_write(ana, "sum", 4)
    refused(unasked, 422, "choose-links")
    assert unasked.json["link_choices"] == [[9], [11]]
    write(ana, "sum", 4, links=[9])
    roll(ana, 0, 4)
    assert link_choices(ana, "sum", 10) == [[11]]


def test_0_is_a_number_that_fills_links_and_makes_zones(server):
    ana = solo(server)
    turn(ana, (0, 1), "lower", 1)
    roll(ana, 0, 1)
    refused(try_write(ana, "lower", 1), 422, "circle-filled")
    write(ana, "lower", 2)
    turn(ana, (0, 1), "higher", 3)
    assert filled(sheet(ana)) == {1: 0, 2: 0, 3: 1}
    score = sheet(ana)["score"]
    assert (score["lines"], score["zones"], score["orphans"], score["total"]) == ([2], [1], [], 3)


def test_an_orphan_costs_nothing_until_the_sheet_is_full(server):
    ana = solo(server)
    turn(ana, (5, 6), "sum", 19)
    roll_out(ana)
    catch_up(ana, leave=1)
    score = sheet(ana)["score"]
    assert (19 in score["orphans"], score["frowns"]) == (True, 0)
    [result] = catch_up(ana)["results"]
    assert result["frown_points"] == -3 * len(result["orphans"]) < 0


def test_the_last_circle_is_linked_before_orphans_are_counted(server):
    ana = solo(server)
    operations = ["lower", "higher", "difference", "product"] * 4 + ["sum"]
    for circle, operation in enumerate(operations, 1):
        roll(ana, 0, 1)
        write(ana, operation, circle, links=link_choices(ana, operation, circle)[0])
    turn(ana, (4, 4), "sum", 18)
    [result] = turn(ana, (4, 5), "sum", 19)["results"]
    assert [18, 19] in result["line_circles"]
    assert not {18, 19} & set(result["orphans"])
