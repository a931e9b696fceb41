import pytest

from tests.phones import ADDRESSES, Phone, ok, refused


def test_the_same_people_and_options_move_to_a_new_lobby(server):
    host, ana, _ = server.started("trek12", ["Ana", "Ben"], sheet="kagkot")
    host.join("Pia", paper=True)
    ok(host.request("DELETE", "/seats/2"))
    refused(host.post("/again"), 409, "not-finished")
    old = ok(host.post("/finish"))
    refused(ana.post("/again"), 403, "host-only")
    new = ok(host.post("/again"))
    assert (new["status"], new["state"]["options"]) == ("lobby", old["state"]["options"])
    assert [(seat["name"], seat.get("paper")) for seat in new["seats"]] == [("Ana", None), ("Pia", True)]
    assert (new["you"]["host"], new["you"]["seats"]) == (True, [2])
    assert (ana.view()["next_table"], ana.view()["results"]) == (new["code"], old["results"])
    server.restart()
    you = Phone(server, new["code"], ok(ana.post("/again"))["token"]).view()["you"]
    assert (you["host"], you["seats"]) == (False, [1])
    assert ok(host.post("/again")) == new


def test_the_clockwise_order_is_kept(server):
    host = server.create("parks")
    for name in ("Ana", "Ben", "Cy"):
        host.join(name)
    host.correct(type="order", seats=[3, 1, 2])
    host.start()
    ok(host.post("/finish"))
    assert [seat["name"] for seat in ok(host.post("/again"))["seats"]] == ["Cy", "Ana", "Ben"]


def test_a_phone_that_came_later_is_told_the_new_code(server):
    (host,) = server.started("trek12", [])
    ok(host.post("/finish"))
    code = ok(host.post("/again"))["code"]
    assert code in refused(host.other().join("Pia", paper=True).post("/again"), 409, "not-seated-there")


@pytest.mark.parametrize("names", [[], ["Ana"]], ids=["just the dice", "seated"])
def test_the_address_that_the_host_picked_is_kept(server, names):
    host, *_ = server.started("trek12", names)
    ok(host.post("/addresses", {"address": ADDRESSES[1]}))
    ok(host.post("/finish"))
    assert ok(host.post("/again"))["join_url"].startswith(ADDRESSES[1])


def test_the_host_changes_some_options_and_the_rest_are_kept(server):
    (host,) = server.started("trek12", [], sheet="kagkot", linking="one")
    old = ok(host.post("/finish"))["state"]["options"]
    for wrong in ({"colour": "red"}, {"dice": 3}, [], "kagkot"):
        refused(host.post("/again", {"options": wrong}), 422, "invalid-request")
    assert host.post("/again", {"options": {"sheet": "nowhere"}}).status_code in (404, 422)
    assert host.view()["next_table"] is None
    new = ok(host.post("/again", {"options": {"sheet": "dhaulagiri"}}))
    assert new["state"]["options"] == old | {"sheet": "dhaulagiri"}


def test_once_the_next_table_is_deleted_the_host_sets_another(server):
    host, ana = server.started("trek12", ["Ana"])
    ok(host.post("/finish"))
    first = ok(host.post("/again"))["code"]
    ok(server.request("DELETE", f"/logbook/games/{first}", token=server.owner_token))
    refused(ana.post("/again"), 403, "host-only")
    second = ok(host.post("/again"))["code"]
    followed = ok(ana.post("/again"))
    assert first != second == ana.view()["next_table"] == followed["code"]
    assert followed["you"]["seats"] == [1]
