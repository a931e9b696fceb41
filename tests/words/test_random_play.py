"""Random play of every mode speaks from the catalogues alone, and is the same game in any language."""

import random
from dataclasses import replace

import pytest

from companion_api.api.app import create_app
from companion_api.api.games import GAMES
from companion_api.words import languages
from tests import phones as phones_module
from tests.any_game import TABLES, label, open_decisions, random_move, seated
from tests.luck import seed_secrets
from tests.phones import Server, ok
from tests.processes import ROOT
from tests.words.catalogues import PSEUDO, product_with_pseudo_language, untranslated

PLAYERS = [f"Player {number}" for number in range(1, 6)]
# Fields that are no text for a player, or are in English on purpose.
NOT_WORDED = {"id", "code", "join_url", "at", "english_name", "pattern", "materials_tag"}


def leaves(value, key=""):
    if isinstance(value, dict):
        return [leaf for name, item in value.items() for leaf in leaves(item, name)]
    if isinstance(value, list):
        return [leaf for item in value for leaf in leaves(item, key)]
    return [(key, value)]


def is_id(text):
    return text == text.lower() and " " not in text and text.isascii()


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    return product_with_pseudo_language(tmp_path_factory.mktemp("product"))


@pytest.fixture
def play(product, tmp_path, monkeypatch):
    """Gives every answer of a seeded game, played in one language."""
    monkeypatch.setattr(languages, "COMMON", product / "data/words")
    games = [replace(it, words=product / it.words.relative_to(ROOT)) for it in GAMES.values()]
    monkeypatch.setattr(phones_module, "create_app", lambda *given: create_app(*given, games=games))

    def played(table, tag):
        seed_secrets(label(table), monkeypatch.setattr)
        server = Server(tmp_path / tag)
        server.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = tag
        rng, phones, answers = random.Random(label(table)), seated(server, *table), []
        while waiting := open_decisions(phones):
            phone, decision = rng.choice(waiting)
            answers += [decision, phone.move(random_move(rng, decision), decision)]
        answers += [ok(phones[0].request("GET", path)) for path in ("/log", "/materials")]
        answers += [ok(server.get(f"/logbook/{it}", token=server.owner_token)) for it in ("games", "records")]
        server.close()
        return [leaf for leaf in leaves(answers) if not leaf[0].endswith("at")]

    return played


@pytest.mark.parametrize("table", TABLES, ids=label)
def test_all_is_translated_and_only_the_words_differ(play, table):
    pseudo = play(table, PSEUDO)
    worded = {it for it in pseudo if isinstance(it[1], str) and it[0] not in NOT_WORDED and not is_id(it[1])}
    assert len(worded) > 10
    assert {(key, text) for key, text in worded if untranslated(text, PLAYERS)} == set()

    sentences = {it for it in worded if not it[1].isascii() or it[0] == "board"}  # a list of names
    for tag in ("en", "fr", "de"):
        others = play(table, tag)
        assert [key for key, _ in others] == [key for key, _ in pseudo]
        assert [
            (one, other)
            for one, other in zip(pseudo, others, strict=True)
            if one != other and one not in sentences
        ] == []
