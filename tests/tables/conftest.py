import pytest

from tests.processes import Process


@pytest.fixture(scope="module")
def shared_process(tmp_path_factory):
    """One real process for a file's tests, each of which sets its own table."""
    running = Process(tmp_path_factory.mktemp("data"))
    yield running
    running.close()
