"""The command answers a move without Flask, so both ways must give the same bytes and store the same."""

import asyncio
import json
import random
import shutil
import sqlite3
from contextlib import closing

import httpx
import pytest

from companion_api import limits
from companion_api.server.asgi import Companion
from companion_api.storage import database
from companion_api.tables import commits, play
from tests.any_game import TABLES, label, open_decisions, random_move, seated
from tests.phones import Server


class BothWays:
    """Sends each request to a server's Flask route, and to the command over a copy of its database."""

    def __init__(self, server):
        self.server, copy = server, server.data.with_name("copy")
        server.close()
        shutil.copytree(server.data, copy)
        self.twin = Server(copy)
        self.command = Companion(self.twin.app)
        self.command._flask = None  # so that nothing can fall back on it

    async def _to_the_command(self, path, body, headers):
        transport = httpx.ASGITransport(self.command)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.post(path, content=body, headers=headers)

    def post(self, phone, body, code=None, **extra):
        path = f"/api/v1/tables/{code or phone.code}/moves"
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {phone.token}"} | {
            k.replace("_", "-"): v for k, v in extra.items()
        }
        headers = {name: value for name, value in headers.items() if value}
        route = self.server.client.post(path, data=body, headers=headers)
        direct = asyncio.run(self._to_the_command(path, body, headers))
        assert (direct.status_code, direct.content) == (route.status_code, route.data)
        assert sorted(direct.headers.multi_items()) == sorted((k.lower(), v) for k, v in route.headers)
        return route.json.get("type", "played").removeprefix("/problems/")

    def close(self):
        self.twin.close()


def stored(server):
    with closing(sqlite3.connect(server.data / database.FILE_NAME)) as file:
        return list(file.iterdump())


def first_move(phone):
    decision = phone.decisions()[0]
    return {"decision": decision["id"], "move": decision["choices"][0]["move"]}


@pytest.fixture(autouse=True)
def one_moment(monkeypatch):
    monkeypatch.setattr(commits, "_utc", lambda _: "2026-05-01T20:00:00Z")


@pytest.mark.parametrize("table", [it for it in TABLES if "rival" not in it[1]], ids=label)
def test_play_gives_the_same_answers_and_the_same_database(server, table):
    phones, rng = seated(server, *table), random.Random(1)
    with closing(BothWays(server)) as both:
        for number in range(60):
            if not (waiting := open_decisions(phones)):
                break
            phone, decision = rng.choice(waiting)
            body = {"decision": decision["id"], "move": random_move(rng, decision)}
            key, language = rng.choice([None, f"key-{number}"]), rng.choice([None, "fr", "de-AT, en;q=0.5"])
            assert (
                both.post(phone, body, phone.code.lower(), Idempotency_Key=key, Accept_Language=language)
                == "played"
            )
            assert both.post(phone, body, Idempotency_Key=key) == ("played" if key else "stale-decision")
        assert stored(both.twin) == stored(server)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_refusal_is_the_same(server, language):
    host, ana = server.started("trek12", ["Ana"])
    host.move()
    move = first_move(ana)
    cases = [
        ("not-json", b"{", {}),
        ("too-deep", b"[" * 100 + b"]" * 100, {}),
        ("invalid-request", b"", {}),
        ("invalid-request", b"null", {}),
        ("invalid-request", move | {"more": 1}, {}),
        ("invalid-request", move | {"move": {"type": "fly"}}, {}),
        ("invalid-request", {}, {"Authorization": "Basic"}),
        ("no-such-circle", move | {"move": move["move"] | {"circle": 20}}, {}),
        ("token-needed", move, {"Authorization": None}),
        ("malformed-token", move, {"Authorization": "Basic"}),
        ("unknown-token", move, {"Authorization": "Bearer wrong"}),
        ("not-your-decision", move, {"Authorization": f"Bearer {host.token}"}),
        ("malformed-key", move, {"Idempotency_Key": "a b"}),
        ("other-site", b"{", {"Origin": "http://other.test"}),
        ("played", move, {"Origin": "http://localhost", "Idempotency_Key": "once"}),
        ("key-reused", move | {"decision": "1"}, {"Idempotency_Key": "once"}),
        *(("unknown-table", move, {"code": f"{it:06}"}) for it in range(limits.WRONG_CODES)),
        ("too-many-wrong-codes", move, {"code": "222222"}),
        ("stale-decision", move, {}),
    ]
    with closing(BothWays(server)) as both:
        answers = [both.post(ana, body, Accept_Language=language, **extra) for _, body, extra in cases]
        assert answers == [rule for rule, _, _ in cases]
        assert stored(both.twin) == stored(server)


@pytest.mark.parametrize(
    ("fault", "rule"),
    [(ZeroDivisionError(), "internal-server-error"), (sqlite3.OperationalError(), "disk-full")],
)
def test_a_fault_of_the_server_is_answered_alike(server, monkeypatch, fault, rule):
    def broken(*_):
        fault.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise fault

    (host,) = server.started("trek12", [])
    monkeypatch.setattr(play, "move", broken)
    with closing(BothWays(server)) as both:
        assert both.post(host, first_move(host), Accept_Language="fr") == rule
