import pytest

from tests.phones import ADDRESSES, Phone, ok, refused


def test_a_new_table_is_a_lobby_whose_host_has_no_seat(server):
    view = ok(server.post("/tables", {"game": "trek12"}), 201)
    assert view["join_url"] == f"{ADDRESSES[0]}/t/{view['code']}"
    assert (view["game"], view["status"], view["seats"], view["results"]) == ("trek12", "lobby", [], None)
    assert (view["you"]["host"], view["you"]["seats"], view["you"]["decisions"]) == (True, [], [])
    assert Phone(server, view["code"], view.pop("token")).view() == view


def test_a_code_works_in_any_letter_case(server):
    host = server.create("trek12")
    ana = Phone(server, host.code.lower()).join("Ana")
    assert ana.view()["code"] == host.code
    assert host.view()["seats"] == [{"seat": 1, "name": "Ana"}]


def test_everything_outside_you_is_the_same_for_every_viewer(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    host.move()
    ana.move()
    onlookers = host.other().view()
    assert onlookers["you"] is None
    assert [{**phone.view(), "you": None} for phone in (host, ana, ben)] == [onlookers] * 3
    assert [own["seat"] for own in ben.view()["you"]["own"]] == [2]
    assert (onlookers["state"]["written"][0], onlookers["state"]["scores"][0]) == (1, 0)


def test_the_version_rises_on_undo_too(server):
    (host,) = server.started("trek12", [])
    assert host.view()["version"] < host.move()["version"] < host.undo()["version"]


def test_only_the_host_starts_and_finishes_and_only_once(server):
    host = server.create("trek12")
    ana = host.other().join("Ana")
    refused(host.post("/finish"), 409, "not-playing")
    for path, status, again in (
        ("/start", "playing", "already-started"),
        ("/finish", "finished", "not-playing"),
    ):
        refused(host.other().post(path), 401, "token-needed")
        refused(ana.post(path), 403, "host-only")
        assert ok(host.post(path))["status"] == status
        refused(host.post(path), 409, again)


def test_a_decision_is_answered_once_by_the_phone_that_has_it(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    refused(ana.try_move({"type": "roll"}, host.decisions()[0]), 403, "not-your-decision")
    host.move()
    [anas], [bens] = ana.decisions(), ben.decisions()
    move = anas["choices"][0]["move"]
    for phone in (ben, host):
        assert "Ana" in refused(phone.try_move(move, anas), 403, "not-your-decision")
    ana.move(move, anas)
    refused(ana.try_move(move, anas), 409, "stale-decision")
    ana.undo()
    refused(ana.try_move(move, anas), 409, "stale-decision")
    host.move()
    ben.move(move, bens)


def test_a_token_counts_only_at_its_own_table_and_only_in_the_header(server):
    host, elsewhere = server.create("trek12"), server.create("trek12")
    refused(Phone(server, host.code, elsewhere.token).request("GET"), 401, "unknown-token")
    refused(host.other().post(f"/start?token={host.token}"), 401, "token-needed")
    refused(host.other().post("/start", headers={"Authorization": host.token}), 401, "malformed-token")


@pytest.mark.parametrize(
    ("method", "path", "request_", "status", "rule", "names"),
    [
        ("GET", "/tables/AAAAAA", {}, 404, "unknown-table", "code"),
        ("GET", "/nothing", {}, 404, "not-found", "nothing at that address"),
        ("GET", "/tables", {}, 405, "method-not-allowed", "method"),
        ("POST", "/tables", {"data": "{"}, 400, "not-json", "line 1"),
        ("POST", "/tables", {"body": []}, 422, "invalid-request", "body"),
        ("POST", "/tables", {"body": {"game": "chess"}}, 422, "invalid-request", "trek12"),
        ("POST", "/tables", {"body": {"game": "trek12", "options": 1}}, 422, "invalid-request", "options"),
    ],
)
def test_an_error_is_a_problem_that_names_its_cause(server, method, path, request_, status, rule, names):
    answer = server.request(method, path, **request_)
    assert names in refused(answer, status, rule)
    assert (answer.json["status"], bool(answer.json["title"])) == (status, True)


def test_a_table_is_the_same_after_a_restart_and_an_open_decision_still_counts(server):
    host, ana = server.started("trek12", ["Ana"])
    host.move()
    ana.move()
    ana.undo()
    before = [host.view(), ana.view(), ana.lines()]
    server.restart()
    assert [host.view(), ana.view(), ana.lines()] == before
    assert ana.move(decision=before[1]["you"]["decisions"][0])["state"]["waiting"] == []
