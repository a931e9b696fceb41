import pytest

from tests.phones import Server
from tests.processes import Process


@pytest.fixture
def server(tmp_path):
    """The real app over a real SQLite file, called in this process."""
    running = Server(tmp_path / "data")
    yield running
    running.close()


@pytest.fixture
def process(tmp_path):
    """The real command, called over loopback."""
    running = Process(tmp_path / "data")
    yield running
    running.close()
