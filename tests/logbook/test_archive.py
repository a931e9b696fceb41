"""The whole logbook as a zip, out and in."""

import io
import json
import re
import zipfile

import pytest

from companion_api import limits
from tests.logbook.evenings import Owner, dated, export, scored, tallied
from tests.openapi import validator
from tests.phones import ok, refused
from tests.trek12.test_custom import ridge


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def counts(response):
    return {outcome: count for outcome, count in ok(response).items() if outcome != "files" and count}


@pytest.fixture
def hosts(server):
    sheet = ok(server.post("/trek12/sheets", ridge(5)), 201)["id"]
    server.started("trek12", ["Still playing"])
    return [scored(server, {"Zoë": 20, "Ben": 11}, sheet=sheet)[0], tallied(server, {"Ana": 27})[0]]


@pytest.fixture
def archive(owner, hosts):
    return owner.request("GET", "/archive").data


def test_a_logbook_goes_there_and_back_with_nothing_doubled(server, elsewhere, owner, hosts, archive):
    mountain, *games = members(archive).values()
    assert games == [export(host).data for host in hosts]
    there = Owner(elsewhere)
    answer = there.send(archive)
    validator(server, "ImportSummary").validate(answer.json)
    assert counts(answer) == {"added": 3}
    assert elsewhere.room.shelf("trek12").documents == server.room.shelf("trek12").documents
    assert there.mountain(json.loads(mountain)["id"])["best"]["name"] == "Zoë"
    assert counts(there.send(archive)) == {"here": 3}

    scored(elsewhere, {"Cy": 50})
    assert counts(owner.send(there.request("GET", "/archive").data)) == {"here": 3, "added": 1}
    assert owner.roster() == there.roster() | {"Still playing": (0, 0)}


def test_a_zip_that_was_made_again_from_a_folder_opens(elsewhere, archive):
    files = {"Carnet été/": b"", "Carnet été/.DS_Store": b"\0", "Carnet été\\Thumbs.db": b"\0"}
    for name, content in members(archive).items():
        files |= {f"Carnet été/{name}": content, f"__MACOSX/Carnet été/._{name}": b"\0\5\26\7"}
    assert counts(Owner(elsewhere).send(zipped(files, zipfile.ZIP_STORED))) == {"added": 3}


def test_a_bad_file_is_named_and_loses_none_of_the_rest(elsewhere, archive):
    sound = members(archive)
    bad = {"cut.json": [*sound.values()][1][:500], "inner.zip": archive, "hill.json": b'{"circles": 3}'}
    data = zipped({"rotten.json": b"0123456789"} | bad | sound, zipfile.ZIP_STORED)
    answer = Owner(elsewhere, "de").send(data.replace(b"0123456789", b"9876543210", 1))
    assert counts(answer) == {"added": 3, "refused": 4}
    causes = ("im Archiv beschädigt", "abgeschnitten", "Zip-Archiv", "dieses Bergs")
    for line, name, cause in zip(answer.json["files"], ["rotten.json", *bad], causes, strict=False):
        assert (line["file"], cause in line["detail"]) == (name, True)


def test_a_mountain_is_not_doubled_or_overwritten(server, owner):
    here = ok(server.post("/trek12/sheets", ridge(5)), 201)["id"]
    files = [ridge(5), ridge(6) | {"id": here}, ok(server.get("/trek12/sheets/dunai")), ridge(7), ridge(7)]
    outcomes = [ok(owner.send(json.dumps(file)))["files"][0]["outcome"] for file in files]
    assert outcomes == ["here", "here", "here", "added", "here"]
    assert [len(it["circles"]) for it in server.room.shelf("trek12").documents.values()] == [5, 7]


def test_later_games_in_a_zip_are_replaced_only_on_request(elsewhere, owner, hosts, archive):
    there = Owner(elsewhere)
    ok(there.send(archive))
    dated(hosts[1], "2024-05-01")
    later = owner.request("GET", "/archive").data
    assert counts(there.send(later)) == {"here": 2, "later": 1}
    assert counts(there.send(later, "/replacements")) == {"here": 2, "replaced": 1}
    assert [game["date"] for game in there.get("/games")["games"]] == [None, "2024-05-01"]


def test_a_zip_that_is_broken_or_over_a_limit_is_refused_whole(elsewhere, archive, monkeypatch):
    there = Owner(elsewhere)
    assert "cut off" in refused(there.send(archive[:-30]), 422, "unreadable-zip")
    assert "no files" in refused(there.send(zipped({})), 422, "not-an-export")
    unpacked = sum(map(len, members(archive).values()))
    for limit, most in (("ZIP_FILES", 2), ("ZIP_UNPACKED_BYTES", unpacked - 1)):
        with monkeypatch.context() as patch:
            patch.setattr(limits, limit, most)
            refused(there.send(archive), 422, "zip-too-large")
    assert there.codes() == []


def test_a_file_that_would_unpack_past_the_limit_is_not_unpacked(owner, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_BYTES", 100_000)
    large = {"large.json": b" " * 100_001}
    honest, other_method = zipped(large), zipped({"small.json": b"{}"}, zipfile.ZIP_BZIP2)
    lying = honest.replace((100_001).to_bytes(4, "little"), (10).to_bytes(4, "little"))
    for data, cause in ((honest, "over the limit"), (lying, "damaged"), (other_method, "unusual")):
        assert cause in ok(owner.send(data))["files"][0]["detail"]


def test_a_logbook_too_long_for_one_import_comes_in_parts(server, elsewhere, owner, hosts, monkeypatch):
    monkeypatch.setattr(limits, "ZIP_FILES", 4)
    first = owner.request("GET", "/archive")
    link = re.fullmatch(r'<(.+)>; rel="next"', first.headers["Link"])[1]
    second = server.get(link.removeprefix("/api/v1"), token=server.owner_token)
    assert "Link" not in second.headers
    assert [counts(Owner(elsewhere).send(it.data)) for it in (first, second)] == [{"added": 2}, {"added": 1}]


def test_an_unreadable_table_is_named_and_the_rest_are_exported(server, owner, hosts):
    with server.room.database.writing() as connection:
        connection.execute("UPDATE entries SET body = '{' WHERE code = ?", [hosts[0].code])
    server.restart()
    _, note, game = members(owner.request("GET", "/archive").data).values()
    assert (hosts[0].code.encode() in note, game) == (True, export(hosts[1]).data)


def test_a_repeat_with_its_key_gets_the_first_summary(elsewhere, hosts, archive):
    there = Owner(elsewhere)
    assert ok(there.send(export(hosts[0]).data, key="k")) == ok(there.send(export(hosts[0]).data, key="k"))
    refused(there.send(archive, key="k"), 422, "key-reused")
    assert len(there.codes()) == 1
