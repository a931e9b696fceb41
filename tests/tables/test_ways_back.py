"""Roles are added to a device's one token, by the host or by the owner."""

from companion_api import limits
from tests.phones import ADDRESSES, Phone, ok, refused


def roles(phone):
    you = phone.view()["you"]
    return you["host"], you["seats"]


def asking(phone, path, body=None):
    """The claim's number. The phone keeps the token that it is given."""
    view = ok(phone.post(path, body), 201)
    phone.token = view["token"]
    return view["version"]


def owner_of(phone):
    return Phone(phone.server, phone.code, phone.server.owner_token)


def open_tables(server):
    return ok(server.get("/open-tables", token=server.owner_token))


def test_becoming_the_host_keeps_a_devices_token_and_its_claim(server):
    host, _ = server.started("trek12", ["Ana"])
    spare = host.other()
    claim = asking(spare, "/claims", {"seat": 1})
    for _ in range(2):
        answer = ok(owner_of(host).post("/host", {"token": spare.token}, key="k" * 16))
        assert answer["token"] == spare.token
    ok(spare.post(f"/claims/{claim}", {"agree": True}))
    assert roles(spare) == (True, [1])


def test_a_token_that_does_not_count_is_never_made_the_hosts(server):
    host = server.create("trek12")
    for made_up in ("guess", server.owner_token, server.create("trek12").token):
        given = ok(owner_of(host).post("/host", {"token": made_up}))["token"]
        assert roles(Phone(server, host.code, given)) == (True, [])
        refused(Phone(server, host.code, made_up).request("GET"), 401, "unknown-token")


def test_the_host_passes_the_role_to_a_phone_that_asks_and_keeps_its_seat(server):
    host = server.create("trek12").join("Ana")
    ben, stranger = host.other().join("Ben"), host.other()
    refused(host.post("/host-claims"), 409, "already-host")
    claim, other = asking(ben, "/host-claims"), asking(stranger, "/host-claims")
    you = host.view()["you"]
    assert (you["claims"], [it["claim"] for it in you["host_claims"]]) == ([], [claim, other])
    assert ben.view()["you"]["host_claims"] == [{"claim": claim, "mine": True}]
    refused(ben.post(f"/claims/{claim}", {"agree": True}), 403, "host-only")
    ok(host.post(f"/claims/{claim}", {"agree": True}))
    assert (roles(host), roles(ben)) == ((False, [1]), (True, [2]))
    refused(stranger.request("GET"), 401, "unknown-token")


def test_a_claim_is_withdrawn_only_by_its_own_phone(server):
    host, ana = server.started("trek12", ["Ana"])
    spare = host.other()
    claim = asking(spare, "/claims", {"seat": 1})
    refused(ana.request("DELETE", f"/claims/{claim}"), 403, "not-your-claim")
    assert ok(spare.request("DELETE", f"/claims/{claim}"))["you"] is None
    refused(host.post(f"/claims/{claim}", {"agree": True}), 404, "no-such-claim")


def test_the_owner_sees_open_tables_and_any_that_a_phone_waits_at(server, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TABLES_LISTED", 2)
    old, _ = server.started("trek12", ["Ana"])
    ok(old.post("/finish"))
    lobbies = [server.create("parks").code for _ in range(3)]
    assert {it["code"] for it in open_tables(server)["tables"]} == {*lobbies[1:]}
    spare = old.other()
    claims = [asking(spare, "/claims", {"seat": 1}), asking(spare, "/host-claims")]
    server.restart()
    listed = open_tables(server)
    (waited_at,) = (it for it in listed["tables"] if it["code"] == old.code)
    assert listed["address"] == ADDRESSES[0]
    assert waited_at["requests"] == [{"claims": claims, "names": ["Ana"], "host": True}]
    for claim in claims:
        assert ok(owner_of(old).post(f"/claims/{claim}", {"agree": True}))["you"] is None
    assert roles(spare) == (True, [1])
    assert len(open_tables(server)["tables"]) == 2


def test_namesakes_are_told_apart_in_the_log_the_results_the_export_and_the_next_game(server):
    host, _, second, _ = server.started("trek12", ["Sam", "sam", "Cy"])
    ok(host.post("/seats/3/name", {"name": "SAM"}))
    called = ["Sam", "sam (2)", "SAM (3)"]
    assert [(it["name"], it.get("label")) for it in host.view()["seats"]] == [
        ("Sam", None),
        ("sam", called[1]),
        ("SAM", called[2]),
    ]
    host.move()
    assert second.move()["latest"][0].startswith("sam (2) ")
    assert [it["name"] for it in ok(host.post("/finish"))["results"]] == called
    assert [it["name"] for it in ok(host.post("/again"))["seats"]] == called
    exported = ok(host.request("GET", "/export"))
    ok(server.request("DELETE", f"/logbook/games/{host.code}", token=server.owner_token))
    assert [it["name"] for it in ok(server.post("/imports", exported), 201)["results"]] == called


def test_a_label_is_no_longer_than_a_name_and_goes_with_a_rename(server):
    host = server.create("trek12").join("x" * 40).join("X" * 40)
    assert host.view()["seats"][1]["label"] == "X" * 36 + " (2)"
    assert ok(host.post("/seats/2/name", {"name": "Xavier"}))["seats"][1] == {"seat": 2, "name": "Xavier"}
