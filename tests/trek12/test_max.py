import pytest

from tests.phones import ok, refused
from tests.trek12.climbing import catch_up, due, filled, hold_cards, kinds, links, roll_out, sheet, solo, turn


def maxs(phone):
    return phone.view()["state"]["max"]


@pytest.fixture
def choosing(server):
    """Max's 4 in circle 4 touches two 3s."""
    ana = solo(server, opponent="max")
    for dice, circle in (((0, 3), 9), ((0, 3), 11), ((0, 4), 4)):
        turn(ana, dice, "lower", circle)
    return ana


def link_max(phone, *circles):
    return phone.move({"type": "link_max", "links": list(circles)}, due(phone, "link_max"))


def test_max_needs_exactly_one_seat_on_a_phone(server):
    host = server.create("trek12", opponent="max")
    refused(host.post("/start"), 409, "no-seats")
    refused(host.post("/seats", {"name": "Pia", "paper": True}), 409, "free-solo")
    host.join("Ana").start()
    refused(host.post("/seats", {"name": "Ben"}), 409, "free-solo")
    refused(host.request("DELETE", "/seats/1"), 409, "free-solo")


def test_max_writes_the_higher_die_in_the_same_circle_and_links_unasked(server):
    ana = solo(server, opponent="max")
    turn(ana, (5, 2), "lower", 1)
    assert turn(ana, (5, 6), "product", 2)["latest"] == ["Ana wrote a frown", "Max wrote 6"]
    assert (filled(maxs(ana)), links(maxs(ana)), maxs(ana)["score"]["total"]) == ({1: 5, 2: 6}, [[1, 2]], 7)
    assert kinds(ana) == ["roll"]


def test_the_player_settles_a_real_choice_of_link(choosing):
    assert [choice["move"]["links"] for choice in due(choosing, "link_max")["choices"]] == [[9], [11]]
    refused(choosing.try_move({"type": "link_max", "links": []}), 422, "wrong-links")
    link_max(choosing, 11)
    assert links(maxs(choosing)) == [[4, 11]]


def test_max_follows_the_one_link_option(server):
    ana = solo(server, opponent="max", linking="one")
    for dice, circle in (((0, 3), 9), ((0, 5), 11), ((0, 4), 4)):
        turn(ana, dice, "lower", circle)
    assert [choice["move"]["links"] for choice in due(ana, "link_max")["choices"]] == [[9], [11]]


def test_undo_takes_back_both_moves_and_the_link(choosing):
    link_max(choosing, 11)
    choosing.undo()
    assert (filled(sheet(choosing)), filled(maxs(choosing))) == ({9: 0, 11: 0}, {9: 3, 11: 3})
    assert "write" in kinds(choosing)


def test_max_gains_3_for_each_orphan_and_earns_the_bonus(server):
    ana = solo(server, opponent="max")
    turn(ana, (0, 6), "lower", 19)
    roll_out(ana)  # always yellow 0, red 1
    best, _ = catch_up(ana)["results"]
    assert (best["name"], best["seat"], best["zones"], best["zone_bonus"]) == ("Max", None, [18], 70)
    assert (best["orphans"], best["frown_points"], best["total"]) == ([19], 3, 91)


def test_max_earns_stars_but_no_cards_and_climbs_each_mountain(server):
    ana = solo(server, opponent="max", mode="expedition")
    roll_out(ana)
    catch_up(ana)
    standings = hold_cards(ana, 0)["state"]["expedition"]["standings"]
    [dunai] = standings[0]["ascents"]
    assert (standings[0]["name"], dunai["total"], dunai["card_points"], dunai["stars"]) == ("Max", 94, 0, 3)
    later = server.create("trek12", mode="expedition").view()
    assert later["state"]["expedition"]["mountains"][0]["record"] is None, "the roll of honour is the group's"
    ana.move()
    hold_cards(ana, 0)
    turn(ana, (2, 6), "sum", 4)
    assert (filled(sheet(ana)), filled(maxs(ana))) == ({4: "frown"}, {4: 6})


def test_corrections_reach_maxs_sheet(choosing):
    link_max(choosing, 11)
    choosing.correct(type="turn", seat=1, roll=1, operation="lower", circle=5)
    assert (filled(maxs(choosing)), links(maxs(choosing))) == ({5: 3, 11: 3, 4: 4}, [[4, 11]])
    choosing.correct(type="roll", roll=2, yellow=0, red=6)
    assert (filled(maxs(choosing)), links(maxs(choosing))) == ({5: 3, 11: 6, 4: 4}, [[4, 5]])


@pytest.mark.parametrize(
    "correction",
    [
        {"type": "turn", "seat": 1, "roll": 1, "operation": "lower", "circle": 12},
        {"type": "roll", "roll": 1, "yellow": 0, "red": 6},
    ],
    ids=["turn", "roll"],
)
def test_a_correction_that_leaves_max_one_link_draws_it_unasked(choosing, correction):
    choosing.correct(**correction)
    assert (kinds(choosing), links(maxs(choosing))) == (["roll"], [[4, 11]])
    choosing.undo()
    assert len(due(choosing, "link_max")["choices"]) == 2


def test_undoing_a_move_takes_back_the_reply_that_a_correction_settled(choosing):
    written = choosing.view()["version"]
    choosing.correct(type="roll", roll=1, yellow=0, red=6)
    ok(choosing.post("/undo", {"entry": written}))
    assert filled(maxs(choosing)) == {9: 6, 11: 3}


def test_maxs_link_can_be_chosen_after_a_turn_and_a_roll_were_corrected(choosing):
    choosing.correct(type="turn", seat=1, roll=1, operation="product", circle=9)
    choosing.correct(type="roll", roll=1, yellow=1, red=3)
    link_max(choosing, 9)
    assert links(maxs(choosing)) == [[4, 9]]


def test_his_score_so_far_counts_his_orphans_and_ends_on_his_result(server):
    ana = solo(server, opponent="max")
    turn(ana, (1, 6), "sum", 1)
    his = turn(ana, (1, 3), "sum", 2)["state"]["max"]
    assert (his["score"]["total"], his["total_with_orphans"]) == (0, 6)
    roll_out(ana)
    view = catch_up(ana)
    [result] = [it for it in view["results"] if it["name"] == "Max"]
    assert result["orphans"]
    assert view["state"]["max"]["total_with_orphans"] == result["total"]
