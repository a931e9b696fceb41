"""Records what a release stores and serves: `python -m tests.released.record format-2`.

Run it once for each new format, and never over an old one: those folders stand for users' files.
"""

import gzip
import json
import random
import sys
import tempfile
from pathlib import Path

from companion_api.storage.backup import back_up
from tests.any_game import TABLES, label, play_on, seated
from tests.phones import Phone, Server, ok
from tests.trek12.coach.tables import of_seat

HERE = Path(__file__).parent
RIDGE = {
    "name": "Ridge",
    "summit": 12,
    "circles": [
        {
            "circle": n,
            "x": n,
            "y": 1,
            "limit": 6 if n == 3 else 12,
            "touches": sorted({n - 1, n + 1} - {0, 6}),
        }
        for n in range(1, 6)
    ],
}


def write(path, content):
    path.write_bytes(gzip.compress(content, mtime=0))


def stir(host, first, game):
    """Entries of the rarer kinds: an undo, a correction, and seats that change hands and names."""
    if host.view()["you"]["undo"]:
        host.undo()
    ok(first.post("/seats/1/name", {"name": "Zoë =1+1"}))
    spare = host.other()
    asked = ok(spare.post("/claims", {"seat": 1}), 201)
    ok(host.post(f"/claims/{asked['you']['claims'][0]['claim']}", {"agree": True}))
    first.token = asked["token"]
    if game == "trek12" and (turns := first.own()["sheet"]["turns"]):
        same = {key: turns[0][key] for key in ("operation", "circle", "links")}
        first.correct(type="turn", seat=1, roll=1, **same)
    elif "players" in host.view()["state"]:
        host.correct(type="camera", seat=1)
        if host.view()["state"]["season_card"]:
            host.correct(type="trail_end", marker_taken=True)


def coached(server):
    """A game with a hint and a date of its own, and the practice that is set from it."""
    phones = seated(server, "trek12", {}, [False])
    phones[0].move()
    ok(of_seat(phones[1], "POST", "hints"))
    play_on(random.Random("coached"), phones)
    ok(phones[0].post("/date", {"date": "2026-05-01"}))
    again = ok(of_seat(phones[1], "POST", "practice", {"turn": 10}), 201)
    return phones, [Phone(server, again["code"], again["token"])]


def export(phones, folder, name):
    write(folder / "exports" / f"{name}.json.gz", phones[0].request("GET", "/export?format=json").data)


def record(server, folder):
    sheet = ok(server.post("/trek12/sheets", RIDGE), 201)
    (folder / "sheet.json").write_bytes(server.get(f"/trek12/sheets/{sheet['id']}").data)
    ok(server.request("PUT", "/parks/cards/zion", {"points": 5}, token=server.owner_token))
    tables = []
    for table in [*TABLES, ("trek12", {"sheet": sheet["id"]}, [False, False])]:
        name = label(table).replace(sheet["id"], "custom")
        for finished in (True, False):
            rng, phones = random.Random(name), seated(server, *table)
            play_on(rng, phones, 1 if "score" in name else 8)
            if len(phones) > 1:
                stir(phones[0], phones[1], table[0])
            if finished:
                play_on(rng, phones)
                export(phones, folder, name)
            tables.append(phones)
    tables += coached(server)
    export(tables[-2], folder, "trek12-hinted")
    lobby = server.create("parks")
    tables.append([lobby, lobby.other().join("Ana")])
    kept = [
        {"code": phones[0].code, "tokens": [phone.token for phone in phones]}
        | {"views": [phone.view() for phone in phones], "lines": phones[0].lines()}
        for phones in tables
    ]
    stored = {"owner_token": server.owner_token, "sheet": sheet, "tables": kept}
    write(folder / "tables.json.gz", json.dumps(stored).encode())
    openapi = server.client.get("/openapi.json").json
    (folder / "openapi.json").write_text(json.dumps(openapi, indent=1, sort_keys=True) + "\n")


def main(name):
    folder = HERE / name
    (folder / "exports").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(Path(scratch) / "data")
        record(server, folder)
        back_up(server.data, Path(scratch) / "copy.sqlite")
        server.close()
        write(folder / "database.sqlite.gz", (Path(scratch) / "copy.sqlite").read_bytes())


if __name__ == "__main__":
    main(sys.argv[1])
