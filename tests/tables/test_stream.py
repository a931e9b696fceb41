import signal
import sys
from contextlib import ExitStack, closing

import pytest

from companion_api.tables import feed, views
from tests.phones import Phone, Server, ok, refused
from tests.processes import Process
from tests.tables.streams import process_stream, wsgi_stream


@pytest.fixture(params=["process", "wsgi"])
def served(request):
    if request.param == "process":
        return request.getfixturevalue("shared_process"), process_stream
    return request.getfixturevalue("server"), wsgi_stream


def both(view):
    shared = {name: part for name, part in view.items() if name != "you"}
    return [("table", str(view["version"]), shared), ("you", None, view["you"])]


def take(messages, count):
    return [next(messages) for _ in range(count)]


def test_it_opens_with_both_parts_of_the_view(served):
    server, stream = served
    host, ana = server.started("trek12", ["Zoë"])
    for phone in (host, ana, Phone(server, host.code.lower())):
        with stream(phone) as messages:
            assert take(messages, 2) == both(phone.view())


def test_you_is_sent_only_when_it_has_changed(served):
    server, stream = served
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    with stream(ana) as messages:
        take(messages, 2)
        host.move()
        assert take(messages, 2) == both(ana.view())
        ben.move()
        assert take(messages, 1) == both(ana.view())[:1]
        for view in (ana.move, ana.undo):
            assert both(view()) == take(messages, 2)


def test_a_phone_that_slept_catches_up_when_it_connects_again(served):
    server, stream = served
    host, ana = server.started("trek12", ["Ana"])
    with stream(ana) as messages:
        take(messages, 2)
    host.move()
    host.move()
    with stream(ana) as messages:
        assert take(messages, 2) == both(ana.view())


def test_a_removed_phone_is_shown_only_what_an_onlooker_sees(served):
    server, stream = served
    host, ana = server.started("trek12", ["Ana"])
    with stream(ana) as messages:
        take(messages, 2)
        ok(host.request("DELETE", "/seats/1"))
        assert take(messages, 2) == both(host.other().view())


def test_a_wrong_code_or_token_gets_a_problem_and_no_stream(served):
    server, _ = served
    refused(server.get("/tables/AAAAAA/events"), 404, "unknown-table")
    refused(server.get(f"/tables/{server.create('trek12').code}/events", token="guess"), 401, "unknown-token")


def test_a_wsgi_stream_hears_of_another_workers_move(server):
    (host,) = server.started("trek12", [])
    with closing(Server(server.data)) as worker, wsgi_stream(host) as messages:
        take(messages, 2)
        moved = Phone(worker, host.code, host.token).move()
        assert take(messages, 2) == both(moved)


def test_a_quiet_stream_sends_heartbeats(server, monkeypatch):
    monkeypatch.setattr(feed, "HEARTBEAT_SECONDS", 0)
    with closing(server.create("trek12").request("GET", "/events")) as answer:
        assert take(iter(answer.response), 2)[1] == b": alive\n\n"


def test_the_command_keeps_sending_heartbeats_once_a_table_falls_quiet(tmp_path):
    hurried = (
        "from companion_api.tables import feed; feed.HEARTBEAT_SECONDS = 0.05; import companion_api.__main__"
    )
    with closing(Process(tmp_path, command=[sys.executable, "-c", hurried])) as process:
        (host,) = process.started("trek12", [])
        with process.http.stream("GET", f"/api/v1/tables/{host.code}/events") as answer:
            lines = filter(None, answer.iter_lines())
            assert f"id: {host.move()['version']}" in take(lines, 30)
            assert take(lines, 2) == [": alive"] * 2


@pytest.mark.parametrize("typed", ["{}", "{}%20"], ids=["exact", "with a space"])
def test_open_streams_do_not_use_up_the_threads_that_answer_moves(shared_process, typed):
    (host,) = shared_process.started("trek12", [])
    onlooker = Phone(shared_process, typed.format(host.code))
    with ExitStack() as opened:
        streams = [opened.enter_context(process_stream(onlooker)) for _ in range(20)]
        version = str(host.move()["version"])
        assert [take(messages, 3)[2][1] for messages in streams] == [version] * 20


def test_ctrl_c_ends_the_open_streams_and_the_table_is_there_after_a_restart(process):
    host = process.create("trek12")
    request = process.http.build_request("GET", f"/api/v1/tables/{host.code}/events")
    with closing(process.http.send(request, stream=True)) as answer:
        process.process.send_signal(signal.SIGINT)
        assert answer.read().startswith(b"event: table")
    process.process.wait(10)
    with process.process.stdout as rest:
        assert (process.process.returncode, rest.read()) == (0, "")
    process.http.close()
    process.restart()
    assert host.start()["status"] == "playing"


def test_each_stream_is_in_its_own_phones_language_and_says_so(served):
    server, stream = served
    host = server.create("trek12")
    spoken = {"fr-CA, en;q=0.5": "fr", "es, de;q=0.1": "de", "es": "en"}
    with ExitStack() as opened:
        streams = [opened.enter_context(stream(host, accepted, tag)) for accepted, tag in spoken.items()]
        for messages in streams:
            take(messages, 2)
        host.other().join("Ana")
        told = [next(messages)[2]["latest"] for messages in streams]
    assert told == [["Ana a rejoint la table"], ["Ana ist dabei"], ["Ana joined"]]


def test_a_shared_view_is_encoded_once_for_each_language_in_use(server, monkeypatch):
    host, *phones = server.started("trek12", [f"Player {seat}" for seat in range(6)])
    encode, shared = views.encode, []

    def counting(value, reader):
        shared.extend([reader.tag] if "join_url" in value else [])
        return encode(value, reader)

    with ExitStack() as opened:
        tags = ["en", "fr"] * 3
        streams = [
            opened.enter_context(wsgi_stream(it, tag, tag)) for it, tag in zip(phones, tags, strict=True)
        ]
        for messages in streams:
            take(messages, 2)
        monkeypatch.setattr(views, "encode", counting)
        version = str(host.move()["version"])
        assert [next(messages)[1] for messages in streams] == [version] * 6
    assert sorted(shared) == ["en", "fr"]
