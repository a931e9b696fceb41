"""An export read on another server, whole or damaged."""

import json
import random

import pytest

from companion_api import limits
from companion_api.games.trek12.custom import sound_sheet
from companion_api.storage import shelf
from tests.any_game import TABLES, label, random_move, seated
from tests.logbook.evenings import Owner, changed, export, import_file, play_out, scored
from tests.openapi import validator
from tests.parks.test_random_play import random_correction
from tests.phones import Phone, ok, refused
from tests.trek12.test_custom import ridge


@pytest.fixture
def file(server):
    return export(scored(server, {"Zoë 🏔": 60, "Ben": 71})[0])


def shown(phone):
    view = phone.view()
    steps = [ok(phone.request("GET", f"/log/{entry}")) for entry in (1, view["version"] // 2)]
    pages = [ok(phone.request("GET", path)) for path in ("/log", "/materials")]
    return [each | {"code": None, "join_url": None, "imported": None} for each in (view, *steps, *pages)]


@pytest.mark.parametrize("table", TABLES, ids=label)
def test_every_mode_reads_the_same_on_another_server(server, elsewhere, table):
    host, *_ = play_out(seated(server, *table))
    exported = export(host)
    for shape in ("Export", "ExportedGame"):
        validator(server, shape).validate(exported.json)
    view = ok(import_file(elsewhere, exported.data), 201)
    assert (view["status"], view["you"], "token" in view) == ("finished", None, False)
    assert (view["imported"], host.view()["imported"]) == (True, False)
    elsewhere.restart()
    assert shown(Phone(elsewhere, view["code"])) == shown(host.other())
    assert export(Phone(elsewhere, view["code"], elsewhere.owner_token)).data == exported.data
    assert Owner(elsewhere).roster() == Owner(server).roster()


def test_any_encoding_or_layout_gives_the_one_game(server, elsewhere, file):
    first = ok(import_file(elsewhere, file.data), 201)
    text = file.text.replace("\n", "\r\n")
    forms = [text.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le")]
    forms.append(json.dumps(file.json, indent=2, sort_keys=True).replace(".0,", ",").encode())
    for form in forms:
        assert ok(import_file(elsewhere, form)) == first
    assert Owner(elsewhere).codes() == [first["code"]]
    assert [ok(import_file(server, file.data))["code"]] == Owner(server).codes()


def test_a_repeat_with_its_key_gets_the_first_outcome(elsewhere, file):
    assert ok(import_file(elsewhere, file.data, key="k"), 201) == ok(
        import_file(elsewhere, file.data, key="k"), 201
    )


def test_nobody_can_change_an_imported_game(elsewhere, file):
    view = ok(import_file(elsewhere, file.data), 201)
    visitor = Phone(elsewhere, view["code"])
    refused(visitor.post("/seats", {"name": "Cy", "paper": True}), 409, "imported-game")
    refused(visitor.post("/claims", {"seat": 1}), 409, "imported-game")
    refused(Phone(elsewhere, view["code"], elsewhere.owner_token).post("/host"), 409, "imported-game")
    assert visitor.view() == view
    assert Owner(elsewhere).get("/games")["games"][0]["imported"] is True


def test_a_record_typed_on_another_server_does_not_replace_ours(server, elsewhere):
    for where, total in ((elsewhere, 90), (server, 40)):
        host, _ = where.started("trek12", ["Ana"], mode="expedition")
        host.correct(type="record", sheet="dunai", total=total)
        ok(host.post("/finish"))
    ok(import_file(elsewhere, export(host).data), 201)
    assert Owner(elsewhere).mountain("dunai")["record"]["total"] == 90


def test_a_cut_off_edited_or_newer_file_is_refused_with_the_cause(elsewhere, file):
    assert "cut off" in refused(import_file(elsewhere, file.data[:-40]), 400, "not-json")
    edited = file.data.replace(b"Ben scored 71", b"Ben scored 17")
    assert "changed" in refused(import_file(elsewhere, edited), 422, "inconsistent-export")
    newer = {"format": "table-companion", "version": 3, "anything": "else"}
    assert "newer" in refused(import_file(elsewhere, newer), 422, "newer-export")
    for other in (b"", b"[]", b'{"sourceName": "Table Companion"}'):
        refused(import_file(elsewhere, other), 422, "not-an-export")
    assert Owner(elsewhere).codes() == []


FORGERIES = [
    (("version",), True, "malformed", "version"),
    (("game",), " trek12", "malformed", "game"),
    (("seed",), "00", "malformed", "seed"),
    (("entries", 0, "access"), [{"type": "hosts", "phone": "x"}], "malformed", "access"),
    (("entries", 1, "seating", 0, "type"), "hosts", "malformed", "seating[0].type"),
    (("entries", 1, "seating", 0, "name"), "A" * 41, "malformed", "name"),
    (("entries", 1, "lines", 0), "a\u202eb", "malformed", "control"),
    (("entries", 1, "events", 0, "name"), "\ud800", "malformed", "broken Unicode"),
    (("entries", 1, "at"), "2026-02-30T00:00:00Z", "malformed", "real date"),
    (("entries", 4, "events", 0, "red"), 2**63, "malformed", "limit"),
    (("entries", 4, "events", 0, "red"), [0] * 501, "malformed", "limit"),
    (("entries", 4, "lines"), ["x" * 4000] * 100, "malformed", "limit"),
    (("entries",), [{}] * 50_000, "malformed", "entries"),
    (("entries", 4, "number"), 9, "inconsistent", "entry 5 is missing"),
    (("entries", 4, "undoes"), [1], "inconsistent", "undoes"),
    (("entries", 4, "setup"), {}, "inconsistent", "set-up"),
    (("entries", 4, "events"), [], "inconsistent", "ends before"),
    (("entries", 4, "events", 0, "type"), "flew", "inconsistent", "not a game of Trek 12"),
    (("entries", 4, "events", 0, "red"), 7, "inconsistent", "cannot be shown"),
    (("entries", 4, "events", 0, "red"), True, "inconsistent", "cannot be shown"),
    (("entries", 1, "seating", 0, "name"), "Cy", "inconsistent", "seated"),
    (("results", 0, "total"), 72, "inconsistent", "other results"),
]


def test_a_forged_file_is_refused_and_nothing_is_stored(elsewhere, file):
    for path, value, kind, cause in FORGERIES:
        answer = import_file(elsewhere, changed(file.json, path, value))
        detail = refused(answer, 422, f"{kind}-export")
        assert cause in detail + answer.json.get("fault", ""), path
        assert not set(detail) & set("`[_"), path
    assert Owner(elsewhere).codes() == []


@pytest.mark.parametrize("limit", ["IMPORT_FOLD_SECONDS", "IMPORT_CHECK_SECONDS"])
def test_a_replay_stops_at_its_limit(elsewhere, file, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, -1)
    refused(import_file(elsewhere, file.data), 429, "import-too-heavy")


def paths(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [found for key, inner in items for found in [(*path, key), *paths(inner, (*path, key))]]


@pytest.mark.parametrize("table", [TABLES[3], TABLES[-1]], ids=label)
def test_whatever_is_accepted_after_random_damage_can_be_shown(server, elsewhere, table):
    rng, owner = random.Random(5), Owner(elsewhere)
    document = export(play_out(seated(server, *table))[0]).json
    places, step = paths(document["entries"], ("entries",)), validator(server, "ReplayView")
    statuses = set()
    for _ in range(40):
        value = rng.choice([None, True, -1, 0, 2, 1.5, 99_999, "", "x", [], {}, [[]], {"total": "x"}])
        answer = import_file(elsewhere, changed(document, rng.choice(places), value))
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            code, last = answer.json["code"], answer.json["version"]
            for entry in (rng.randint(1, last), last):
                step.validate(ok(elsewhere.get(f"/tables/{code}/log/{entry}")))
            validator(server, "Honours").validate(owner.get("/records"))
            ok(owner.delete(code))
        assert owner.codes() == []
    assert statuses == {201, 422}


def test_a_custom_sheet_travels_inside_its_game(server, elsewhere):
    with server.room.database.writing() as connection:
        shelf.put_document(connection, "trek12", "ridge", sound_sheet(ridge(5)) | {"id": "ridge"})
    host, _ = play_out(server.started("trek12", ["Ana"], sheet="ridge"))
    code = ok(import_file(elsewhere, export(host).data), 201)["code"]
    assert shown(Phone(elsewhere, code)) == shown(host.other())
    mountain = Owner(elsewhere).mountain("ridge")
    assert (mountain["name"], mountain["best"]["total"]) == ("Ridge", host.view()["results"][0]["total"])
    assert elsewhere.room.shelf("trek12").documents == {}


@pytest.mark.parametrize("seed", range(4))
def test_a_game_with_corrections_and_changed_seats_is_not_taken_for_a_forgery(server, elsewhere, seed):
    rng, names = random.Random(seed), ["Ana", "Ben", "Cy"] if seed % 2 else ["Ana"]
    host = server.create("parks", tracking="full" if seed % 4 < 2 else "trail")
    for name in names:
        host.join(name)
    view = host.start()
    for step in range(80):
        if view["status"] == "playing":
            decision = view["you"]["decisions"][0]
            host.move(random_move(rng, decision), decision)
        host.try_correct(**random_correction(server.room.table(host.code).state, rng))
        if step == 40:
            ok(host.post("/seats/1/name", {"name": "Anna"}))
            host.request("DELETE", "/seats/2")
        view = host.view()
    host.post("/finish")
    validator(server, "ExportedGame").validate(export(host).json)
    assert "correction" in {entry["kind"] for entry in export(host).json["entries"]}
    code = ok(import_file(elsewhere, export(host).data), 201)["code"]
    assert shown(Phone(elsewhere, code)) == shown(host.other())
