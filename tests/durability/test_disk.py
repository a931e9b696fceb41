"""A disk that fills up, and a database that another program locks, under the real process."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from companion_api.storage.database import FILE_NAME
from tests.phones import ok, refused
from tests.tables.streams import process_stream

KEY = "one-tap-on-the-roll-button"


@contextmanager
def full_disk(process, room=0):
    """The write-ahead log can grow by `room` bytes, so that a write may also fail half way."""
    size = (process.data / f"{FILE_NAME}-wal").stat().st_size
    pid, most = process.process.pid, resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size + room, most))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (most, most))


@contextmanager
def locked(process):
    with closing(sqlite3.connect(process.data / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


linux_only = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limits another process's files")


@pytest.mark.parametrize(
    ("trouble", "rule", "advice"),
    [
        pytest.param(lambda it: full_disk(it, 5000), "disk-full", "Free some space", marks=linux_only),
        (locked, "database-locked", "Try again"),
    ],
    ids=["full", "locked"],
)
def test_a_move_that_cannot_be_stored_is_refused_told_to_nobody_and_can_be_made_later(
    process, trouble, rule, advice
):
    host, ana = process.started("trek12", ["Ana"], dice="table")
    before, decision = ana.view(), host.decisions()[0]
    with process_stream(ana.other()) as messages:
        next(messages), next(messages)
        with trouble(process):
            answer = host.try_move({"type": "roll", "yellow": 1, "red": 1}, decision, key=KEY)
            assert advice in refused(answer, 503, rule)
            assert ana.view() == before
        ok(host.try_move({"type": "roll", "yellow": 5, "red": 6}, decision, key=KEY))
        _, version, told = next(messages)
    assert (int(version), told["state"]["rolls"]) == (before["version"] + 1, [[5, 6]])
    process.close()
    assert "Traceback" not in process.output
    process.restart()
    assert ana.view()["state"] == told["state"]


@linux_only
def test_every_kind_of_change_is_refused_on_a_full_disk_and_none_comes_back_after_a_crash(process):
    host, ana = process.started("trek12", ["Ana"])
    before, owner = ana.view(), process.owner_token
    with full_disk(process):
        for answer in (
            process.post("/tables", {"game": "parks"}),
            ana.other().post("/seats", {"name": "Ben"}),
            host.post("/finish"),
            process.request("DELETE", f"/logbook/games/{host.code}", token=owner),
        ):
            refused(answer, 503, "disk-full")
    process.close(9)
    process.restart()
    assert ana.view() == before
    assert len(ok(process.get("/logbook/games", token=owner))["games"]) == 1
