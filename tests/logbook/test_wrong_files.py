"""Files that are not what they were offered as, and files that a tool has rewritten."""

import json
import re

import pytest

from companion_api import limits
from companion_api.storage.database import FILE_NAME
from tests.logbook.evenings import changed, export, import_file, scored, speaking, tallied
from tests.phones import ok, refused
from tests.processes import ROOT
from tests.trek12.test_custom import ridge


def with_fractions(text):
    return json.dumps(json.loads(text, parse_int=float)).encode()


@pytest.mark.parametrize("game", [scored, tallied])
def test_an_export_opens_with_every_whole_number_written_as_a_fraction(server, elsewhere, game):
    host, *_ = game(server, {"Ana": 30, "Ben": 21})
    rewritten = with_fractions(export(host).text)
    assert b'"version": 2.0' in rewritten
    assert repr(ok(import_file(elsewhere, rewritten), 201)["results"]) == repr(host.view()["results"])


def test_so_does_a_mountain(server):
    ok(server.post("/trek12/sheets", data=with_fractions(json.dumps(ridge(5)))), 201)


def test_each_is_refused_with_its_true_cause_in_plain_words(server, owner):
    host, _ = scored(server, {"Zoë": 60})
    whole = export(host).data
    causes = [
        (b"", "empty"),
        (server.get("/trek12/sheets/dunai").data, "a mountain’s file"),
        (export(host, "bgstats").data, "for Board Game Stats"),
        (export(host, "csv").data, "a spreadsheet"),
        (owner.request("GET", "/archive").data, "a zip"),
        ((server.data / FILE_NAME).read_bytes(), "a database"),
        *((it, "not a game") for it in (b'{"drawing": 1}', b"<html>", b"\x89PNG\r\n\x1a\n")),
        *(
            (whole[:end], "cut off")
            for end in (1, 15, -2, whole.index("ë".encode()) + 1, whole.index(b"ull,"))
        ),
        (whole.decode().encode("utf-16")[:301], "cut off"),
        (whole.decode().encode("cp1252", "replace"), "letters"),
        (whole.replace(b'"results":[', b'"results":[,'), "damaged at line 2"),
        (b"// Tuesday\n" + whole, "damaged at line 1"),
        (whole + whole, "damaged at line"),
        (changed(json.loads(whole), ("entries", 1, "weather"), "fair"), "a newer one"),
    ]
    for file, cause in causes:
        answers = [import_file(server, file, headers=speaking(it)) for it in ("en", "fr", "de")]
        details = [answer.json["detail"] for answer in answers]
        assert (cause in details[0], len(set(details))) == (True, 3), details
        assert not re.search(r"[`_\[]|JSON|drawing|weather", "".join(details)), details


def test_a_game_or_other_json_offered_as_a_mountain(server):
    host, _ = scored(server, {"Ana": 60})
    for form, cause in (("json", "a game’s export"), ("bgstats", "not a mountain")):
        answer = server.post("/trek12/sheets", data=export(host, form).data)
        assert cause in refused(answer, 422, "invalid-request")
        assert len(answer.json["errors"]) == 1


def test_the_limits_hold_the_export_of_a_full_log(server):
    """An entry of the log is a line of the file, so one long entry gives the size of a log full of them."""
    host, _ = tallied(server, {"Ana": 27})
    parks = [park["id"] for park in ok(server.get("/parks/cards"))["parks"][:14]]
    host.correct(type="tally", seat=1, parks=parks, photos=5, year="woods")
    *_, entry, _ = export(host).data.splitlines(keepends=True)
    assert len(entry) > 1200
    for size, limit in (
        (len(entry), limits.IMPORT_BYTES),
        (entry.count(b"[") + entry.count(b"{"), limits.JSON_CONTAINERS),
        (entry.count(b","), limits.JSON_VALUES),
    ):
        assert 1.5 * size * limits.LOG_ENTRIES < limit
    assert min(limits.IMPORT_BYTES_HELD, limits.ZIP_UNPACKED_BYTES // 2) >= limits.IMPORT_BYTES

    nginx = dict(re.findall(r"(\w+) (\d+)[ms];", (ROOT / "docs/hosting.md").read_text("utf-8")))
    assert int(nginx["client_max_body_size"]) << 20 >= limits.IMPORT_BYTES
    assert int(nginx["proxy_read_timeout"]) > limits.IMPORT_FOLD_SECONDS + limits.IMPORT_CHECK_SECONDS
