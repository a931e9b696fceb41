"""An export's English sentences, and the messages beside them."""

import pytest

from tests.logbook.evenings import Owner, changed, export, import_file, resealed, speaking, tallied
from tests.openapi import validator
from tests.phones import Phone, ok, refused

JOINED = ("entries", 1, "messages", "lines", 0)


@pytest.fixture
def host(server):
    return tallied(server, {"Ana": 27})[0]


def lines(phone, language):
    log = ok(phone.other().request("GET", "/log", headers=speaking(language)))
    return [line for entry in log["entries"] for line in entry["lines"]]


def imported(server, document):
    return Phone(server, ok(import_file(server, document), 201)["code"], server.owner_token)


@pytest.mark.parametrize("form", ["json", "csv", "bgstats"])
def test_an_export_is_the_same_in_every_language(host, form):
    files = [host.request("GET", f"/export?format={form}", headers=speaking(it)) for it in ("en", "fr", "de")]
    assert {(it.status_code, it.data, it.headers["Content-Language"]) for it in files} == {
        (200, files[0].data, "en")
    }


def test_english_stands_beside_each_message(server, host):
    document = export(host).json
    joined, rating = document["entries"][1], document["results"][0]["rating"]
    assert (document["version"], joined["lines"]) == (2, ["Ana joined"])
    assert joined["messages"] == {"lines": [{"id": "log-joined", "values": {"name": "Ana"}}]}
    assert (rating["name"], rating["messages"]["name"]["id"]) == (
        "Seasoned Backpacker",
        "parks-rating-backpacker",
    )
    described = validator(server, "ExportedGame")
    described.validate(document)
    assert not described.is_valid(changed(document, ("entries", 1, "events", 0, "type"), "flew"))


def test_an_imported_game_reads_in_french(elsewhere, host):
    copy = imported(elsewhere, export(host).json)
    assert lines(copy, "fr") == lines(host, "fr") != lines(host, "en")
    assert Owner(elsewhere, "fr").get("/records")["ratings"][0]["rating"] == "As du sac à dos"


def test_other_words_or_fields_never_refuse_a_file(elsewhere, host):
    document = export(host).json
    fewer = {key: it for key, it in document["results"][0].items() if key != "photos"}
    explained = document["results"][0] | {"tie_break": "Alone", "messages": {"tie_break": {"id": "later"}}}
    for path, value, line in [
        (("entries", 1, "lines", 0), "Ana sat down", "Ana a rejoint la table"),
        ((*JOINED, "id"), "log-from-a-later-release", "Ana joined"),
        (("entries", 1, "events", 0, "weather"), "fair", "Ana a rejoint la table"),
        (("results", 0, "rating", "name"), "Old Hand", "Ana a rejoint la table"),
        (("results", 0, "badges"), 3, "Ana a rejoint la table"),
        (("results", 0, "ended"), {"at": 2**40, "laps": [0] * 501}, "Ana a rejoint la table"),
        (("results", 0), explained, "Ana a rejoint la table"),
        (("results", 0), fewer, "Ana a rejoint la table"),
    ]:
        copy = imported(elsewhere, changed(document, path, value))
        assert lines(copy, "fr")[1] == line, path
        ok(Owner(elsewhere).delete(copy.code))


def test_a_changed_number_or_id_does(elsewhere, host):
    document = export(host).json
    for part, value in (
        ("photos", 3),
        ("rank", 2),
        ("year_card", "gear"),
        ("rating", None),
        ("extra", False),
    ):
        answer = import_file(elsewhere, changed(document, ("results", 0, part), value))
        assert "other results" in refused(answer, 422, "inconsistent-export"), part


def test_a_forged_message_is_refused_or_can_be_read_in_every_language(elsewhere, host):
    document, statuses = export(host).json, set()
    names = [None, 1.5, True, {}, {"a": 1}, [[]], [None], [1.5], {"id": "log-joined", "values": {}}, "{ $x }"]
    messages = [{"id": "log-joined", "values": {"name": it}} for it in names]
    messages += [{"id": it, "values": it} for it in (None, 7, [], {}, "log-joined")] + [None, 7, "x", [], {}]
    messages.append({"id": "trek12-logbook-mountains", "values": {"names": 7}})
    forged = [changed(document, JOINED, it) for it in messages]
    sound = document["entries"][1]["messages"]["lines"]
    for beside in (
        [],
        "x",
        {"lines": 7},
        {"lines": sound * 2},
        {"lines": sound, "at": sound[0]},
        {"kind": sound[0]},
    ):
        forged.append(changed(document, ("entries", len(document["entries"]) - 1, "messages"), beside))
    for beside in (7, {"name": sound[0]}, {"type": sound[0]}):
        forged.append(changed(document, ("entries", 1, "events", 0, "messages"), beside))
    for each in forged:
        answer = import_file(elsewhere, each)
        statuses.add(answer.status_code)
        if answer.status_code == 201:
            copy = Phone(elsewhere, answer.json["code"], elsewhere.owner_token)
            assert {type(line) for it in ("en", "fr", "de") for line in lines(copy, it)} == {str}
            export(copy)
            ok(Owner(elsewhere).delete(copy.code))
    assert statuses == {201, 422}


def test_a_misshapen_file_is_refused_in_the_readers_words(elsewhere, host):
    answer = import_file(elsewhere, resealed(export(host).json | {"entries": 7}), headers=speaking("de"))
    detail = refused(answer, 422, "malformed-export")
    assert "Exportiere die Partie noch einmal" in detail
    assert ("entries" in detail, answer.json["fault"]) == (False, "entries: Must be a list")
