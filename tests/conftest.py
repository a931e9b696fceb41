import pytest

from tests.phones import Server


@pytest.fixture
def server(tmp_path):
    """The real app over a real SQLite file, called in this process."""
    running = Server(tmp_path / "data")
    yield running
    running.close()
