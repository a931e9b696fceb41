import asyncio
import os
import runpy
import signal
import socket
import subprocess
from contextlib import closing

import pytest

from companion_api.api.app import services
from companion_api.server.serving import listen
from companion_api.storage.database import FILE_NAME
from tests.guards.confinement import until_closed, watching
from tests.phones import ok
from tests.processes import COMMAND, ROOT


def complaint(port, data):
    flags = ["--host", "127.0.0.1", "--port", str(port), "--data", str(data)]
    run = subprocess.run([*COMMAND, *flags], cwd=ROOT, capture_output=True, text=True, timeout=30)
    assert (run.returncode, run.stdout) == (1, "")
    [line] = run.stderr.splitlines()
    return line


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert complaint(port, tmp_path).startswith(f"Port {port} is in use.")


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    # Under a file, because permissions do not stop root.
    (tmp_path / "file").touch()
    folder = tmp_path / "file" / "data"
    assert f"{folder} cannot be written" in complaint(0, folder)


def test_an_accepted_socket_sends_without_delay():
    async def accepted():
        option = asyncio.get_running_loop().create_future()

        def connected(reader, writer):
            with closing(writer):
                option.set_result(
                    writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                )

        listener = listen("127.0.0.1", 0)
        async with await asyncio.start_server(connected, sock=listener):
            with socket.create_connection(listener.getsockname()):
                return await asyncio.wait_for(option, 10)

    assert asyncio.run(accepted())


def test_a_chunked_body_arrives_whole(process):
    answer = process.post("/tables", content=iter([b'{"game": ', b'"trek12"}']))
    assert answer.request.headers["transfer-encoding"] == "chunked"
    assert ok(answer, 201)["join_url"].startswith(f"{process.url}/t/")


def test_wsgi_py_serves_the_same_app_and_the_same_tables(server, monkeypatch):
    monkeypatch.setenv("TABLE_COMPANION_DATA", os.fspath(server.data))
    monkeypatch.setenv("TABLE_COMPANION_PUBLIC_URL", "https://games.test/")
    code = server.create("trek12").code
    app = runpy.run_path(os.fspath(ROOT / "wsgi.py"))["app"]
    with closing(services(app).room.database):
        client = app.test_client()
        assert client.get("/openapi.json").json == server.client.get("/openapi.json").json
        assert client.get(f"/api/v1/tables/{code}").json["join_url"] == f"https://games.test/t/{code}"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda it: it.name)
def test_however_it_is_stopped_it_ends_its_streams_and_closes_the_database(process, how):
    started = process.output
    with watching(process.create("trek12")) as line:
        assert line.recv(12) == b"HTTP/1.1 200"
        process.close(how)
        assert until_closed(line).endswith(b"\r\n0\r\n\r\n")
    assert (process.process.returncode, process.output) == (0, started)
    # SQLite folds its write-ahead log in, and removes it, when the last connection closes.
    assert [path.name for path in process.data.iterdir()] == [FILE_NAME]


def test_a_backup_is_made_and_named_on_a_console_that_lacks_its_letters(server, tmp_path):
    server.create("trek12")
    target, cp1252 = tmp_path / "Łódź.sqlite", os.environ | {"PYTHONIOENCODING": "cp1252"}
    backup = [*COMMAND, "backup", target, "--data", server.data]
    first, second = (subprocess.run(backup, cwd=ROOT, env=cp1252, capture_output=True) for _ in range(2))
    assert (first.returncode, first.stderr, target.exists()) == (0, b"", True)
    assert first.stdout.startswith(b"Backed up 1 game to ")
    assert (second.returncode, b"already exists" in second.stderr) == (1, True)
