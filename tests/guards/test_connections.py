"""Phones that stop half way through sending or reading."""

import http.client
import json
import re
import signal
import time
from contextlib import ExitStack, closing

import pytest

from companion_api import limits
from companion_api.api.app import create_app, services
from companion_api.api.site import Site
from tests.guards.confinement import answer_on, head, sent, until_closed, watching
from tests.logbook.evenings import Owner
from tests.phones import ADDRESSES, ok, refused
from tests.tables.streams import messages, process_stream, wsgi_stream

LONG = {"HEADER_SECONDS": 600, "BODY_SECONDS": 600, "STALL_SECONDS": 600}  # nothing is dropped meanwhile
LARGE_FILE = head("GET", "/docs/swagger-ui-bundle.js")


def halves(code):
    posts = [f"/api/v1{path}" for path in ("/tables", f"/tables/{code}/moves", "/imports")]
    return [
        (b"GET / HTTP/1.1\r\nHost: 127.0", "headers-too-slow"),
        (b"\r\n", "headers-too-slow"),
        *((head("POST", path, Content_Length=50) + b"{", "body-too-slow") for path in posts),
        (head("POST", posts[0], Transfer_Encoding="chunked") + b"1\r\n{\r\n", "body-too-slow"),
    ]


def stalled_on_files(process):
    """It asks for more than the system's buffers hold, without waiting for the first answer."""
    return sent(process, LARGE_FILE * 2)


def backed_up(process):
    """One phone with fifty seats has a view so large that its stream soon backs up."""
    host = process.create("trek12")
    for seat in range(50):
        host.join(f"Player {seat}")
    host.start()
    line = watching(host)
    for _ in range(2):
        host.move({"type": "roll"})
        host.undo()
    return host, line


def stalled_on_a_stream(process):
    return backed_up(process)[1]


def test_half_sent_requests_and_stalled_readers_hold_up_neither_a_move_nor_ctrl_c(confined):
    process = confined(**LONG)
    host, ana = process.started("trek12", ["Ana"])
    with ExitStack() as opened:
        for _ in range(12):  # more than there are threads
            for half, _ in halves(host.code):
                opened.enter_context(sent(process, half))
            opened.enter_context(stalled_on_files(process))
            opened.enter_context(sent(process, head("GET", f"//api/v1/tables/{host.code}/events")))
        opened.enter_context(stalled_on_a_stream(process))
        with process_stream(ana.other()) as messages:
            next(messages), next(messages)
            assert host.move()["version"] == next(messages)[2]["version"]
        refused(process.post("/imports", {}), 422, "not-an-export")
        opened.enter_context(watching(ana))
        started = process.output
        process.close(signal.SIGINT)
    assert (process.process.returncode, process.output) == (0, started)


def test_half_sent_requests_and_silent_connections_are_dropped_and_streams_are_not(confined):
    process = confined(HEADER_SECONDS=1, BODY_SECONDS=1, IMPORT_BODY_SECONDS=1, IDLE_SECONDS=2)
    host = process.create("trek12")
    with ExitStack() as opened:
        messages = opened.enter_context(process_stream(host.other()))
        silent = opened.enter_context(sent(process, b""))
        refused_early = opened.enter_context(sent(process, head("POST", "/", Content_Length=10**9)))
        lines = [(opened.enter_context(sent(process, half)), rule) for half, rule in halves(host.code)]
        for line, rule in lines:
            assert (answer_on(line), until_closed(line)) == ((408, rule), b"")
        assert until_closed(silent) == b""
        assert b"body-too-large" in until_closed(refused_early)
        next(messages), next(messages)
        assert host.start()["version"] == next(messages)[2]["version"]


def test_a_stalled_reader_is_dropped_and_its_place_is_given_to_another(confined):
    process = confined(STALL_SECONDS=0.5, STREAMS=20)
    other = process.create("trek12")
    with ExitStack() as opened:
        for _ in range(19):
            assert answer_on(opened.enter_context(watching(other))) == (200, None)
        opened.enter_context(stalled_on_a_stream(process))
        for _ in range(200):
            with watching(other) as line:
                if answer_on(line) == (200, None):
                    return
            time.sleep(0.1)
    pytest.fail("the stalled stream kept its place")


def test_a_stalled_reader_that_wakes_skips_to_the_newest_version(shipped):
    host, line = backed_up(shipped)
    with line, http.client.HTTPResponse(line) as answer:
        missed = [host.move()["version"] for _ in range(4)]
        answer.begin()
        heard = []
        for event, version, _ in messages(it.decode().rstrip("\n") for it in answer):
            heard += [int(version)] if event == "table" else []
            if heard[-1] == missed[-1]:
                break
    assert heard == sorted(set(heard))
    assert set(heard).isdisjoint(missed[:-1])


@pytest.mark.parametrize("cut", [0, 1, 40], ids=["whole", "in the body", "in the headers"])
def test_a_move_is_played_once_however_its_bytes_arrive(shipped, cut):
    (host,) = shipped.started("trek12", [])
    body = json.dumps({"decision": host.decisions()[0]["id"], "move": {"type": "roll"}}).encode()
    path, token = f"/api/v1/tables/{host.code.lower()}/moves", f"Bearer {host.token}"
    request = head("POST", path, Authorization=token, Content_Length=len(body)) + body
    at = {0: len(request), 1: len(request) - 1}.get(cut, cut)
    with sent(shipped, request[:at]) as line:
        assert len(host.view()["state"]["rolls"]) <= (not cut)
        line.sendall(request[at:] + request + head("GET", "/nothing", Connection="close"))
        assert re.findall(rb"HTTP/1.1 (\d+)", until_closed(line)) == [b"200", b"409", b"404"]
    assert len(host.view()["state"]["rolls"]) == 1


def test_a_flood_of_requests_on_one_connection_is_dropped(shipped):
    with sent(shipped, head("GET", "/nothing") * 300) as line:
        assert until_closed(line).count(b"HTTP/1.1 404") < 300


def test_more_dead_connections_than_open_files_leave_room_for_a_phone(confined):
    process = confined(files=(150, 150), **LONG)
    (host,) = process.started("trek12", [])
    with ExitStack() as opened:
        messages = opened.enter_context(process_stream(host.other()))
        next(messages), next(messages)
        for _ in range(20):
            for _ in range(10):
                opened.enter_context(sent(process, b"GET / HT"))
            with sent(process, head("GET", "/")) as line:
                assert answer_on(line) == (200, None)
        assert host.move()["version"] == next(messages)[2]["version"]


@pytest.mark.parametrize(("form", "stream"), [("process", process_stream), ("server", wsgi_stream)])
def test_deleting_a_table_ends_its_streams_and_no_others(request, form, stream):
    server = request.getfixturevalue(form)
    host, other = server.create("trek12"), server.create("trek12")
    with stream(host) as ending, stream(other.other()) as lasting:
        next(ending), next(ending), next(lasting), next(lasting)
        ok(Owner(server).delete(host.code))
        assert list(ending) == []
        assert other.start()["version"] == next(lasting)[2]["version"]
    refused(host.request("GET", "/events"), 404, "unknown-table")


def test_a_wsgi_stream_gives_its_place_back_even_if_it_was_never_read(tmp_path):
    app = create_app(tmp_path, Site(lambda: ADDRESSES), streams=1)
    with closing(services(app).room.database):
        client = app.test_client()
        path = f"/api/v1/tables/{client.post('/api/v1/tables', json={'game': 'parks'}).json['code']}/events"
        for method in ("HEAD", "GET", "GET"):
            with closing(client.open(path, method=method)) as answer:
                assert answer.status_code == 200
                refused(client.get(path), 429, "too-many-streams")


H2C = {
    "Connection": "Upgrade, HTTP2-Settings",
    "Upgrade": "h2c",
    "HTTP2_Settings": "AAMAAABkAAQCAAAAAAIAAAAA",
}
NEW_TABLE = b'{"game": "trek12"}'


@pytest.mark.parametrize("late", [0, 5, len(NEW_TABLE)], ids=["whole", "in the body", "after the headers"])
def test_a_request_that_offers_http_2_keeps_its_body_and_its_connection(shipped, late):
    request = head("POST", "/api/v1/tables", **H2C, Content_Length=len(NEW_TABLE)) + NEW_TABLE
    chunked = head("POST", "/api/v1/tables", **H2C, Transfer_Encoding="chunked")
    chunked += b"%x\r\n%b\r\n0\r\n\r\n" % (len(NEW_TABLE), NEW_TABLE)
    last = head("GET", "/nothing", Connection="Upgrade, close", Upgrade="websocket")
    with sent(shipped, request[: len(request) - late]) as line:
        shipped.create("trek12")  # so that the first part is read by itself
        line.sendall(request[len(request) - late :] + chunked + last)
        assert re.findall(rb"HTTP/1.1 (\d+)", until_closed(line)) == [b"201", b"201", b"404"]


def test_a_pipelined_request_that_stops_half_way_times_out(confined):
    process = confined(HEADER_SECONDS=1, BODY_SECONDS=1, IMPORT_BODY_SECONDS=1, IDLE_SECONDS=600)
    stopping = [(half, rule) for half, rule in halves("AAAAAA") if half.strip()]
    with ExitStack() as opened:
        lines = [opened.enter_context(sent(process, head("GET", "/nothing") + half)) for half, _ in stopping]
        for line, (_, rule) in zip(lines, stopping, strict=True):
            assert re.findall(r"/problems/([a-z-]+)", until_closed(line).decode()) == ["not-found", rule]


def test_http_1_0_gets_its_stream_and_its_answers_without_chunks(shipped):
    host = shipped.create("trek12")
    path, view = f"/api/v1/tables/{host.code}", host.other().view()
    with sent(shipped, f"GET {path} HTTP/1.0\r\n\r\n".encode()) as line:
        assert json.loads(until_closed(line).partition(b"\r\n\r\n")[2]) == view
    with sent(shipped, f"GET {path}/events HTTP/1.0\r\n\r\n".encode()) as line:
        heard = b""
        while b"event: you" not in heard:
            heard += line.recv(1 << 16) or pytest.fail("the stream ended")
        ok(Owner(shipped).delete(host.code))
        headers, _, body = (heard + until_closed(line)).partition(b"\r\n\r\n")
    assert b"transfer-encoding" not in headers
    assert body.startswith(b"event: table\n")
    assert body.endswith(b"\n\n")


@pytest.mark.parametrize(
    ("extra", "words"),
    [({"Cookie": "x" * limits.HEADER_BYTES}, "Kopfzeilen"), ({"Origin": "http://other.test"}, "Website")],
)
def test_a_refusal_that_never_reaches_flask_is_in_the_phones_language(shipped, extra, words):
    request = head("GET", "/api/v1/tables/AAAAAA/events", Accept_Language="de-AT", **extra)
    with sent(shipped, request) as line, http.client.HTTPResponse(line) as answer:
        answer.begin()
        assert answer.headers["Content-Language"] == "de"
        assert words in json.load(answer)["detail"]


def test_an_import_has_longer_to_arrive_than_any_other_body(confined):
    process = confined(HEADER_SECONDS=1, BODY_SECONDS=0.1, IMPORT_BODY_SECONDS=2)
    with sent(process, head("POST", "/api/v1/imports", Content_Length=2) + b"{") as line:
        # Past the time at which any other would be dropped without an answer.
        assert answer_on(line) == (408, "body-too-slow")
