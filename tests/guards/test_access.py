"""Every route against every role, and what no answer may hold."""

import base64
import re
import sqlite3
from contextlib import closing

import pytest

from companion_api.storage.database import FILE_NAME
from companion_api.tables.tokens import token_hash
from tests.guards.evening import CALLS, ROLES, Call, Evening, entitled, stored
from tests.phones import ok, refused
from tests.tables.streams import process_stream

NATIVE = ("make_move", "stream_events")  # tried against the real command too, which serves streams itself
FORGED = {
    "Host": "evil.test",
    "X-Forwarded-Host": "evil.test",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Port": "444",
    "X-Forwarded-Prefix": "/evil",
    "Forwarded": "host=evil.test;proto=https",
}


def secrets_of(evening):
    with closing(sqlite3.connect(evening.server.data / FILE_NAME)) as connection:
        query = "SELECT seed FROM tables UNION SELECT value FROM settings WHERE name = 'secret'"
        keys = [key for (key,) in connection.execute(query)]
    spelled = [
        [key.hex(), base64.b64encode(key).decode(), base64.urlsafe_b64encode(key).decode(), repr(key)]
        for key in keys
    ]
    return [
        *evening.tokens(),
        *map(token_hash, evening.tokens()),
        *(it[:20] for each in spelled for it in each),
    ]


def assert_guarded(headers, text, secrets):
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';") and "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|script-src|\*|http", policy)
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert not re.search("access-control|set-cookie", " ".join(headers.keys()).lower())
    assert [secret for secret in secrets if secret in text + str(list(headers.items()))] == []


def statuses_of(evening, call, secrets, put_back=lambda: None):
    statuses = []
    for role in ROLES:
        before = stored(evening.server)
        status, headers, text = evening.send(call, role)
        own = evening.request(call, role)[2].get("Authorization", "").removeprefix("Bearer ")
        assert_guarded(headers, text.replace(f'"token":"{own}"', ""), secrets)
        if stored(evening.server) != before:
            assert status < 300, f"{call.route} refused {role} and yet changed something"
            put_back()
        statuses.append(str(status))
    return " ".join(statuses)


def test_every_route_has_a_row(server):
    assert {rule.endpoint.rpartition(".")[2] for rule in server.app.url_map.iter_rules()} == CALLS.keys()


def test_each_role_gets_only_its_own_routes_and_no_secret(server):
    evening = Evening(server)
    secrets = secrets_of(evening)
    with (
        closing(sqlite3.connect(":memory:")) as saved,
        closing(sqlite3.connect(server.data / FILE_NAME)) as live,
    ):
        live.backup(saved)

        def put_back():
            saved.backup(live)
            for phones in evening.tables.values():
                server.room.cache.forget(phones["host"].code)

        found = {name: statuses_of(evening, call, secrets, put_back) for name, call in CALLS.items()}
    assert found == {name: call.statuses for name, call in CALLS.items()}
    routes = server.app.url_map.bind("")
    for name, call in CALLS.items():
        method, path, *_ = evening.request(call, "host")
        assert routes.match(path.partition("?")[0], method)[0].rpartition(".")[2] == name


def test_the_real_process_holds_the_same_line_and_prints_no_secret(process):
    evening, banner = Evening(process), process.output
    secrets = secrets_of(evening)
    for name in NATIVE:
        assert statuses_of(evening, CALLS[name], secrets) == CALLS[name].statuses
    for route, status in (
        ("GET /nothing", 404),
        ("PUT /api/v1/tables", 405),
        ("GET /web/%2e%2e/wsgi.py", 404),
    ):
        answer = evening.send(Call(route, ""), "host")
        assert answer[0] == status
        assert_guarded(*answer[1:], secrets)
    assert [secret for secret in secrets if secret in banner] == [process.owner_token]

    with closing(sqlite3.connect(process.data / FILE_NAME)) as connection:
        connection.execute("DROP TABLE records")  # a fault that the server does not expect
    status, headers, text = evening.send(CALLS["list_records"], "owner")
    assert (status, "records" in text) == (500, False)
    assert_guarded(headers, text, secrets)
    process.close()
    printed = process.output.removeprefix(banner)
    assert "no such table" in printed
    assert [secret for secret in secrets if secret in printed] == []


@pytest.mark.parametrize(("form", "names"), [("server", CALLS), ("process", NATIVE)], ids=["flask", "native"])
def test_another_sites_page_can_neither_act_nor_read_even_with_a_token(request, form, names):
    evening = Evening(request.getfixturevalue(form))
    before = stored(evening.server)
    for name in names:
        for origin in ("http://evil.test", "null", "http://127.0.0.1:1", "http://localhost.evil.test"):
            status, headers, text = evening.send(
                CALLS[name], entitled(CALLS[name]), headers={"Origin": origin}
            )
            assert (status, "/problems/other-site" in text) == (403, True), name
            assert_guarded(headers, text, [])
    assert stored(evening.server) == before
    ours = {"Origin": evening.bodies["address"]["address"], "Host": "behind-a-proxy"}
    assert [evening.send(CALLS[name], "player", headers=ours)[0] for name in NATIVE] == [200, 200]


def test_forged_headers_change_neither_the_qr_code_nor_the_address_in_a_view(process):
    evening = Evening(process)
    honest = evening.send(CALLS["get_qr_code"], "onlooker")[2]
    assert evening.send(CALLS["get_qr_code"], "onlooker", headers=FORGED)[2] == honest
    for name in ("create_table", "get_view", *NATIVE):
        assert f'"join_url":"{process.url}/t/' in evening.send(CALLS[name], "player", headers=FORGED)[2]


def test_a_year_card_stays_with_its_phone_until_the_game_is_over(process):
    host, ana, ben = process.started("parks", ["Ana", "Ben"], tracking="full")
    entry = ana.correct(type="year", seat=1, year="plenty")["version"]
    assert "plenty" in ana.request("GET").text
    heir = ana.other()
    heir.token = ok(heir.post("/claims", {"seat": 1}), 201)["token"]
    ok(host.post(f"/claims/{entry + 1}", {"agree": True}))
    seen = [process.get(f"/logbook/{it}", token=process.owner_token).text for it in ("games", "export")]
    for phone in (host, ben, heir, ana.other()):
        seen += [phone.request("GET", it).text for it in ("", "/log", f"/log/{entry}", "/export")]
        with process_stream(phone) as messages:
            seen += [str(next(messages)), str(next(messages))]
    refused(host.request("GET", f"/log/{entry}"), 409, "not-finished")
    seen.append(ok(host.post("/seats/1/take")))
    assert "plenty" not in str(seen).lower()
    # Nor may a refusal tell a neighbour that they have guessed it.
    assert "plenty" in str(ben.correct(type="year", seat=2, year="plenty")["you"]["own"])
