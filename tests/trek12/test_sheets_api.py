import pytest

from companion_api import limits
from tests.openapi import validator
from tests.phones import ok, refused
from tests.trek12.checker.sheets import row_file

KEY = "a-key-of-16-or-more"


def add(server, body=None, **extra):
    return server.post("/trek12/sheets", body or row_file(3), **extra)


def change(server, method, sheet_id, token, body=None, **extra):
    return server.request(method, f"/trek12/sheets/{sheet_id}", body, token=token, **extra)


def names(server):
    return [sheet["name"] for sheet in ok(server.get("/trek12/sheets"))["sheets"]]


def test_anyone_adds_a_sheet_and_it_is_listed_after_the_boxs_without_its_token(server):
    added = ok(add(server), 201)
    validator(server, "SheetWithToken").validate(added)
    server.restart()
    assert names(server) == ["Dunai", "Kagkot", "Dhaulagiri", "Ridge"]
    for path in ("/trek12/sheets", f"/trek12/sheets/{added['id']}"):
        assert added["token"] not in server.get(path).text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_download_uploads_again_unchanged_however_it_was_saved(server, encoding, newline):
    custom = ok(add(server, row_file(4, "Chö Oyu 山")), 201)["id"]
    for sheet_id in ("dunai", "kagkot", "dhaulagiri", custom):
        file = server.get(f"/trek12/sheets/{sheet_id}")
        saved = file.text.replace("\n", newline).encode(encoding)
        again = ok(server.post("/trek12/sheets", data=saved), 201)
        assert again["id"] != sheet_id
        assert ok(server.get(f"/trek12/sheets/{again['id']}")) == file.json | {"id": again["id"]}


def test_a_name_stays_text_in_the_files_header(server):
    added = ok(add(server, row_file(2, '"; x=../<b>K2')), 201)
    header = server.get(f"/trek12/sheets/{added['id']}").headers["Content-Disposition"]
    assert header == 'attachment; filename="trek12-x-b-k2.json"'


def test_an_unplayable_sheet_is_refused_with_the_cause_and_its_circles(server):
    assert "only 20 boxes" in refused(add(server, row_file(21)), 422, "too-many-circles")
    split = row_file(3)
    split["circles"][1]["touches"], split["circles"][2]["touches"] = [1], []
    answer = add(server, split)
    assert "circle 3 cannot be reached" in refused(answer, 422, "not-connected")
    assert answer.json["circles"] == [3]
    spread = row_file(2)
    spread["circles"][1]["x"] = 90
    assert "in diameters" in refused(add(server, spread), 422, "sheet-too-wide")
    assert "summit" in refused(add(server, row_file(2) | {"summit": "65"}), 422, "invalid-request")
    assert len(names(server)) == 3


@pytest.mark.parametrize(("method", "body"), [("PUT", row_file(4, "Longer")), ("DELETE", None)])
def test_a_change_needs_the_sheets_own_token_or_the_owners(server, method, body):
    one, other = ok(add(server), 201), ok(add(server), 201)
    refused(change(server, method, one["id"], None, body), 401, "token-needed")
    refused(change(server, method, one["id"], other["token"], body), 403, "not-your-sheet")
    refused(change(server, method, "dunai", server.owner_token, body), 403, "box-sheet")
    refused(change(server, method, "nowhere", server.owner_token, body), 404, "unknown-sheet")
    assert names(server)[3:] == ["Ridge", "Ridge"]
    ok(change(server, method, one["id"], one["token"], body))
    ok(change(server, method, other["id"], server.owner_token, body))
    assert names(server)[3:] == (["Longer", "Longer"] if body else [])


def test_a_refused_replacement_leaves_the_sheet_and_a_deleted_one_stays_deleted(server):
    added = ok(add(server), 201)
    sheet_id, token = added["id"], added.pop("token")
    refused(change(server, "PUT", sheet_id, token, row_file(1)), 422, "too-few-circles")
    assert ok(server.get(f"/trek12/sheets/{sheet_id}")) == added
    for _ in range(2):
        assert ok(change(server, "DELETE", sheet_id, token, key="once")) == {"id": sheet_id}
    refused(change(server, "PUT", sheet_id, token, row_file(2)), 404, "unknown-sheet")
    refused(server.get(f"/trek12/sheets/{sheet_id}"), 404, "unknown-sheet")


def test_a_repeated_upload_adds_one_sheet_and_gives_the_same_token(server):
    first = ok(add(server, key=KEY), 201)
    server.restart()
    assert ok(add(server, key=KEY), 201) == first
    refused(add(server, row_file(5), key=KEY, token="another"), 422, "key-reused")
    refused(add(server, key="short"), 422, "key-too-short")
    assert len(names(server)) == 4


def test_the_shelf_has_a_limit_that_does_not_stop_a_replacement(server, monkeypatch):
    monkeypatch.setattr(limits, "SHELF_DOCUMENTS", 1)
    added = ok(add(server), 201)
    assert "Delete one" in refused(add(server), 429, "too-many-sheets")
    ok(change(server, "PUT", added["id"], added["token"], row_file(5)))


def test_changing_a_sheet_never_changes_a_game(server):
    added = ok(add(server), 201)
    host, ana = server.started("trek12", ["Ana"], sheet=added["id"])
    ok(change(server, "PUT", added["id"], added["token"], row_file(9, "Longer")))
    server.restart()
    for _ in range(3):
        host.move()
        view = ana.move()
    assert (view["status"], view["state"]["sheet"]["name"]) == ("finished", "Ridge")
