import os

import pytest

from tests.luck import SEEDED_COMMAND, seed_secrets
from tests.phones import Server
from tests.processes import Process


@pytest.fixture(autouse=True)
def luck(request, monkeypatch):
    """Each test has its own dice, the same on every run. `LUCK=anything` gives them all others."""
    seed = f"{os.environ.get('LUCK', '')}/{request.node.nodeid}"
    seed_secrets(seed, monkeypatch.setattr)
    return seed


@pytest.fixture
def server(tmp_path):
    """The real app over a real SQLite file, called in this process."""
    running = Server(tmp_path / "data")
    yield running
    running.close()


@pytest.fixture
def process(tmp_path):
    """The real command, called over loopback."""
    running = Process(tmp_path / "data", command=SEEDED_COMMAND)
    yield running
    running.close()
