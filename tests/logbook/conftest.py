import pytest

from tests.logbook.evenings import Owner
from tests.phones import Server


@pytest.fixture
def owner(server):
    return Owner(server)


@pytest.fixture
def elsewhere(tmp_path):
    """Another server, with a database of its own."""
    running = Server(tmp_path / "elsewhere")
    yield running
    running.close()
