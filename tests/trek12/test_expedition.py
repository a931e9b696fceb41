import pytest

from tests.phones import ok, refused
from tests.trek12.climbing import catch_up, due, enter_total, hold_cards, kinds, roll, roll_out


def on_paper(server, *names):
    host = server.create("trek12", mode="expedition")
    for name in names:
        host.join(name, paper=True)
    host.start()
    return host


def climb(host, *totals):
    """Closes the ascent with these totals, by seat, and gives each name's awards on it."""
    view = host.correct(type="close_ascent")
    for seat, total in enumerate(totals, 1):
        if total is not None:
            view = host.correct(type="total", seat=seat, total=total)
    return {row["name"]: row["ascents"][-1]["awards"] for row in standings(view)}


def standings(view):
    return view["results"] or view["state"]["expedition"]["standings"]


def go_on(host):
    return host.move(decision=due(host, "next_ascent"))


def expedition(host, *ascents):
    for number, totals in enumerate(ascents):
        if number:
            go_on(host)
        climb(host, *totals)
    return [(row["name"], row["rank"], row["stars"], row["total"]) for row in host.view()["results"]]


def dunai_record(server):
    dunai = server.create("trek12", mode="expedition").view()["state"]["expedition"]["mountains"][0]
    return dunai["record"], dunai["record_holder"]


@pytest.mark.parametrize(
    ("record", "totals", "anas", "bens"),
    [
        (None, (66, 65), ["summit", "best", "record"], ["summit"]),
        (None, (70, 70), ["summit", "best", "record"], ["summit", "best", "record"]),
        (None, (64, 64), ["best"], ["best"]),
        (None, (0, None), ["best"], []),
        (50, (64, 10), ["best"], []),
        (70, (70, 10), ["summit", "best"], []),
        (70, (72, 71), ["summit", "best", "record"], ["summit"]),
    ],
)
def test_stars_go_to_the_summit_the_best_and_a_beaten_record(server, record, totals, anas, bens):
    host = on_paper(server, "Ana", "Ben")
    host.correct(type="record", sheet="dunai", total=record)
    assert climb(host, *totals) == {"Ana": anas, "Ben": bens}


def test_most_stars_win_over_most_points(server):
    ranking = expedition(on_paper(server, "Ana", "Ben"), (120, 10), (69, 10), (74, 75))
    assert ranking == [("Ben", 1, 5 + 3 + 1, 95), ("Ana", 2, 3 + 2, 263)]


def test_equal_stars_are_split_by_points_and_then_shared(server):
    host = on_paper(server, "Ana", "Ben", "Cy", "Dee")
    ranking = expedition(host, (60, 10, 20, 15), (60, 20, 10, 15), (60, 10, 10, 11))
    assert ranking == [("Ana", 1, 6, 180), ("Dee", 2, 0, 41), ("Ben", 3, 0, 40), ("Cy", 3, 0, 40)]
    assert [it["sheet"] for it in host.view()["results"][0]["ascents"]] == ["dunai", "kagkot", "dhaulagiri"]


def test_a_record_is_kept_for_the_next_table(server):
    climb(on_paper(server, "Ana"), 80)
    server.restart()
    assert dunai_record(server) == (80, "Ana")
    assert climb(on_paper(server, "Ben"), 80) == {"Ben": ["summit", "best"]}
    climb(on_paper(server, "Cy"), 81)
    assert dunai_record(server) == (81, "Cy")


def test_a_mistyped_total_leaves_no_record_behind(server):
    host = on_paper(server, "Ana")
    climb(host, 170)
    host.correct(type="total", seat=1, total=17)
    assert dunai_record(server) == (None, None)


def test_the_host_enters_and_clears_records(server):
    climb(on_paper(server, "Ana"), 80)
    host, ben = server.started("trek12", ["Ben"], mode="expedition")
    refused(ben.try_correct(type="record", sheet="dunai", total=1), 403, "host-only")
    refused(host.try_correct(type="record", sheet="everest", total=1), 422, "unknown-sheet")
    host.correct(type="record", sheet="dunai", total=75, name="Gran")
    assert dunai_record(server) == (75, "Gran")
    host.correct(type="record", sheet="dunai", total=None)
    assert dunai_record(server) == (None, None)


def test_an_ascent_waits_for_every_score_and_count_and_is_taken_up_after_a_restart(server):
    host, ana = server.started("trek12", ["Ana"], mode="expedition")
    pia = host.other().join("Pia", paper=True)
    hold_cards(ana, 0)
    hold_cards(pia, 0)
    dunai = roll_out(host)["state"]["rolls"]
    catch_up(ana)
    assert hold_cards(ana, 0)["state"]["waiting"] == [2]
    enter_total(pia, 200)
    assert kinds(host) == []
    between = hold_cards(pia, 1)
    assert (standings(between)[0]["name"], standings(between)[0]["total"]) == ("Pia", 203)
    server.restart()
    assert pia.view() == between
    assert go_on(host)["state"]["sheet"]["id"] == "kagkot"
    assert roll_out(host)["state"]["rolls"] != dunai


def test_the_host_closes_an_ascent_and_an_unfinished_sheet_earns_nothing(server):
    host, ana = server.started("trek12", ["Ana"], mode="expedition")
    hold_cards(ana, 3)
    roll(host)
    refused(ana.try_correct(type="close_ascent"), 403, "host-only")
    [row] = standings(host.correct(type="close_ascent"))
    assert (row["total"], row["stars"], row["rank"], kinds(ana)) == (None, 0, None, [])
    refused(host.try_correct(type="close_ascent"), 409, "ascent-not-open")
    host.undo()
    assert kinds(ana) == ["write"]


def after_dunai(server):
    host = on_paper(server, "Ana")
    roll_out(host)
    enter_total(host, 70)
    hold_cards(host, 0)
    return host


@pytest.mark.parametrize("paper", [False, True], ids=["phone", "paper"])
def test_a_newcomer_between_ascents_misses_the_first_and_climbs_the_next(server, paper):
    host = after_dunai(server)
    ben = host.other().join("Ben", paper=paper)
    assert kinds(ben) == []
    assert [(row["name"], row["stars"]) for row in standings(ben.view())] == [("Ana", 3), ("Ben", 0)]
    go_on(host)
    assert kinds(ben) == ["cards_at_start"]


def test_a_paper_player_who_takes_a_seat_after_the_ascent_can_still_give_its_total(server):
    host = after_dunai(server)
    ben = host.other().join("Ben", paper=True)
    ben.correct(type="total", seat=2, total=80)
    assert [(row["name"], row["total"]) for row in standings(hold_cards(ben, 1))] == [
        ("Ben", 83),
        ("Ana", 70),
    ]
    ben.undo()
    assert [(row["name"], row["total"]) for row in standings(ben.undo())] == [("Ana", 70), ("Ben", None)]
    refused(host.other().join("Cy").try_correct(type="total", seat=3, total=9), 422, "not-on-paper")


def test_going_back_an_ascent_does_not_make_a_newcomer_climb_it(server):
    host = after_dunai(server)
    go_on(host)
    ben = host.other().join("Ben")
    host.undo()
    assert (kinds(ben), kinds(host)) == ([], ["next_ascent"])


def test_a_newcomer_climbs_an_ascent_that_the_host_reopens(server):
    host = on_paper(server, "Ana")
    host.correct(type="close_ascent")
    ben = host.other().join("Ben")
    assert kinds(ben) == []
    host.undo()
    assert kinds(ben) == ["cards_at_start"]


def test_correcting_an_earlier_ascent_moves_its_stars(server):
    host = on_paper(server, "Ana", "Ben")
    climb(host, 50, 40)
    go_on(host)
    host.correct(type="total", seat=2, total=60, ascent=1)
    results = ok(host.post("/finish"))["results"]
    assert [(row["name"], row["stars"]) for row in results] == [("Ben", 1), ("Ana", 0)]
    refused(host.post("/seats", {"name": "Cy", "paper": True}), 409, "game-finished")


def test_a_record_entered_after_the_climb_does_not_bury_a_higher_one_climbed_there(server):
    host = on_paper(server, "Ana")
    climb(host, 80)
    host.correct(type="record", sheet="dunai", total=70)
    assert dunai_record(server) == (80, "Ana")


def record_on(phone, ascent):
    return phone.view()["state"]["expedition"]["mountains"][ascent - 1]["record"]


def test_an_ascent_is_compared_with_the_record_as_it_stood_when_it_began(server):
    paused = on_paper(server, "Ana")
    climb(paused, 10)
    expedition(on_paper(server, "Ben"), (10,), (93,), (10,))
    server.restart()
    go_on(paused)
    assert record_on(paused, 2) == 93
    assert climb(paused, 78) == {"Ana": ["summit", "best"]}


def test_the_first_ascent_begins_at_the_start_and_not_when_the_table_is_set(server):
    waiting = server.create("trek12", mode="expedition").join("Ana", paper=True)
    climb(on_paper(server, "Ben"), 93)
    waiting.start()
    assert climb(waiting, 78) == {"Ana": ["summit", "best"]}


def test_a_record_set_elsewhere_during_the_ascent_takes_no_star_away(server):
    climbing = on_paper(server, "Ana")
    climb(on_paper(server, "Ben"), 93)
    assert climb(climbing, 78) == {"Ana": ["summit", "best", "record"]}
    assert dunai_record(server) == (93, "Ben")


def test_a_record_typed_before_a_pause_neither_outlasts_nor_buries_a_later_one(server):
    paused = on_paper(server, "Ana")
    paused.correct(type="record", sheet="kagkot", total=75, name="Gran")
    climb(paused, 10)
    expedition(on_paper(server, "Ben"), (10,), (93,), (10,))
    go_on(paused)
    assert record_on(paused, 2) == 93
    climb(paused, 170)
    paused.correct(type="total", seat=1, total=17)
    assert ok(server.get("/trek12/records"))["records"] == [{"sheet": "kagkot", "total": 93, "name": "Ben"}]


def test_a_paper_total_is_shown_apart_from_its_cards_and_corrected_without_them(server):
    host = on_paper(server, "Ana")
    climb(host, 72)
    assert standings(host.correct(type="cards", seat=1, when="end", count=2))[0]["total"] == 78
    go_on(host)
    [dunai, kagkot] = host.own()["totals"]
    assert (dunai["total"], dunai["card_points"], kagkot) == (72, 6, None)
    host.correct(type="total", seat=1, total=73, ascent=1)
    assert standings(host.correct(type="close_ascent"))[0]["total"] == 79
