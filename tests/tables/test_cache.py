"""Folded tables in memory, which are bounded by their size."""

import weakref

import pytest

from companion_api import limits
from companion_api.tables import cache
from companion_api.tables.entry import Entry
from tests.phones import refused


def in_memory(server, phones):
    """Opens each in turn, and gives a function that tells which are still held."""
    held = [weakref.ref(server.room.table(phone.code)) for phone in phones]
    return lambda: [table() is not None for table in held]


@pytest.fixture
def room_for(server, monkeypatch):
    """Makes the cache as large as this many tables like `phone`'s."""

    def allow(count, phone):
        size = cache._weighed(server.room.table(phone.code), None, {}).size
        monkeypatch.setattr(limits, "CACHE_BYTES", count * size)
        server.restart()

    return allow


def test_the_least_recently_used_table_makes_room_and_opens_again_unchanged(server, room_for):
    first, second, third = hosts = [server.create("trek12") for _ in range(3)]
    view = second.view()
    room_for(2.5, first)
    held = in_memory(server, hosts[:2])
    first.view()
    third.view()
    assert held() == [True, False]
    assert second.view() == view


def test_a_table_takes_the_room_of_others_as_its_log_grows_and_stays_whatever_its_size(server, room_for):
    host, *others = [server.create("trek12") for _ in range(3)]
    room_for(3.5, host)
    held = in_memory(server, others)
    host.start()
    assert held() == [True, True]
    for _ in range(50):
        host.move()
        host.undo()
    assert held() == [False, False]
    assert in_memory(server, [host])() == [True]


def test_running_out_of_memory_is_not_blamed_on_the_table_and_frees_the_others(server, monkeypatch):
    host, other = server.create("trek12"), server.create("trek12")
    view = host.view()
    server.restart()
    held = in_memory(server, [other])

    def exhausted(*_):
        raise MemoryError

    with monkeypatch.context() as patched:
        patched.setattr(Entry, "read", exhausted)
        assert "out of memory" in refused(host.request("GET"), 503, "out-of-memory")
    assert held() == [False]
    assert host.view() == view
