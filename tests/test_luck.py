"""The tests' own luck repeats, and the product's does not."""

from contextlib import closing

import pytest

from tests.luck import SEEDED_COMMAND, seed_secrets
from tests.phones import Server, ok
from tests.processes import COMMAND, Process


def drawn(server):
    with closing(server):
        host, _ = server.started("parks", ["Ana"])
        return host.code, host.token, host.view()["state"], ok(server.post("/parks/trails", {"players": 2}))


@pytest.mark.parametrize(
    "start", [Server, lambda data: Process(data, command=SEEDED_COMMAND)], ids=["app", "command"]
)
def test_the_same_luck_sets_the_same_table_and_other_luck_another(start, tmp_path, monkeypatch):
    def with_luck(luck, folder):
        seed_secrets(luck, monkeypatch.setattr)
        return drawn(start(tmp_path / folder))

    first, again, other = with_luck(1, "a"), with_luck(1, "b"), with_luck(2, "c")
    assert first == again
    assert all(one != another for one, another in zip(first, other, strict=True))


def test_the_command_as_shipped_takes_no_luck_from_outside(tmp_path, monkeypatch):
    def with_the_same_luck(folder):
        seed_secrets(1, monkeypatch.setattr)
        return drawn(Process(tmp_path / folder, command=COMMAND))

    first, again = with_the_same_luck("a"), with_the_same_luck("b")
    assert all(one != another for one, another in zip(first, again, strict=True))
