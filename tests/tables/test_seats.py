import pytest

from tests.phones import Phone, ok, refused


def seats(phone):
    return phone.view()["you"]["seats"]


def claim(host, seat):
    view = ok(host.other().post("/claims", {"seat": seat}), 201)
    return Phone(host.server, host.code, view["token"]), view["you"]["claims"][0]["claim"]


@pytest.mark.parametrize(
    "name", ["A", "x" * 40, "Zoë 山田", "👩\u200d👧", "<b>Ana</b>", "=1+1", "'); DROP TABLE tables;--", "0"]
)
def test_a_name_is_trimmed_and_stays_text(server, name):
    phone = server.create("trek12").join(f"  {name} ")
    server.restart()
    assert phone.view()["seats"][0]["name"] == name
    assert phone.lines()[-1] == f"{name} joined"


def test_a_name_is_1_to_40_characters_with_no_control_characters(server):
    host = server.create("trek12").join("Ana")
    for name in [
        "",
        "   ",
        "\xa0",
        "x" * 41,
        "A\nna",
        "Ana\n",
        "A\0",
        "\x1b[2J",
        "\ud800",
        "\u202eAna",
        7,
        None,
    ]:
        for path in ("/seats", "/seats/1/name"):
            assert "name" in refused(host.post(path, {"name": name}), 422, "invalid-request")
    assert [seat["name"] for seat in host.view()["seats"]] == ["Ana"]


def test_one_phone_holds_several_seats_with_a_decision_for_each(server):
    host = server.create("trek12")
    for seat, name in enumerate(("Ana", "Ben"), 1):
        assert ok(host.post("/seats", {"name": name}), 201) == {"seat": seat, "token": host.token}
    host.start()
    host.move()
    assert [decision["seat"] for decision in host.decisions()] == [1, 2, None]
    assert host.move(decision=host.decisions()[1])["state"]["written"] == [0, 1]


def test_a_made_up_token_does_not_become_a_real_one_by_joining(server):
    host = server.create("trek12")
    refused(Phone(server, host.code, "guess").post("/seats", {"name": "Eve"}), 401, "unknown-token")


def test_a_seat_is_renamed_by_its_phone_or_the_host(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    refused(ben.post("/seats/1/name", {"name": "Loser"}), 403, "not-your-seat")
    ok(ana.post("/seats/1/name", {"name": "Anna"}))
    ok(host.post("/seats/2/name", {"name": "Benny"}))
    assert [result["name"] for result in ok(host.post("/finish"))["results"]] == ["Anna", "Benny"]


def test_a_flat_battery_does_not_lose_the_seat_its_sheet_or_its_undo(server):
    host, ana = server.started("trek12", ["Ana"])
    host.move()
    written = ana.move()["you"]
    borrowed, number = claim(host, 1)
    assert (seats(borrowed), seats(ana)) == ([], [1])
    assert host.view()["you"]["claims"] == [{"claim": number, "seat": 1, "mine": False}]
    refused(borrowed.post(f"/claims/{number}", {"agree": True}), 403, "host-only")
    assert ok(host.post(f"/claims/{number}", {"agree": True}))["you"]["claims"] == []
    assert borrowed.view()["you"] == written
    refused(ana.request("GET"), 401, "unknown-token")
    assert borrowed.undo()["state"]["waiting"] == [1]


def test_a_declined_claim_lapses(server):
    host, ana = server.started("trek12", ["Ana"])
    stranger, number = claim(host, 1)
    assert ana.view()["you"]["claims"] == []
    ok(host.post(f"/claims/{number}", {"agree": False}))
    refused(stranger.request("GET"), 401, "unknown-token")
    refused(host.post(f"/claims/{number}", {"agree": True}), 404, "no-such-claim")
    assert seats(ana) == [1]


def test_a_claim_needs_a_seat_that_is_on_another_phone(server):
    _, ana = server.started("trek12", ["Ana"])
    refused(ana.post("/claims", {"seat": 1}), 409, "seat-already-here")
    refused(ana.post("/claims", {"seat": 2}), 404, "no-such-seat")


def test_a_claim_tapped_twice_asks_the_host_once(server):
    host, _, ben = server.started("trek12", ["Ana", "Ben"])
    for _ in range(2):
        ok(ben.post("/claims", {"seat": 1}), 201)
    assert len(host.view()["you"]["claims"]) == 1


def test_the_host_takes_over_a_seat_and_can_give_it_away_again(server):
    host, _, ben = server.started("trek12", ["Ana", "Ben"])
    refused(ben.post("/seats/1/take"), 403, "host-only")
    assert ok(host.post("/seats/1/take"))["you"]["seats"] == [1]
    back, number = claim(host, 1)
    you = ok(host.post(f"/claims/{number}", {"agree": True}))["you"]
    assert (you["host"], you["seats"], seats(back)) == (True, [], [1])


def test_the_host_removes_a_seat_and_its_number_is_not_used_again(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    refused(ana.request("DELETE", "/seats/2"), 403, "host-only")
    ok(host.request("DELETE", "/seats/2"))
    refused(host.request("DELETE", "/seats/2"), 404, "no-such-seat")
    refused(ben.request("GET"), 401, "unknown-token")
    assert seats(host.other().join("Cy")) == [3]


def test_the_owners_link_recovers_the_hosts_role_even_after_a_restart(server):
    host = server.create("trek12").join("Ana")
    owner = Phone(server, host.code, server.owner_token)
    refused(host.post("/host"), 403, "owner-only")
    refused(host.other().post("/host"), 401, "token-needed")
    server.restart()
    recovered = Phone(server, host.code, ok(owner.post("/host"))["token"])
    assert recovered.token != server.owner_token
    refused(host.post("/start"), 403, "host-only")
    assert (recovered.start()["you"]["host"], seats(host)) == (True, [1])
