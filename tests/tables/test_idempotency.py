from tests.phones import Phone, ok, refused

KEY = "sixteen-letters!"


def test_a_repeated_move_gets_its_first_outcome_even_after_a_restart(server):
    (host,) = server.started("trek12", [])
    [decision] = host.decisions()
    first = ok(host.try_move({"type": "roll"}, decision, key="k"))
    latest = host.move()
    assert ok(host.try_move({"type": "roll"}, decision, key="k")) == first
    server.restart()
    assert ok(host.try_move({"type": "roll"}, decision, key="k")) == first
    assert host.view() == latest


def test_every_change_can_be_repeated(server):
    host = server.create("trek12", dice="table")
    host.other().join("Ana")

    def twice(path, body=None, method="POST"):
        first, second = (host.request(method, path, body, key=path) for _ in range(2))
        assert ok(first) == ok(second)
        assert host.view()["version"] == first.json["version"]
        return first.json

    twice("/seats/1/name", {"name": "Anna"})
    twice("/seats/1/take")
    twice("/seats/1", method="DELETE")
    [decision] = twice("/start")["you"]["decisions"]
    twice("/moves", {"decision": decision["id"], "move": decision["choices"][0]["move"]})
    view = twice("/corrections", {"correction": {"type": "roll", "roll": 1, "yellow": 2, "red": 2}})
    twice("/undo", {"entry": view["version"]})
    twice("/finish")


def test_the_same_key_with_another_body_or_call_is_refused(server):
    host = server.create("trek12")
    ok(host.post("/seats", {"name": "Ana"}, key=KEY), 201)
    refused(host.post("/seats", {"name": "Ben"}, key=KEY), 422, "key-reused")
    refused(host.post("/start", key=KEY), 422, "key-reused")
    assert len(host.view()["seats"]) == 1


def test_the_order_of_a_bodys_fields_does_not_make_it_another_body(server):
    host = server.create("trek12")
    bodies = ('{"name": "Ana", "paper": true}', '{"paper":true,"name":"Ana"}')
    assert [ok(host.post("/seats", data=body, key=KEY), 201)["seat"] for body in bodies] == [1, 1]


def test_a_repeated_create_or_join_gives_the_same_token(server):
    created = ok(server.post("/tables", {"game": "trek12"}, key=KEY), 201)
    seats = f"/tables/{created['code']}/seats"
    joined = ok(server.post(seats, {"name": "Ana"}, key=KEY), 201)
    ok(server.post(seats, {"name": "Ben"}), 201)
    server.restart()
    assert ok(server.post("/tables", {"game": "trek12"}, key=KEY), 201) == created
    assert ok(server.post(seats, {"name": "Ana"}, key=KEY), 201) == joined
    assert joined["token"] != created["token"]


def test_a_key_that_earns_a_token_needs_16_characters(server):
    assert "16" in refused(server.post("/tables", {"game": "trek12"}, key=KEY[:15]), 422, "key-too-short")
    newcomer = server.create("trek12").other()
    refused(newcomer.post("/seats", {"name": "Ana"}, key=KEY[:15]), 422, "key-too-short")


def test_two_phones_may_happen_on_the_same_key(server):
    host, *players = server.started("trek12", ["Ana", "Ben"])
    host.move()
    for phone in players:
        ok(phone.try_move({"type": "write", "operation": "sum", "circle": 1}, key="1"))
    assert host.view()["state"]["waiting"] == []


def test_a_refused_request_does_not_use_up_its_key(server):
    host = server.create("trek12")
    refused(host.post("/finish", key="k"), 409, "not-playing")
    host.start()
    assert ok(host.post("/finish", key="k"))["status"] == "finished"


def test_a_repeated_claim_or_recovery_gives_the_same_token(server):
    host, _ = server.started("trek12", ["Ana"])
    owner = Phone(server, host.code, server.owner_token)
    for phone, path, body, status in (
        (host.other(), "/claims", {"seat": 1}, 201),
        (owner, "/host", None, 200),
    ):
        first, second = (ok(phone.post(path, body, key=KEY + path), status) for _ in range(2))
        assert first == second
        assert Phone(server, host.code, first["token"]).view()["version"] == first["version"]
