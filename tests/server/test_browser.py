"""The command opens the owner's page for a person, and for nobody else."""

import sys
import threading
import webbrowser

import pytest

from companion_api.api.app import services
from companion_api.server import addresses, command


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command up to its serving, and gives the pages that it opened and the owner's page."""

    def start(*flags, terminal=True, display=":0"):
        opened, owners, others = [], [], set(threading.enumerate())

        def serve(app, listener, moved):
            port, token = listener.getsockname()[1], services(app).room.owner_token
            owners.append(f"http://127.0.0.1:{port}/owner/tables#owner={token}")

        for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
            monkeypatch.delenv(name, raising=False)
        if display:
            monkeypatch.setenv("DISPLAY", display)
        monkeypatch.setattr(webbrowser, "open", opened.append)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        monkeypatch.setattr(command, "serve", serve)
        command.main(["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path), *flags])
        for thread in set(threading.enumerate()) - others:
            thread.join(10)
        return opened, owners

    return start


@pytest.mark.parametrize("flags", [[], ["--public-url", "https://games.example"]])
def test_at_a_terminal_it_opens_the_owners_page_on_loopback(run, flags):
    opened, owners = run(*flags)
    assert opened == owners != []


def test_it_opens_nothing_when_told_not_to_or_when_a_program_reads_its_output(run):
    assert run("--no-browser")[0] == []
    assert run(terminal=False)[0] == []


@pytest.mark.skipif(sys.platform in ("win32", "darwin"), reason="they always have a desktop")
def test_it_opens_no_text_browser_over_the_qr_code(run):
    assert run(display=None)[0] == []


@pytest.mark.parametrize(
    ("host", "name"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("192.168.1.20", "192.168.1.20")]
)
def test_the_laptops_own_address_is_one_that_the_server_listens_on(host, name):
    assert addresses.own_url(host, 8612) == f"http://{name}:8612"
