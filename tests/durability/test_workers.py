"""`wsgi.py` under gunicorn, with workers that share nothing but the database."""

import os
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest

from companion_api.storage.database import Database
from tests.logbook.evenings import play_out
from tests.phones import ok, refused
from tests.processes import ROOT, Process
from tests.tables.streams import messages

PUBLIC = "https://games.test"
STREAMS = 4  # for each worker


class Gunicorn(Process):
    def _open(self):
        settings = {"DATA": self.data, "PUBLIC_URL": PUBLIC, "STREAMS": STREAMS}
        environment = os.environ | {f"TABLE_COMPANION_{name}": str(it) for name, it in settings.items()}
        environment |= {"HOME": str(self.data.parent), "XDG_RUNTIME_DIR": str(self.data.parent)}
        with socket.create_server(("127.0.0.1", 0)) as listener:
            flags = f"--workers 2 --threads 8 --bind fd://{listener.fileno()} --graceful-timeout 1"
            log = ["--access-logfile", str(self.data.parent / "answers"), "--access-logformat", "%(p)s %(m)s"]
            self.process = subprocess.Popen(
                [sys.executable, "-m", "gunicorn", *flags.split(), *log, "wsgi:app"],
                cwd=ROOT,
                env=environment,
                pass_fds=[listener.fileno()],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            )
            self.url, self.output = f"http://127.0.0.1:{listener.getsockname()[1]}", ""
        # A new connection for each call, so that both workers answer.
        self.http = httpx.Client(
            base_url=self.url, trust_env=False, timeout=20, headers={"Connection": "close"}
        )

    def stream(self, phone):
        headers = {"Authorization": f"Bearer {phone.token}"}
        request = self.http.build_request("GET", f"/api/v1/tables/{phone.code}/events", headers=headers)
        return closing(self.http.send(request, stream=True))


@pytest.fixture
def gunicorn(tmp_path):
    running = Gunicorn(tmp_path / "data")
    yield running
    running.close(15)
    assert "Traceback" not in running.output


def last_told(stream, version):
    told, versions, text, chunks = {}, [], "", stream.iter_text()
    while f"id: {version}\n" not in text or not text.endswith("\n\n"):
        text += next(chunks)
    for event, number, data in messages(text.replace(": alive\n\n", "").splitlines()):
        told |= data if event == "table" else {"you": data}
        versions += [int(number)] if number else []
    assert versions == sorted(set(versions))
    return told


def test_two_workers_play_a_whole_game_with_streams(gunicorn, tmp_path):
    phones = gunicorn.started("trek12", ["Ana", "Ben"])
    with ExitStack() as opened:
        streams = [opened.enter_context(gunicorn.stream(phone)) for phone in phones]
        play_out(phones)
        for phone, stream in zip(phones, streams, strict=True):
            view = phone.view()
            assert last_told(stream, view["version"]) == view
    assert (view["status"], view["join_url"]) == ("finished", f"{PUBLIC}/t/{view['code']}")
    assert [result["rank"] is not None for result in view["results"]] == [True, True]
    assert len({line for line in (tmp_path / "answers").read_text().splitlines() if "POST" in line}) == 2


def test_streams_cannot_take_every_thread_and_a_chunked_body_has_the_same_limit(gunicorn):
    host = gunicorn.create("trek12")
    with ExitStack() as opened:
        for _ in range(2 * STREAMS + 1):
            answer = opened.enter_context(gunicorn.stream(host))
            if answer.status_code != 200:
                break
        assert (answer.status_code, b"too-many-streams" in answer.read()) == (429, True)
        assert host.start()["status"] == "playing"
    ok(gunicorn.post("/tables", content=iter([b'{"game": ', b'"trek12"}'])), 201)
    padded = iter([b'{"game": "trek12"}', b" " * 70_000])
    refused(gunicorn.post("/tables", content=padded), 413, "body-too-large")


def test_workers_that_start_at_once_on_an_empty_folder_agree_on_one_database(tmp_path):
    together = threading.Barrier(4)

    def start(folder):
        together.wait(30)
        with closing(Database(folder)) as database:
            return database.secret

    with ThreadPoolExecutor(4) as workers:
        for attempt in range(15):
            assert len(set(workers.map(start, [tmp_path / str(attempt)] * 4))) == 1
