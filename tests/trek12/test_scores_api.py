import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest

from benchmarks.checker_cases import reference_cases, seeded_cases
from companion_api import limits
from companion_api.api.trek12 import checks
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.score import score
from tests.openapi import validator
from tests.phones import ok, refused
from tests.reference_games import GAMES, needs_reference_games
from tests.trek12.checker.sheets import row_file

[CASE] = seeded_cases(1)
SHEET = {"numbers": CASE.numbers, "links": CASE.links}
TOTAL = score(CASE.sheet, dict(enumerate(CASE.numbers, 1)), CASE.links)["total"]
OVER_LIMIT = {"numbers": [13, *CASE.numbers[1:]]}


def scores(server, **body):
    return server.post("/trek12/scores", {"sheet": "dunai", "numbers": CASE.numbers} | body)


def rules(faults):
    return [fault["rule"] for fault in faults]


def rolled_table(server, rolls=CASE.rolls, **options):
    """The host, and Ana on paper."""
    host = server.create("trek12", dice="table", **options)
    ana = host.other().join("Ana", paper=True)
    host.start()
    if options.get("mode") == "expedition" and ana.decisions():
        ana.move({"type": "cards", "count": 0})
    for yellow, red in rolls:
        host.move({"type": "roll", "yellow": yellow, "red": red})
    return host, ana


def hand_in(phone, body, seat=1, **extra):
    path = f"/trek12/tables/{phone.code}/seats/{seat}/sheet"
    return phone.server.post(path, body, token=phone.token, **extra)


@pytest.fixture
def before_check(monkeypatch):
    """A list of things to do as each check begins."""
    steps = []
    monkeypatch.setattr(checks, "check", lambda *asked: ([step() for step in steps], check(*asked))[1])
    return steps


@needs_reference_games
def test_each_reference_game_is_valid_with_its_recorded_score(server):
    for game, case in zip(GAMES, reference_cases(), strict=True):
        body = {"sheet": case.sheet.id, "numbers": case.numbers, "links": case.links, "rolls": case.rolls}
        answer = ok(scores(server, **body))
        assert (answer["valid"], answer["score"]["total"]) == (True, game["score"]["total"])


def test_every_kind_of_answer_fits_the_documented_schema(server):
    played = ok(scores(server, links=CASE.links, rolls=CASE.rolls))
    assert (played["valid"], played["score"]["total"], len(played["replay"])) == (True, TOTAL, 19)
    faulty = ok(scores(server, **OVER_LIMIT, links=[[1, 99]], rolls=CASE.rolls))
    assert {"over-limit", "link-unknown-circle", "no-order-of-play"} <= set(rules(faulty["faults"]))
    doubtful = ok(scores(server, sheet=row_file(3), numbers=[4, 5, 4]))
    assert doubtful["open_links"] == [{"circles": [1, 2, 3], "options": [[[1, 2]], [[2, 3]]]}]
    other = ok(scores(server, sheet=row_file(3), numbers=[1, 2, 3], links=[[1, 2]]))
    assert other["sound_with"] == "one"
    for answer in (played, faulty, doubtful, other):
        validator(server, "SheetCheck").validate(answer)


def test_a_sheet_is_named_by_its_id_or_given_whole(server):
    added = ok(server.post("/trek12/sheets", row_file(2)), 201)
    for sheet in (added["id"], row_file(2)):
        assert ok(scores(server, sheet=sheet, numbers=[11, 12]))["score"]["total"] == 13
    refused(scores(server, sheet="everest"), 422, "unknown-sheet")
    refused(scores(server, sheet=row_file(21)), 422, "too-many-circles")


@pytest.mark.parametrize(
    ("body", "rule", "cause"),
    [
        ({"numbers": [1, 2]}, "number-count", "19 numbers, not 2"),
        ({"rolls": []}, "roll-count", "19 rolls, not 0"),
        ({"rolls": [[1, 1], [6, 1]]}, "invalid-request", "Roll 2 is [6, 1]"),
        ({"rolls": [[1, 0]]}, "invalid-request", "red (1 to 6)"),
        ({"rolls": [[1], ["a", 2]]}, "invalid-request", "rolls[0]"),
        ({"numbers": [True] * 19}, "invalid-request", "numbers[0]"),
        ({"numbers": [None] * 19}, "invalid-request", "numbers[0]"),
        ({"links": [[1, 2, 3]]}, "invalid-request", "links[0]"),
        ({"sheet": {"name": "Bare"}}, "invalid-request", "no circles"),
    ],
)
def test_a_malformed_request_is_refused_with_its_cause(server, body, rule, cause):
    assert cause in refused(scores(server, **body), 422, rule)


def test_while_the_checker_is_full_another_check_is_turned_away_and_moves_go_on(server, before_check):
    host, ana = rolled_table(server)
    other, _ = rolled_table(server, rolls=[])
    release = threading.Event()
    before_check.append(lambda: release.wait(20))
    with ThreadPoolExecutor(limits.CHECKS + 1) as pool:
        sent = [pool.submit(hand_in, ana, SHEET) for _ in range(limits.CHECKS + 1)]
        try:
            [turned_away], running = wait(sent, 20, FIRST_COMPLETED)
            refused(turned_away.result(), 429, "checker-busy")
            refused(scores(server), 429, "checker-busy")
            other.move({"type": "roll", "yellow": 1, "red": 1})
            host.other().join("Ben", paper=True)
        finally:
            release.set()
    assert [each.result().status_code for each in running] == [200] * limits.CHECKS
    assert ok(scores(server))["valid"] is True


def test_a_refused_check_gives_its_place_back(server):
    for _ in range(limits.CHECKS + 1):
        refused(scores(server, numbers=[1]), 422, "number-count")


def test_a_sheet_handed_in_is_checked_against_the_tables_rolls_and_ranked(server):
    _, ana = rolled_table(server)
    view = ok(hand_in(ana, SHEET))
    validator(server, "View").validate(view)
    [result] = view["results"]
    assert (result["total"], result["verdict"], result["rank"]) == (TOTAL, "valid", 1)
    assert result["drawing"] == {"numbers": CASE.numbers, "links": sorted(map(list, CASE.links))}
    server.restart()
    assert ana.view()["results"] == [result]


def test_a_sheet_that_the_rolls_cannot_give_waits_for_the_host(server):
    host, ana = rolled_table(server, rolls=[(1, 1)] * 19)
    view = ok(hand_in(ana, {**SHEET, "links": [*CASE.links, (1, 99)]}))
    assert view["results"][0]["total"] is None
    assert rules(view["state"]["to_accept"][0]["faults"]) == ["link-unknown-circle", "no-order-of-play"]
    refused(ana.try_correct(type="accept_sheet", seat=1), 403, "host-only")
    [result] = host.correct(type="accept_sheet", seat=1)["results"]
    assert (result["total"], result["verdict"]) == (TOTAL, "accepted")
    assert result["drawing"]["links"] == sorted(map(list, CASE.links))


def test_a_table_checks_with_its_own_sheet_and_linking_after_the_shelf_has_lost_it(server):
    added = ok(server.post("/trek12/sheets", row_file(3)), 201)
    _, ana = rolled_table(server, [(1, 1), (2, 2), (3, 3)], sheet=added["id"], linking="one")
    ok(server.request("DELETE", f"/trek12/sheets/{added['id']}", token=added["token"]))
    assert ok(hand_in(ana, {"numbers": [1, 2, 3]}))["results"][0]["total"] == 3 + 2 + 1


def test_no_work_is_spent_on_a_sheet_that_could_not_be_recorded(server, before_check):
    before_check.append(lambda: pytest.fail("it was checked"))
    host, ana = rolled_table(server, rolls=CASE.rolls[:5])
    ben = host.other().join("Ben")
    refused(hand_in(ana.other(), SHEET), 401, "token-needed")
    refused(hand_in(ben, SHEET), 403, "not-your-seat")
    refused(hand_in(ben, SHEET, seat=2), 422, "not-on-paper")
    refused(hand_in(host, SHEET, seat=3), 422, "no-such-seat")
    refused(hand_in(ana, SHEET), 409, "rolls-remain")
    refused(hand_in(ana, SHEET | {"ascent": 2}), 422, "no-such-ascent")
    refused(hand_in(server.create("parks"), SHEET), 404, "other-game")
    ok(host.post("/finish"))
    refused(hand_in(ana, SHEET | {"assisted": True}), 422, "no-assist-cards")


def test_a_game_ended_early_checks_the_sheet_without_its_rolls(server):
    host, ana = rolled_table(server, rolls=[(1, 1)])
    ok(host.post("/finish"))
    assert ok(hand_in(ana, SHEET))["results"][0]["total"] == TOTAL


def test_a_roll_corrected_during_the_check_refuses_the_stale_verdict(server, before_check):
    host, ana = rolled_table(server)
    yellow = (CASE.rolls[0][0] + 1) % 6

    def correct_from_another_phone():
        with ThreadPoolExecutor(1) as pool:
            pool.submit(host.correct, type="roll", roll=1, yellow=yellow, red=1).result()

    before_check.append(correct_from_another_phone)
    refused(hand_in(ana, SHEET), 409, "rolls-changed")


def test_a_sheet_that_failed_on_a_mistyped_roll_is_asked_for_again(server):
    host, ana = rolled_table(server, [(5, 6)] * 19)
    assert len(ok(hand_in(ana, SHEET))["state"]["to_accept"]) == 1
    assert host.correct(type="roll", roll=1, yellow=0, red=1)["state"]["to_accept"] == []
    assert [decision["form"] for decision in ana.decisions()] == ["total"]


def test_a_faulty_sheet_cannot_wipe_the_score_of_an_earlier_ascent(server):
    host, ana = rolled_table(server, mode="expedition")
    ok(hand_in(ana, SHEET))
    ana.move({"type": "cards", "count": 0})
    host.move({"type": "next_ascent"})
    refused(hand_in(ana, OVER_LIMIT | {"ascent": 1}), 422, "faulty-sheet")
    assert ok(host.post("/finish"))["results"][0]["total"] == TOTAL


def test_an_assisted_sheet_is_scored_as_entered_and_a_late_repeat_changes_nothing(server):
    host, ana = rolled_table(server, mode="expedition")
    body = {"numbers": [20, 3, *["frown"] * 17], "links": [[1, 2]], "assisted": True}
    first = ok(hand_in(ana, body, key="once"))
    assert ana.lines()[-1] == f"Ana scored {20 + 1 - 3 * 17} on paper, not checked"
    ana.move({"type": "cards", "count": 0})
    version = host.move({"type": "next_ascent"})["version"]
    assert ok(hand_in(ana, body, key="once")) == first
    assert ana.view()["version"] == version


def test_a_sheet_with_too_many_drawings_asks_for_its_links(server):
    dense = row_file(20)
    for each in dense["circles"]:
        each["touches"] = [other for other in range(1, 21) if other != each["circle"]]
    host, ana = rolled_table(server, [], sheet=ok(server.post("/trek12/sheets", dense), 201)["id"])
    ok(host.post("/finish"))
    assert "Enter the links" in refused(hand_in(ana, {"numbers": [4, 5] * 10}), 422, "links-needed")


def test_a_verdict_cannot_be_sent_in(server):
    _, ana = rolled_table(server)
    refused(ana.try_correct(type="paper_sheet", seat=1), 422, "invalid-request")
    refused(ana.try_move({"type": "paper_sheet"}), 422, "invalid-request")
