"""Streams skip the versions between changes that arrive together."""

import asyncio
import re
from contextlib import ExitStack

import pytest

from companion_api.api.app import services
from companion_api.server import streams
from tests.sentences import ENGLISH


@pytest.mark.parametrize(
    ("changes", "patience", "meanwhile"),
    [(1, 600, [1, 2, 3]), (2, 600, [1]), (2, 0, [1, 2, 3])],
    ids=["alone", "together", "behind a slow one"],
)
def test_a_version_waits_only_for_other_changes_and_not_for_long(
    server, monkeypatch, changes, patience, meanwhile
):
    monkeypatch.setattr(streams, "_GATHER_SECONDS", patience)
    host, told = server.create("trek12"), []

    async def send(message):
        told.extend(map(int, re.findall(rb"\nid: (\d+)", message.get("body", b""))))

    async def settled():
        for _ in range(10):
            await asyncio.sleep(0.001)

    async def evening():
        live = streams.Streams(services(server.app).site)
        watching = live.serve(server.room.table(host.code), None, ENGLISH, asyncio.Event().wait, send)
        async with asyncio.TaskGroup() as tasks:
            beating = tasks.create_task(live.beat())
            tasks.create_task(watching)
            await settled()
            with server.room.listening(live.publish), ExitStack() as answering:
                for _ in range(changes):
                    answering.enter_context(live.changing(host.code))
                for name in ("Ana", "Ben"):
                    host.other().join(name)
                    await settled()
                so_far = list(told)
            await settled()
            live.close()
            beating.cancel()
        return so_far

    assert asyncio.run(evening()) == meanwhile
    assert told[-1] == 3
