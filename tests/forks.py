"""Servers forked from one that has already been imported, which is most of what starting one costs.

Each is the real command in a process of its own, so a test may stop, kill or restart it.
"""

import multiprocessing
import os
import sys

from companion_api.server.command import main
from tests.luck import seed_secrets
from tests.processes import Process

FORKS = multiprocessing.get_context("forkserver")
# Each fork runs the top of the script that started the tests again, and that imports pytest.
FORKS.set_forkserver_preload([__name__, "tests.warm", "pytest", "uvicorn.loops.uvloop"])


def _serve(flags, luck, output):
    for stream in (sys.stdout, sys.stderr):
        os.dup2(output.fileno(), stream.fileno())
    # The old object still takes the pipe for pytest's file, and would seek in it.
    sys.stdout = os.fdopen(sys.stdout.fileno(), "w", encoding="utf-8", closefd=False)
    seed_secrets(luck)
    main(flags)


class _Fork:
    """Has the calls of `subprocess.Popen` that `Process` and the tests make."""

    def __init__(self, flags, luck):
        reader, writer = FORKS.Pipe(duplex=False)
        with reader, writer:
            self._child = FORKS.Process(target=_serve, args=(flags, luck, writer), daemon=True)
            self._child.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8")
        self.pid, self.kill = self._child.pid, self._child.kill

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, how):
        os.kill(self.pid, how)

    def communicate(self, timeout):
        with self.stdout:
            self._child.join(timeout)
            assert self.returncode is not None, "the server did not stop"
            return self.stdout.read(), None


class ForkedProcess(Process):
    def _start(self, flags, luck):
        return _Fork(flags, luck)
