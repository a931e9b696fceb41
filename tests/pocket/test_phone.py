"""The pocket edition's Python, with no browser."""

import json

import pytest
from flask import request

from companion_api.pocket.phone import DEFER, OWNER, Phone


@pytest.fixture
def phone(tmp_path):
    opened = Phone(tmp_path, "https://example.test/#")
    yield opened
    opened._services.room.database.close()


def ask(phone, route, body=None, token=None, number=0, tell=None):
    method, path = route.split()
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    sent = json.dumps(body).encode() if body else b""
    status, _, content = phone.answer(number, method, f"/api/v1{path}", headers, sent, tell)
    return status, content and json.loads(content)


def test_a_stream_hears_its_own_tables_commits_until_it_is_closed_or_the_table_is_deleted(phone):
    mine, other = (ask(phone, "POST /tables", {"game": "trek12"})[1] for _ in range(2))
    path, heard, closed = f"/tables/{mine['code']}", [], []
    assert ask(phone, f"GET {path}/events", token=mine["token"], number=1, tell=heard.append) == (200, None)
    ask(phone, f"GET {path.lower()}/events", number=2, tell=closed.append)
    phone.close(2)
    ask(phone, f"POST /tables/{other['code']}/seats", {"name": "Ben"})
    ask(phone, f"POST {path}/seats", {"name": "Ana"}, mine["token"])
    assert [news.split(b"\n")[1] for news in heard] == [b"id: 1", b"id: 2"]
    assert ask(phone, f"DELETE /logbook/games/{mine['code']}", token=OWNER)[0] == 200
    assert (heard[2:], len(closed)) == ([b""], 1)


def test_a_stream_is_refused_as_on_a_server(phone):
    code = ask(phone, "POST /tables", {"game": "trek12"})[1]["code"]
    assert ask(phone, "GET /tables/AAAAAA/events")[1]["type"] == "/problems/unknown-table"
    assert ask(phone, f"GET /tables/{code}/events", token="wrong")[0] == 401


def test_deferred_work_runs_a_step_at_a_time_and_a_failure_spares_the_rest(phone):
    done = []

    def steps(name):
        for step in (1, 2):
            done.append(f"{name}{step}")
            yield 1 / (name != "bad")

    def defer(name):
        request.environ[DEFER](steps(name))
        return {}

    phone._app.add_url_rule("/api/v1/later/<name>", view_func=defer)
    for name in ("bad", "a", "b"):
        ask(phone, f"GET /later/{name}")
    assert done == []
    with pytest.raises(ZeroDivisionError):
        phone.work()
    assert [phone.work() for _ in range(6)] == [True] * 5 + [False]
    assert done == ["bad1", "a1", "b1", "a2", "b2"]
