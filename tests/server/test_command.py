import asyncio
import os
import runpy
import socket
import subprocess
from contextlib import closing

from companion_api.api.app import services
from companion_api.server.serving import listen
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
