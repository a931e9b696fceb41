"""Work done on a second thread while the first waits for the disk."""

import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue


class Overlap:
    """For one caller at a time. A bare lock and queue, since this is on every move's path."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._busy = threading.Lock()
        threading.Thread(target=self._work, name="overlap", daemon=True).start()

    def begin(self, job: Callable[[], None]) -> None:
        """The job must only fill caches: whoever needs its result does it again if it failed."""
        self._busy.acquire()
        self._jobs.put(job)

    def wait(self) -> None:
        with self._busy:
            pass

    def _work(self) -> None:
        while True:
            job = self._jobs.get()
            with suppress(Exception):
                job()
            self._busy.release()
