"""What users stored with a release opens whole in this one."""

import gzip
import json
import random
from pathlib import Path

import pytest

from companion_api.storage.database import FILE_NAME
from tests.any_game import play_on
from tests.phones import Phone, Server, ok

FORMATS = sorted(Path(__file__).parent.glob("format-*"))
EXPORTS = sorted(Path(__file__).parent.glob("format-*/exports/*"))
# Sentences that each view makes afresh. Stored lines, ids, moves and numbers must stay exact.
SAID_ANEW = (
    *(".prompt", ".choices.label", ".blocked.why", ".tie_break", ".year_reason", ".year.progress"),
    *(".year.text", ".top.text", ".gives", ".season_effect", ".season_end", ".first_game", ".last_turn.line"),
)


def read(path):
    return gzip.decompress(path.read_bytes())


def without_messages(result):
    """An export has them beside its sentences, and a view has not."""
    return json.loads(
        json.dumps(result), object_hook=lambda it: {k: v for k, v in it.items() if k != "messages"}
    )


def holds(now, then, path=""):
    """Whether all of `then` is still there. A later release may add fields, and reword what it says anew."""
    if path.endswith(SAID_ANEW) and then:
        return bool(now) and type(now) is type(then)
    if isinstance(then, dict):
        kept = isinstance(now, dict) and now.keys() >= then.keys()
        return kept and all(holds(now[key], it, f"{path}.{key}") for key, it in then.items())
    if isinstance(then, list):
        kept = isinstance(now, list) and len(now) == len(then)
        return kept and all(holds(*pair, path) for pair in zip(now, then, strict=True))
    return now == then


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def released(request, tmp_path):
    (tmp_path / FILE_NAME).write_bytes(read(request.param / "database.sqlite.gz"))
    server = Server(tmp_path)
    yield server, json.loads(read(request.param / "tables.json.gz"))
    server.close()


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_each_format_is_on_record_with_an_export_of_each_finished_table(folder):
    assert FORMATS[0].name == "format-1"
    tables = json.loads(read(folder / "tables.json.gz"))["tables"]
    # Each game and mode was recorded twice, finished and not, beside one lobby.
    assert len(list(folder.glob("exports/*"))) == len(tables) // 2 >= 14


def test_the_comparison_holds_all_but_new_sentences_exact():
    then = {"latest": ["Ana wrote 4"], "choices": [{"label": "Sum: 4", "move": {"circle": 7}}]}
    assert holds(then | {"choices": [{"label": "Reworded", "move": {"circle": 7}, "points": 1}]}, then)
    assert not holds(then | {"choices": [{"label": "", "move": {"circle": 7}}]}, then)
    assert not holds(then | {"choices": [{"label": "Sum: 4", "move": {"circle": 8}}]}, then)
    assert not holds(then | {"latest": ["Reworded"]}, then)


def test_every_table_opens_as_it_was_left(released):
    server, stored = released
    for table in stored["tables"]:
        phones = [Phone(server, table["code"], token) for token in table["tokens"]]
        assert phones[0].lines() == table["lines"]
        for phone, view in zip(phones, table["views"], strict=True):
            assert holds(phone.view(), view), table["code"]


def test_every_unfinished_table_plays_on_to_its_end(released):
    server, stored = released
    unfinished = [table for table in stored["tables"] if table["views"][0]["status"] != "finished"]
    assert len(unfinished) >= len(stored["tables"]) // 2
    for table in unfinished:
        phones = [Phone(server, table["code"], token) for token in table["tokens"]]
        if table["views"][0]["status"] == "lobby":
            phones[0].start()
        play_on(random.Random(1), phones)
        assert phones[0].view()["status"] == "finished"


def test_the_owners_link_the_logbook_and_the_shelf_are_kept(released):
    server, stored = released
    assert server.owner_token == stored["owner_token"]
    players = ok(server.get("/logbook/players", token=stored["owner_token"]))["players"]
    assert "Zoë =1+1" in [player["name"] for player in players]
    assert ok(server.get("/parks/cards"))["corrected"] == ["zion"]
    sheet = stored["sheet"]
    assert ok(server.get(f"/trek12/sheets/{sheet['id']}"))["circles"] == sheet["circles"]
    ok(server.request("DELETE", f"/trek12/sheets/{sheet['id']}", token=sheet["token"]))


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: f"{path.parents[1].name}-{path.name}")
def test_an_export_imports_with_its_results_and_log(server, path):
    document = json.loads(read(path))
    view = ok(server.post("/imports", data=read(path)), 201)
    assert holds(view["results"], [without_messages(it) for it in document["results"]])
    assert Phone(server, view["code"]).lines() == [line for it in document["entries"] for line in it["lines"]]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_downloaded_sheet_uploads(server, folder):
    file = (folder / "sheet.json").read_bytes()
    assert ok(server.post("/trek12/sheets", data=file), 201)["circles"] == json.loads(file)["circles"]
