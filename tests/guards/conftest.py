from contextlib import ExitStack, closing

import pytest

from tests.guards.confinement import confined_command
from tests.processes import Process


@pytest.fixture
def confined(tmp_path):
    """Starts the real command with little memory, and with any of its limits lowered."""
    with ExitStack() as running:

        def start(**settings):
            process = Process(tmp_path / "data", command=confined_command(**settings))
            running.callback(lambda: assert_no_crash(process))
            return running.enter_context(closing(process))

        yield start


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    """The same, with its limits as shipped, for all of a file's tests."""
    with closing(Process(tmp_path_factory.mktemp("data"), command=confined_command())) as process:
        yield process
    assert_no_crash(process)


def assert_no_crash(process):
    assert (process.process.returncode, "Traceback" in process.output) == (0, False), process.output
