"""An evening of mishaps at random. After each, every role can be got back, and nobody has one unasked.

The machine keeps its own account of who was given what, and never copies a right from the server's answers.
"""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from companion_api.storage.database import FILE_NAME
from tests import phones
from tests.phones import Phone, Server, ok

HOST = "host"  # a role is this, or a seat's number
PEOPLE = ("Ana", "Sam", "sam")
picks = st.integers(0, 59)


@dataclass(eq=False)
class Device:
    tokens: dict = field(default_factory=dict)  # by table


@dataclass(eq=False)
class Account:
    """One table, as those who gave out its roles remember it."""

    code: str
    roles: dict  # the device that was given each
    claims: dict = field(default_factory=dict)  # a device and a role, by number
    status: str = "lobby"
    following: "Account | None" = None

    def of(self, device):
        return {role for role, holder in self.roles.items() if holder is device}

    def knows(self, device):
        return bool(self.of(device)) or any(asker is device for asker, _ in self.claims.values())

    def give(self, role, device):
        self.roles[role] = device
        self.drop_claims(role)

    def drop_claims(self, role):
        self.claims = {number: it for number, it in self.claims.items() if it[1] != role}


def one(items, pick):
    items = list(items)
    return items[pick % len(items)]


DONE = []
class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.server = Server(Path(self.folder.name))
        self.in_hand = {person: Device() for person in PEOPLE}
        self.devices = list(self.in_hand.values())  # lost ones too: whoever finds one must gain nothing
        self.tables = []

    def teardown(self):
        self.server.close()
        self.folder.cleanup()

    def phone(self, table, device):
        """As the page does, it drops a token that has lapsed."""
        return Phone(self.server, table.code, device.tokens.get(table.code) if table.knows(device) else None)

    def owner(self, table):
        return Phone(self.server, table.code, self.server.owner_token)

    def keep(self, table, device, answer):
        """One device has one identity at a table."""
        assert self.phone(table, device).token in (None, answer["token"])
        device.tokens[table.code] = answer["token"]

    def as_host(self, table, pick, method, path, body=None):
        """Mostly the host tries it, if anyone still has that phone. Gives the answer, or None if refused."""
        device, host = one(self.in_hand.values(), pick), table.roles[HOST]
        if pick % 4 != 3 and host in self.in_hand.values():
            device = host
        answer = self.phone(table, device).request(method, path, body)
        if device is host:
            return ok(answer)
        assert answer.status_code in (401, 403)
        return None

    def ask(self, phone, role):
        return ok(phone.post("/host-claims") if role == HOST else phone.post("/claims", {"seat": role}), 201)

    @initialize()
    def begin(self):
        self.set_table()
        for person in PEOPLE[:2]:
            self.join(0, person)

    def set_table(self):
        host, device = self.server.create("trek12"), self.in_hand["Ana"]
        device.tokens[host.code] = host.token
        self.tables.append(Account(host.code, {HOST: device}))

    @rule(at=picks, person=st.sampled_from(PEOPLE))
    def join(self, at, person):
        table, device = one(self.tables, at), self.in_hand[person]
        if table.status != "finished":
            answer = ok(self.phone(table, device).post("/seats", {"name": person}), 201)
            self.keep(table, device, answer)
            table.give(answer["seat"], device)

    @rule(person=st.sampled_from(PEOPLE))
    def lose_a_device(self, person):
        self.in_hand[person] = Device()
        self.devices.append(self.in_hand[person])

    @rule(at=picks, person=st.sampled_from(PEOPLE), pick=picks)
    def claim(self, at, person, pick):
        table, device = one(self.tables, at), self.in_hand[person]
        role = one(table.roles, pick)
        if table.roles[role] is not device and (device, role) not in table.claims.values():
            answer = self.ask(self.phone(table, device), role)
            self.keep(table, device, answer)
            table.claims[answer["version"]] = device, role

    @precondition(lambda self: any(table.claims for table in self.tables))
    @rule(at=picks, pick=picks, how=st.sampled_from(["agree", "owner agrees", "decline", "withdraw"]))
    def answer(self, at, pick, how):
        table = one((it for it in self.tables if it.claims), at)
        number, (device, role) = one(table.claims.items(), pick)
        path = f"/claims/{number}"
        if how == "withdraw":
            ok(self.phone(table, device).request("DELETE", path))
        elif how == "owner agrees":
            ok(self.owner(table).post(path, {"agree": True}))
        elif not self.as_host(table, pick, "POST", path, {"agree": how == "agree"}):
            return
        del table.claims[number]
        if "agree" in how:
            table.give(role, device)
        DONE.append(how)

    @rule(at=picks, person=st.sampled_from(PEOPLE))
    def become_the_host(self, at, person):
        table, device = one(self.tables, at), self.in_hand[person]
        own = {"token": device.tokens[table.code]} if table.code in device.tokens else None
        self.keep(table, device, ok(self.owner(table).post("/host", own)))
        table.give(HOST, device)

    @rule(at=picks, pick=picks)
    def remove(self, at, pick):
        table = one(self.tables, at)
        seat = one(table.roles, pick + 1)
        if seat != HOST and self.as_host(table, pick, "DELETE", f"/seats/{seat}"):
            del table.roles[seat]
            table.drop_claims(seat)
            DONE.append("remove")

    @rule(at=picks, pick=picks)
    def finish(self, at, pick):
        table = one(self.tables, at)
        for status, path, then in (("lobby", "/start", "playing"), ("playing", "/finish", "finished")):
            if table.status == status and self.as_host(table, pick, "POST", path):
                table.status = then

    @precondition(lambda self: any(table.status == "finished" for table in self.tables))
    @rule(at=picks, pick=picks)
    def play_again(self, at, pick):
        table = one((it for it in self.tables if it.status == "finished"), at)
        if table.following in self.tables or not (view := self.as_host(table, pick, "POST", "/again")):
            return
        DONE.append("again after a deletion" if table.following else "again")
        seats = sorted(role for role in table.roles if role != HOST)
        roles = {HOST: table.roles[HOST]} | {new: table.roles[old] for new, old in enumerate(seats, 1)}
        table.following = Account(view["code"], roles)
        self.tables.append(table.following)
        for device in filter(table.knows, self.devices):
            answer = self.phone(table, device).post("/again")
            if table.of(device):
                device.tokens[view["code"]] = ok(answer)["token"]
            else:
                assert answer.status_code == 409

    @precondition(lambda self: len(self.tables) > 1)
    @rule(at=picks)
    def delete(self, at):
        table = one(reversed(self.tables), at)
        ok(self.server.request("DELETE", f"/logbook/games/{table.code}", token=self.server.owner_token))
        self.tables.remove(table)
        assert self.phone(table, table.roles[HOST]).request("GET").status_code == 404

    @rule()
    def restart(self):
        self.server.restart()

    @rule()
    def change_address(self):
        """Every phone's storage belongs to the old address."""
        phones.ADDRESSES[:] = [f"http://10.0.0.{len(self.devices)}:8612"]
        for person in PEOPLE:
            self.lose_a_device(person)

    @invariant()
    def no_one_has_a_right_that_nobody_gave_them(self):
        for table in self.tables:
            for device in (it for it in self.devices if table.code in it.tokens):
                answer = Phone(self.server, table.code, device.tokens[table.code]).request("GET")
                if table.knows(device):
                    you = ok(answer)["you"]
                    assert {*you["seats"], *[HOST] * you["host"]} == table.of(device)
                else:
                    assert answer.status_code == 401

    @contextmanager
    def put_back_afterwards(self):
        with (
            closing(sqlite3.connect(":memory:")) as saved,
            closing(sqlite3.connect(self.server.data / FILE_NAME)) as live,
        ):
            live.backup(saved)
            yield
            live.execute("PRAGMA synchronous = OFF")
            saved.backup(live)
        for table in self.tables:
            self.server.room.cache.forget(table.code)

    @invariant()
    def each_seat_and_the_hosts_role_can_be_recovered(self):
        """By a phone with nothing stored, which scans and asks, and the laptop's page, which agrees."""
        with self.put_back_afterwards():
            for table in self.tables:
                spare = Phone(self.server, table.code)
                assert spare.view()["join_url"] == f"{phones.ADDRESSES[0]}/t/{table.code}"
                for role in table.roles:
                    spare.token = self.ask(spare, role)["token"]
                listed = ok(self.server.get("/open-tables", token=self.server.owner_token))["tables"]
                (shown,) = (it for it in listed if it["code"] == table.code)
                assert len({name.casefold() for name in shown["names"]}) == len(table.roles) - 1
                for number in shown["requests"][-1]["claims"]:
                    ok(self.owner(table).post(f"/claims/{number}", {"agree": True}))
                you = spare.view()["you"]
                assert you["host"] and {HOST, *you["seats"]} == table.roles.keys()


def test_nobody_is_stranded_and_nobody_gains_a_right(monkeypatch):
    monkeypatch.setattr(phones, "ADDRESSES", list(phones.ADDRESSES))
    quick = settings(
        max_examples=6,
        stateful_step_count=30,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(os.environ.get("LUCK", ""))(Evening), settings=quick)
    print(__import__('collections').Counter(DONE))
