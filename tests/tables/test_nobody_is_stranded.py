"""An evening of mishaps at random. After each, every role can be got back, and nobody has one unasked.

The machine keeps its own account of who was given what, and never copies a right from the server's answers.
"""

import random
import sqlite3
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from companion_api.storage.database import FILE_NAME
from tests import phones
from tests.phones import Phone, ok

HOST = "host"  # a role is this, or a seat's number
PEOPLE = ("Ana", "Sam", "sam")
STEPS = {  # and how likely each is
    "join": 4,
    "lose_a_device": 1,
    "claim": 6,
    "answer": 6,
    "become_the_host": 3,
    "remove": 1,
    "finish": 3,
    "play_again": 4,
    "delete": 2,
    "restart": 0.5,
    "change_address": 0.5,
}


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


class Evening:
    """Each step gives a true value if it changed something."""

    def __init__(self, server, rng):
        self.server, self.rng = server, rng
        self.in_hand = {person: Device() for person in PEOPLE}
        self.devices = list(self.in_hand.values())  # lost ones too: whoever finds one must gain nothing
        host, device = server.create("trek12"), self.in_hand["Ana"]
        device.tokens[host.code] = host.token
        self.tables = [Account(host.code, {HOST: device})]
        self.tried = {}

    def one(self, items):
        items = list(items)
        return self.rng.choice(items) if items else None

    def someone(self):
        return self.one(self.in_hand.values())

    def phone(self, table, device):
        """As the page does, it drops a token that has lapsed."""
        return Phone(self.server, table.code, device.tokens.get(table.code) if table.knows(device) else None)

    def owner(self, table):
        return Phone(self.server, table.code, self.server.owner_token)

    def keep(self, table, device, answer):
        """One device has one identity at a table."""
        assert self.phone(table, device).token in (None, answer["token"])
        device.tokens[table.code] = answer["token"]

    def as_host(self, table, method, path, body=None):
        """Mostly the host tries it, if anyone still has that phone. Gives the answer, or None if refused."""
        host = table.roles[HOST]
        device = host if host in self.in_hand.values() and self.rng.random() < 0.8 else self.someone()
        answer = self.phone(table, device).request(method, path, body)
        if device is host:
            return ok(answer)
        assert answer.status_code in (401, 403)
        return None

    def ask(self, phone, role):
        return ok(phone.post("/host-claims") if role == HOST else phone.post("/claims", {"seat": role}), 201)

    def join(self):
        table, person = self.one(it for it in self.tables if it.status != "finished"), self.one(PEOPLE)
        if not table or len(table.roles) > 4:
            return False
        answer = ok(self.phone(table, self.in_hand[person]).post("/seats", {"name": person}), 201)
        self.keep(table, self.in_hand[person], answer)
        table.give(answer["seat"], self.in_hand[person])
        return True

    def lose_a_device(self, person=None):
        self.devices.append(Device())
        self.in_hand[person or self.one(PEOPLE)] = self.devices[-1]
        return True

    def claim(self):
        table, device = self.one(self.tables), self.someone()
        role = self.one(table.roles)
        if table.roles[role] is device or (device, role) in table.claims.values():
            return False
        answer = self.ask(self.phone(table, device), role)
        self.keep(table, device, answer)
        table.claims[answer["version"]] = device, role
        return True

    def answer(self):
        if not (table := self.one(it for it in self.tables if it.claims)):
            return False
        number, (device, role) = self.one(table.claims.items())
        how, path = self.one(["host agrees", "owner agrees", "decline", "withdraw"]), f"/claims/{number}"
        if how == "withdraw":
            ok(self.phone(table, device).request("DELETE", path))
        elif how == "owner agrees":
            ok(self.owner(table).post(path, {"agree": True}))
        elif not self.as_host(table, "POST", path, {"agree": how == "host agrees"}):
            return False
        del table.claims[number]
        if how.endswith("agrees"):
            table.give(role, device)
        return how

    def become_the_host(self):
        table, device = self.one(self.tables), self.someone()
        own = {"token": device.tokens[table.code]} if table.code in device.tokens else None
        self.keep(table, device, ok(self.owner(table).post("/host", own)))
        table.give(HOST, device)
        return True

    def remove(self):
        table = self.one(self.tables)
        seat = self.one(role for role in table.roles if role != HOST)
        if not (seat and self.as_host(table, "DELETE", f"/seats/{seat}")):
            return False
        del table.roles[seat]
        table.drop_claims(seat)
        return True

    def finish(self):
        if not (table := self.one(it for it in self.tables if it.status != "finished")):
            return False
        for status, path, then in (("lobby", "/start", "playing"), ("playing", "/finish", "finished")):
            if table.status == status and self.as_host(table, "POST", path):
                table.status = then
        return table.status == "finished"

    def play_again(self):
        table = self.one(
            it for it in self.tables if it.status == "finished" and it.following not in self.tables
        )
        if not (table and (view := self.as_host(table, "POST", "/again"))):
            return False
        deleted, seats = table.following, sorted(role for role in table.roles if role != HOST)
        roles = {HOST: table.roles[HOST]} | {new: table.roles[old] for new, old in enumerate(seats, 1)}
        table.following = Account(view["code"], roles)
        self.tables.append(table.following)
        for device in filter(table.knows, self.devices):
            answer = self.phone(table, device).post("/again")
            if table.of(device):
                device.tokens[view["code"]] = ok(answer)["token"]
            else:
                assert answer.status_code == 409
        return "again after a deletion" if deleted else True

    def delete(self):
        if len(self.tables) == 1:
            return False
        table = self.one(self.tables)
        ok(self.server.request("DELETE", f"/logbook/games/{table.code}", token=self.server.owner_token))
        self.tables.remove(table)
        assert self.phone(table, table.roles[HOST]).request("GET").status_code == 404
        return True

    def restart(self):
        self.server.restart()
        return True

    def change_address(self):
        """Every phone's storage belongs to the old address."""
        phones.ADDRESSES[:] = [f"http://10.0.0.{len(self.devices)}:8612"]
        return all(map(self.lose_a_device, PEOPLE))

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
    def put_back_afterwards(self, tables):
        with (
            closing(sqlite3.connect(":memory:")) as saved,
            closing(sqlite3.connect(self.server.data / FILE_NAME)) as live,
        ):
            live.backup(saved)
            yield
            live.execute("PRAGMA synchronous = OFF")
            saved.backup(live)
        for table in tables:
            self.server.room.cache.forget(table.code)

    def each_seat_and_the_hosts_role_can_be_recovered(self):
        """By a phone with nothing stored, which scans and asks, and the laptop's page, which agrees."""
        # A table that this step did not touch was tried as it stands after an earlier one.
        stands = {table: (Phone(self.server, table.code).view(), self.server.room) for table in self.tables}
        touched, self.tried = [it for it in self.tables if stands[it] != self.tried.get(it)], stands
        with self.put_back_afterwards(touched):
            for table in touched:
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


def test_nobody_is_stranded_and_nobody_gains_a_right(server, monkeypatch):
    monkeypatch.setattr(phones, "ADDRESSES", list(phones.ADDRESSES))
    rng, done = random.Random(2), Counter()
    evening = Evening(server, rng)
    for step in rng.choices(list(STEPS), STEPS.values(), k=200):
        if outcome := getattr(evening, step)():
            done.update({step, outcome})
            evening.no_one_has_a_right_that_nobody_gave_them()
            evening.each_seat_and_the_hosts_role_can_be_recovered()
    assert done.keys() >= {
        *STEPS,
        "host agrees",
        "owner agrees",
        "decline",
        "withdraw",
        "again after a deletion",
    }
