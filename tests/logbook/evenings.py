"""Finished games, and the owner who looks them up."""

import copy
import csv
import io
import json
import random
from urllib.parse import urlencode

from companion_api.tables.exports.document import digest
from tests.any_game import random_move
from tests.phones import ok


def scored(server, totals, **options):
    """A Trek 12 game on paper, with a total for each name. Gives the host and then the players."""
    host = server.create("trek12", **options)
    phones = [host.other().join(name, paper=True) for name in totals]
    view = host.start()
    while view["status"] == "playing":
        view = host.move(decision=view["you"]["decisions"][0])
    for phone, total in zip(phones, totals.values(), strict=True):
        if total is not None:
            phone.move({"type": "total", "total": total})
    return host, *phones


def tallied(server, totals):
    """A PARKS game that is only scored."""
    host, *phones = server.started("parks", totals, tracking="score")
    for phone, total in zip(phones, totals.values(), strict=True):
        parks = [{"points": 5}] * (total // 5)
        phone.move({"type": "tally", "parks": parks, "photos": total % 5, "year_points": 0})
    return host, *phones


def play_out(phones, seed=1):
    """Random moves to the end, a few of them undone."""
    rng, moved = random.Random(seed), True
    while moved:
        moved = False
        for phone in phones:
            for decision in phone.decisions()[:1]:
                view, moved = phone.move(random_move(rng, decision), decision), True
                if rng.random() < 0.05:
                    ok(phone.post("/undo", {"entry": view["you"]["undo"][0]["entry"]}))
    return phones


def dated(phone, day, **extra):
    return ok(phone.post("/date", {"date": day, **extra}))


def export(phone, form="json"):
    response = phone.request("GET", f"/export?format={form}")
    assert response.status_code == 200, response.text
    return response


def rows(response):
    assert response.data.startswith(b"\xef\xbb\xbf")
    assert response.content_type == "text/csv; charset=utf-8"
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))


def speaking(language):
    return {"Accept-Language": language}


def import_file(server, content, **extra):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return server.post("/imports", data=data, **extra)


def changed(document, path, value):
    document = inner = copy.deepcopy(document)
    for step in path[:-1]:
        inner = inner[step]
    inner[path[-1]] = value
    return resealed(document)


def resealed(document):
    return document | {"sha256": digest(document)}


class Owner:
    def __init__(self, server, language="en"):
        self.server, self.headers = server, speaking(language)

    def request(self, method, path, body=None, **extra):
        extra = {"token": self.server.owner_token, "headers": self.headers} | extra
        return self.server.request(method, f"/logbook{path}", body, **extra)

    def get(self, path, **query):
        return ok(self.request("GET", f"{path}?{urlencode(query)}"))

    def codes(self, **query):
        return [game["code"] for game in self.get("/games", **query)["games"]]

    def roster(self):
        return {it["name"]: (it["plays"], it["wins"]) for it in self.get("/players")["players"]}

    def families(self, name):
        found = self.get("/statistics", name=name)["families"]
        return {it["family"]: (it["plays"], it["wins"], it["best"], it["mean"]) for it in found}

    def mountain(self, board):
        return next(it for it in self.get("/records")["boards"] if it["id"] == board)

    def merge(self, name, into, **extra):
        return self.request("POST", "/merges", {"name": name, "into": into}, **extra)

    def separate(self, name):
        return ok(self.request("POST", "/merges/undo", {"name": name}))

    def send(self, data, route="/imports", **extra):
        return self.request("POST", route, data=data, **extra)

    def delete(self, code, **extra):
        return self.request("DELETE", f"/games/{code}", **extra)
