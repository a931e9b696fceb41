from types import SimpleNamespace

from companion_api.tables import pacing
from companion_api.tables.idempotency import Caller


def test_slow_work_rests_longer_only_while_a_change_is_being_stored(server, monkeypatch):
    rests = []
    monkeypatch.setattr(pacing, "time", SimpleNamespace(sleep=rests.append))
    monkeypatch.setattr(pacing.threading, "active_count", lambda: 2)
    server.room.once(Caller(), "", lambda _: pacing.give_way() or {})
    pacing.give_way()
    assert rests == [pacing.LONG_REST_SECONDS, pacing.REST_SECONDS]
