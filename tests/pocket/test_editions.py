"""The same games give the same answers on a phone and on a server, and move between the two."""

import json
import random
from collections import Counter
from contextlib import closing

from companion_api.storage.database import FILE_NAME
from tests.any_game import play_on
from tests.logbook.evenings import Owner, export, scored, speaking
from tests.phones import Phone, Server, ok
from tests.released.test_stored import EXPORTS, FORMATS, read

# They hold the edition's own address, or the time.
OWN = {"join_url", "at"}
SHARE_SHEET = """() => void Object.assign(navigator, {
    canShare: () => true,
    share: async ({ files }) => (window.shared = files[0].name),
})"""


def shared(response):
    return json.loads(response.text, object_hook=lambda it: {k: v for k, v in it.items() if k not in OWN})


def test_a_released_database_opens_and_plays_on_alike(pocket, tmp_path):
    database = read(FORMATS[0] / "database.sqlite.gz")
    tables = json.loads(read(FORMATS[0] / "tables.json.gz"))["tables"]
    (tmp_path / FILE_NAME).write_bytes(database)
    phone = pocket().store(database).open("/").ready()

    def answers(edition):
        for number, table in enumerate(tables):
            phones = [Phone(edition, table["code"], token) for token in table["tokens"]]
            play_on(random.Random(1), phones, moves=2)
            language = speaking(("en", "fr", "de")[number % 3])
            yield from (shared(phones[-1].request("GET", path, headers=language)) for path in ("", "/log"))

    with closing(Server(tmp_path)) as server:
        for on_phone, on_server in zip(answers(phone.site), answers(server), strict=True):
            assert "type" not in on_server
            assert on_phone == on_server


def test_games_and_mountains_move_both_ways_with_nothing_doubled(pocket, server):
    phone = pocket(has_touch=True, is_mobile=True).open("/").ready()
    laptop, mine = Owner(server), Owner(phone.site)

    def outcomes(answer):
        return Counter(file["outcome"] for file in ok(answer)["files"])

    recorded = [ok(server.post("/imports", data=read(path)), 201) for path in EXPORTS]
    ok(server.post("/trek12/sheets", data=(FORMATS[0] / "sheet.json").read_bytes()), 201)
    archive = laptop.request("GET", "/archive").data
    assert outcomes(mine.send(archive)) == {"added": len(recorded) + 1}
    assert mine.roster() == laptop.roster()
    for path, view in zip(EXPORTS, recorded, strict=True):
        assert ok(phone.site.post("/imports", data=read(path)))["results"] == view["results"]

    host, *_ = scored(phone.site, {"Ana": 61, "Zoë": 70})
    ok(server.post("/imports", data=export(host).data), 201)
    scored(phone.site, {"Cy": 50})
    assert export(host, "csv").data and export(host, "bgstats").json
    assert outcomes(laptop.send(mine.request("GET", "/archive").data)) == {
        "here": len(recorded) + 2,
        "added": 1,
    }
    assert mine.roster() == laptop.roster()

    sheet = {"sheet": "dunai", "numbers": [5, 6, 7, 7, 2, 3, 9, 10, 4, 4, 1, 0, 8, 8, 6, 5, 3, 12, 11]}
    assert ok(phone.site.post("/trek12/scores", sheet)) == ok(server.post("/trek12/scores", sheet))

    phone.tap("Logbook")
    phone.sees("Zoë")
    phone.open("/trek12/mountains/kagkot")
    with phone.page.expect_download() as download:
        phone.tap(phone.page.get_by_role("button", name="Download"))
    assert download.value.suggested_filename == "trek12-kagkot.json"
    phone.page.evaluate(SHARE_SHEET)
    phone.tap(phone.page.get_by_role("button", name="Download"))
    phone.page.wait_for_function("() => window.shared === 'trek12-kagkot.json'")
