"""Each limit, against the real process under a cap on memory and time."""

import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice, product

import pytest

from companion_api import limits
from companion_api.api.crowding import WrongCodes, client_address
from companion_api.server import connections
from companion_api.tables.tokens import CODE_LETTERS
from tests.guards.confinement import answer_on, head, sent, watching
from tests.phones import Phone, ok, refused

WRONG = ["AAAA" + "".join(it) for it in islice(product(CODE_LETTERS, repeat=2), limits.WRONG_CODES)]


def paths(process):
    """One that Flask answers, one that the event loop does, and the one with a limit of its own."""
    return ["/tables", f"/tables/{process.create('trek12').code}/moves", "/imports"]


def test_a_body_over_the_limit_is_refused_however_it_is_sent(shipped):
    for path, limit in zip(
        paths(shipped), (limits.BODY_BYTES, limits.BODY_BYTES, limits.IMPORT_BYTES), strict=True
    ):
        assert shipped.post(path, content=b"{}".ljust(limit)).status_code == 422
        for content in (b"{}".ljust(limit + 1), iter([b" " * limit] * 3)):
            assert f"{limit // 1024:,} KiB" in refused(
                shipped.post(path, content=content), 413, "body-too-large"
            )
        with sent(shipped, head("POST", f"/api/v1{path}", Content_Length=10**15)) as line:
            assert answer_on(line) == (413, "body-too-large")


def test_deep_nesting_and_endless_numbers_are_refused(shipped):
    for path in paths(shipped):
        for depth in (limits.JSON_DEPTH + 1, 10_000):
            for content in (b"[" * depth + b"]" * depth, b'{"":' * depth + b"1" + b"}" * depth):
                assert "32 levels" in refused(shipped.post(path, content=content), 400, "too-deep")
        assert "digits" in refused(shipped.post(path, content=b"9" * 5000), 400, "not-json")


def test_heavy_imports_fit_in_memory_one_after_another(shipped):
    flood = b"[" + b"[]," * (limits.IMPORT_BYTES // 3 - 2) + b"[]]"
    assert "2,000,000 lists" in refused(shipped.post("/imports", content=flood), 400, "too-many-parts")
    flat = b"[" + b'"ab",' * (limits.JSON_VALUES + 1) + b"0]"
    assert "5,000,000 values" in refused(shipped.post("/imports", content=flat), 400, "too-many-parts")
    heavy = b"[" + b'{"a":1},' * (limits.JSON_CONTAINERS - 2) + b"{}]"
    with ThreadPoolExecutor(3) as pool:
        for answer in pool.map(lambda _: shipped.post("/imports", content=heavy, timeout=120), range(3)):
            refused(answer, 422, "not-an-export")


def test_imports_that_are_still_arriving_share_one_allowance_of_memory(shipped):
    most = head("POST", "/api/v1/imports", Content_Length=limits.IMPORT_BYTES)
    most += b" " * (limits.IMPORT_BYTES_HELD // 5 + 100_000)
    with ExitStack() as opened:
        lines = [opened.enter_context(sent(shipped, most)) for _ in range(5)]
        assert answer_on(select.select(lines, [], [], 20)[0][0]) == (429, "too-many-imports")
    refused(shipped.post("/imports", {}), 422, "not-an-export")


def test_endless_headers_and_what_is_not_http_get_a_problem(shipped):
    for size, expected in (
        (limits.HEADER_BYTES - 100, (200, None)),
        (limits.HEADER_BYTES, (431, "headers-too-large")),
    ):
        with sent(shipped, head("GET", "/", Cookie="x" * size)) as line:
            assert answer_on(line) == expected
    with sent(shipped, b"\x16\x03\x01\x02\x00\x01") as line:
        assert answer_on(line) == (400, "not-http")


def test_fifty_seats_behind_one_address_mistype_reconnect_and_hit_only_the_limit_on_seats(shipped):
    host, *phones = shipped.started("trek12", [f"Player {seat}" for seat in range(50)])
    assert "50 players" in refused(host.other().post("/seats", {"name": "Late"}), 409, "table-full")
    host.move()
    with ExitStack() as opened:  # the old streams stay open, as a vanished phone's do
        for typos in (WRONG[:50], WRONG[50:100], ["AAAAAA"] * 50, ["AAAAAA"] * 50, ["AAAAAA"] * 50):
            for code in typos:
                refused(shipped.get(f"/tables/{code}"), 404, "unknown-table")
            lines = [opened.enter_context(watching(phone)) for phone in phones]
            assert {answer_on(line) for line in lines} == {(200, None)}
        with ThreadPoolExecutor(50) as pool:
            assert len({view["version"] for view in pool.map(Phone.move, phones)}) == 50
    parks = shipped.create("parks")
    for seat in range(5):
        parks.join(f"Player {seat}")
    assert "5 players" in refused(parks.post("/seats", {"name": "Late"}), 409, "table-full")


def test_tables_claims_and_the_log_each_stop_at_their_limit_and_the_game_still_ends(confined):
    process = confined(TABLES=2, CLAIMS=2, LOG_ENTRIES=6)
    (host, ana), spare = process.started("trek12", ["Ana"]), process.create("parks")
    assert "2 tables" in refused(process.post("/tables", {"game": "parks"}), 429, "too-many-tables")
    ok(process.request("DELETE", f"/logbook/games/{spare.code}", token=process.owner_token))
    process.create("parks")

    claims = [ana.other().post("/claims", {"seat": 1}) for _ in range(3)]
    assert "2 claims" in refused(claims[2], 429, "too-many-claims")
    host.move()
    assert "6 entries" in refused(ana.try_move(ana.decisions()[0]["choices"][0]["move"]), 429, "log-full")
    assert ok(host.post("/finish"))["status"] == "finished"


@pytest.mark.parametrize(
    ("settings", "most"), [({"STREAMS": 60, "files": (64, 4096)}, 60), ({"files": (64, 150)}, 50)]
)
def test_streams_stop_at_the_limit_or_at_what_the_open_files_allow(confined, settings, most):
    process = confined(**settings)
    (host,) = process.started("trek12", [])
    with ExitStack() as opened:
        for _ in range(most):
            last = opened.enter_context(watching(host))
            assert answer_on(last) == (200, None)
        answer = host.request("GET", "/events")
        assert f"{most} streams" in refused(answer, 429, "too-many-streams")
        assert answer.headers["Retry-After"] == "5"
        last.close()
        host.move()
        assert answer_on(opened.enter_context(watching(host))) == (200, None)


def test_on_windows_the_connections_fit_in_the_selector_loop(monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr("sys.platform", "win32")
        most = connections.stream_limit.__wrapped__()
    assert 150 <= most < 512 / 2


@pytest.mark.parametrize(("method", "path"), [("GET", ""), ("GET", "/events"), ("POST", "/moves")])
def test_past_the_wrong_codes_only_tokens_get_in_from_that_address(shipped, method, path):
    host, ana = shipped.started("trek12", ["Ana"])
    there = {"X-Forwarded-For": f"192.0.2.{len(path)}"}  # as a proxy on this machine reports it
    body = {"decision": "1", "move": {"type": "roll"}} if method == "POST" else None
    for code in WRONG:
        refused(Phone(shipped, code).request(method, path, body, headers=there), 404, "unknown-table")
    for code, token in product((host.code, "AAAAAA"), (None, "made-up")):
        answer = Phone(shipped, code, token).request(method, path, body, headers=there)
        assert "200 wrong codes" in refused(answer, 429, "too-many-wrong-codes")
        assert 0 < int(answer.headers["Retry-After"]) <= limits.WRONG_CODE_SECONDS

    ok(host.try_move({"type": "roll"}, headers=there))
    ok(ana.request("GET", headers=there))
    ok(Phone(shipped, host.code, shipped.owner_token).post("/host", headers=there))
    stream = head("GET", f"/api/v1/tables/{ana.code}/events", Authorization=f"Bearer {ana.token}", **there)
    with sent(shipped, stream) as line:
        assert answer_on(line) == (200, None)
    assert shipped.http.get(f"/t/{ana.code}", headers=there).status_code == 200
    ana.other().join("Ben")


def test_wrong_codes_are_forgiven_in_time_and_take_bounded_memory(monkeypatch):
    def guess_all():
        for code in WRONG:
            wrong.count("192.0.2.1", code)
        assert wrong.refusal("192.0.2.1")

    wrong, later = WrongCodes(), time.monotonic() + limits.WRONG_CODE_SECONDS + 60
    guess_all()
    monkeypatch.setattr(time, "monotonic", lambda: later)
    wrong.count("192.0.2.1", "AAAAAA")
    assert wrong.refusal("192.0.2.1") is None
    guess_all()
    for other in range(limits.WRONG_CODE_ADDRESSES):
        wrong.count(str(other), "AAAAAA")
    assert wrong.refusal("192.0.2.1") is None


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("192.0.2.1", "192.0.2.99", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.99, 192.0.2.1", "192.0.2.1"),
        ("", "192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("::ffff:192.0.2.1", None, "192.0.2.1"),
        ("2001:db8::1234", None, "2001:db8::/64"),
    ],
)
def test_a_client_cannot_choose_the_address_that_it_is_counted_under(peer, forwarded, counted):
    assert client_address(peer, forwarded) == counted
