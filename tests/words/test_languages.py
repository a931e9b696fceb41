"""Which language a reader gets, and what a catalogue can do."""

import json

import pytest

from companion_api.message import Message, revived
from companion_api.tables.encoding import stored
from companion_api.words.languages import Languages
from tests.phones import ok

JOINED = {"en": "Ana joined", "fr": "Ana a rejoint la table", "de": "Ana ist dabei"}


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        *[(None, "en"), ("", "en"), ("*", "en"), ("es, it;q=0.5", "en"), (";;,=", "en")],
        *[("fr", "fr"), ("DE-at", "de"), ("fr-CA, en;q=0.5", "fr"), ("es, de;q=0.2, fr;q=0.1", "de")],
        *[("en;q=0.5, de", "de"), ("fr;q=0, de;q=0.1", "de")],
    ],
)
def test_accept_language_picks_the_words_and_the_answer_names_them(server, header, tag):
    phone = server.create("parks").join("Ana")
    headers = {} if header is None else {"Accept-Language": header}
    answer, refusal = phone.request("GET", headers=headers), server.get("/tables/NOSUCH", headers=headers)
    assert ok(answer)["latest"] == [JOINED[tag]]
    for response in (answer, refusal):
        assert response.headers["Content-Language"] == tag
        assert "Accept-Language" in response.headers["Vary"]
    assert refusal.json["type"] == "/problems/unknown-table"
    assert ("No table" in refusal.json["detail"]) == (tag == "en")


def test_a_name_that_looks_like_a_placeholder_stays_a_name(server):
    phone = server.create("parks").join("{ $name } {0}")
    assert phone.view()["latest"] == ["{ $name } {0} joined"]


@pytest.fixture
def spoken(tmp_path):
    catalogues = {
        "en": "rook = rook\nonly-english = Only { $count } here.\nmoved = { $pieces }",
        "de": "\ufeffrook = Turm\r\n    .object = den Turm\r\nqueen = Dame\r\n"
        'moved = Zieh { LIST($pieces, style: "or", form: "object") }.\r\n'
        "told = { SENTENCES($lines) } { $names }",
    }
    for tag, text in catalogues.items():
        (tmp_path / tag).mkdir()
        (tmp_path / tag / "language.json").write_text(json.dumps({"name": tag, "locale": tag}))
        (tmp_path / tag / "chess.ftl").write_bytes(text.encode())
    return Languages((tmp_path,))


def test_a_catalogue_chooses_forms_and_lists_however_its_file_was_saved(spoken):
    german = spoken.all["de"]
    assert (
        german.text(Message("moved", pieces=[Message("rook"), Message("queen")]))
        == "Zieh den Turm oder Dame."
    )
    assert (
        german.text(Message("told", lines=["Eins.", "Zwei."], names=["A", "B", 3]))
        == "Eins. Zwei. A, B und 3"
    )


def test_a_gap_is_read_in_english_and_a_stored_sentence_as_it_is(spoken):
    german = spoken.all["de"]
    assert german.text(Message("only-english", count=1200)) == "Only 1,200 here."
    assert german.text("Ana wrote 4") == "Ana wrote 4"


def test_a_message_is_stored_as_its_id_and_values():
    message = Message("moved", pieces=[Message("rook")], count=2)
    kept = json.loads(stored(message))
    assert kept == {"id": "moved", "values": {"pieces": [{"id": "rook", "values": {}}], "count": 2}}
    assert revived(kept) == message
