"""Databases that must not be opened, and tables that cannot be."""

import shutil
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from companion_api.server.command import main
from companion_api.storage.database import FILE_NAME
from companion_api.tables import play
from companion_api.tables.idempotency import Caller
from tests.logbook.evenings import Owner, scored
from tests.phones import Server, refused

PAGE = 4096
NEWER = "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('table-companion', 'format_99')"


def altered(script):
    def alter(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)

    return alter


def replaced(script):
    return lambda path: (path.unlink(), altered(script)(path))


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def page_of_entries_overwritten(path):
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entries'").fetchone()
    rewritten(lambda it: it[: (page - 1) * PAGE] + b"\xff" * PAGE + it[page * PAGE :])(path)


def newer_and_crashed(path):
    """Its last change is still in the write-ahead log."""
    live = shutil.move(path, path.parent.parent / "live")
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute(NEWER)
        for suffix in ("", "-wal"):
            shutil.copy(f"{live}{suffix}", f"{path}{suffix}")


FILES = {
    "not a database": (rewritten(lambda it: b"Dear diary, " * 400), "damaged"),
    "cut off": (rewritten(lambda it: it[: len(it) // 2]), "damaged"),
    "a page overwritten": (page_of_entries_overwritten, "damaged"),
    "its settings dropped": (altered("DROP TABLE settings"), "damaged"),
    "its secret gone": (altered("DELETE FROM settings"), "damaged"),
    "another program's": (replaced("CREATE TABLE recipes (name)"), "another program's"),
    "another's, with migrations": (altered("UPDATE _sqlite_migrations SET migration_set = 'x'"), "another"),
    "newer": (altered(NEWER), "newer Table Companion"),
    "newer, after a crash": (newer_and_crashed, "newer Table Companion"),
}


@pytest.mark.parametrize(("spoil", "cause"), FILES.values(), ids=FILES)
def test_a_database_that_cannot_be_used_is_named_and_left_untouched(tmp_path, monkeypatch, spoil, cause):
    monkeypatch.setattr("companion_api.server.command.serve", lambda *_: pytest.fail("it was opened"))
    folder = tmp_path / "our games? 100% #1"
    with closing(Server(folder)) as server:
        server.started("trek12", ["Ana"])
    spoil(folder / FILE_NAME)

    def files():
        # The -shm file is only an index, which any reader rebuilds.
        return {it.name: it.read_bytes() for it in folder.iterdir() if not it.name.endswith("-shm")}

    before = files()
    with pytest.raises(SystemExit, match=cause) as stop:
        main(["--host", "127.0.0.1", "--port", "0", "--data", str(folder)])
    assert str(folder / FILE_NAME) in str(stop.value)
    assert files() == before


def in_one_commit(room, changes):
    """They all wait, as they would while the disk syncs an earlier one."""
    with ThreadPoolExecutor(len(changes)) as threads, room._committer._turn:
        outcomes = [threads.submit(change) for change in changes]
        while len(room._committer._waiting) < len(changes) and not any(it.done() for it in outcomes):
            time.sleep(0.01)
    return outcomes


ENTRY = "UPDATE entries SET body = {} WHERE code = :code AND number = 3"
TABLES = {
    "not JSON": ENTRY.format("'{'"),
    "not UTF-8": ENTRY.format("CAST(x'fffe80' AS TEXT)"),
    "not an entry": ENTRY.format("'[1]'"),
    "an unknown event": ENTRY.format("""json_set(body, '$.events', json('[{"type": "flew"}]'))"""),
    "a missing entry": "DELETE FROM entries WHERE code = :code AND number = 2",
    "an unknown game": "UPDATE tables SET game = 'chess' WHERE code = :code",
}


@pytest.mark.parametrize("damage", TABLES.values(), ids=TABLES)
def test_one_unreadable_table_leaves_the_others_and_the_logbook_working(server, damage):
    (broken, _), (host, ana) = scored(server, {"Ben": 60}), server.started("trek12", ["Ana"])
    with server.room.database.writing() as connection:
        connection.execute(damage, {"code": broken.code})
    server.restart()
    for answer in (broken.request("GET"), broken.request("GET", "/events"), broken.post("/finish")):
        assert "other tables still work" in refused(answer, 500, "table-unreadable")
    host.move()
    ana.move()

    caller = Caller(host.token)
    finish = partial(server.room.record, caller=caller, judge=partial(play.finish, phone=caller.phone))
    failed, finished = in_one_commit(server.room, [partial(finish, it.code) for it in (broken, host)])
    assert (failed.exception().problem.slug, finished.result().status) == ("table-unreadable", "finished")
    owner = Owner(server)
    assert set(owner.codes()) == {broken.code, host.code}
    for path in ("/players", "/records", "/export", "/statistics?name=Ben"):
        assert owner.request("GET", path).status_code == 200
