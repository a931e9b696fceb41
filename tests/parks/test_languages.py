"""Whatever the rules give can be said in every language, and format 1's JSON is kept."""

import gzip
import json
import random
from dataclasses import is_dataclass, replace
from pathlib import Path

import pytest

from benchmarks.parks_games import pick
from benchmarks.parks_table import GAME, ParksTable
from companion_api.games.contract import Refusal, Start
from companion_api.games.parks import events
from companion_api.games.parks.cards.catalogue import catalogue
from companion_api.games.shapes import read_tagged, written
from companion_api.message import Message
from companion_api.tables.encoding import stored
from tests.any_game import TABLES, label
from tests.parks.scenes import CARDS, END, Scene
from tests.parks.test_random_play import random_correction
from tests.phones import ok
from tests.sentences import LANGUAGES, said

MODES = [table for table in TABLES if table[0] == "parks"]
FORMAT_1 = sorted((Path(__file__).parents[1] / "released/format-1/exports").glob("parks-*"))


def messages_in(value):
    if isinstance(value, Message):
        yield value
    elif is_dataclass(value):
        yield from messages_in(written(value))
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from messages_in(item)


def assert_sayable(value):
    for message in messages_in(value):
        for language in LANGUAGES.all.values():
            assert language.sentence(message)


def meddle(table, rng, earlier_moves):
    """Tries a correction, or a move that was legal before. Gives what the player is told."""
    try:
        if rng.random() < 0.5:
            table.correct(random_correction(table.state, rng))
        else:
            table.answer(rng.choice(earlier_moves))
    except Refusal as refusal:
        return [refusal.detail]
    return table.lines


@pytest.mark.parametrize("mode", MODES, ids=label)
def test_random_play_can_be_said_in_every_language_with_no_label_twice(mode):
    _, options, seats = mode
    rng, table, earlier_moves = random.Random(7), ParksTable(len(seats), 7, **options), []
    table.send(Start())
    while GAME.status(table.state) != "finished":
        decision = table.decision()
        labels = [choice.label for choice in decision.choices]
        earlier_moves.append(move := pick(decision, rng))
        if rng.random() < 0.3:
            lines = meddle(table, rng, earlier_moves)
        else:
            table.answer(move)
            lines = table.lines
        assert all(isinstance(line, Message) for line in [decision.prompt, *labels, *lines])
        assert_sayable([decision, lines, GAME.shared(table.state), GAME.own(table.state, 1)])
        for tag in LANGUAGES.all:
            assert len(set(said(labels, tag))) == len(labels)
    assert_sayable([GAME.results(table.state), GAME.materials(table.state)])


@pytest.mark.parametrize("tag", ["fr", "de"])
def test_a_translated_card_or_site_keeps_its_english_name(server, tag):
    english, other = (ok(server.get("/parks/cards", headers={"Accept-Language": it})) for it in ("en", tag))
    assert other["parks"] == english["parks"]
    for deck in ("seasons", "gear", "years"):
        assert [card["english_name"] for card in other[deck]] == [card["name"] for card in english[deck]]
        assert other[deck][0]["name"] != english[deck][0]["name"]
    assert {key: it["english_name"] for key, it in other["sites"].items()} == {
        key: it["name"] for key, it in english["sites"].items()
    }
    assert [f"Season of {it['short_name']}" for it in english["seasons"]] == [
        it["name"] for it in english["seasons"]
    ]


def test_a_card_that_the_box_lacks_keeps_its_own_name():
    cards = CARDS.with_gear(replace(CARDS.gear["tent"], name="Hammock"))
    assert said(catalogue(cards), "de")["gear"][-1]["name"] == "Hammock"


def test_a_gear_choice_gives_its_price_after_discounts():
    choices = Scene(season="wind").give(sun=3).hike(END).decision().choices
    prices = {choice.move.gear: choice.price for choice in choices if choice.move.tag == "buy_gear"}
    assert (prices["tent"], prices["flashlight"]) == (1, 0)


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.name)
def test_an_event_of_format_1_is_written_as_it_was_read(path):
    entries = json.loads(gzip.decompress(path.read_bytes()))["entries"]
    logged = [event for entry in entries for event in entry.get("events", [])]
    assert logged
    assert json.loads(stored([read_tagged(GAME.events, event) for event in logged])) == logged


def test_a_step_that_format_1_stored_in_english_is_asked_in_the_reader_s_language():
    scene = Scene(1, season="rain")
    about = {"name": "the left Park", "certain": False, "keep": False}
    scene.state = GAME.fold(scene.state, events.Agenda((("park_token", 1, about),)), scene.last)
    assert said(scene.decision().prompt, "de") == "Liegt ein Wassermarker auf dem linken Park?"


def test_a_message_in_a_stored_step_is_read_back_as_a_message():
    agenda = events.Agenda((("park_token", 1, {"name": Message("parks-slot-park-left")}),))
    assert read_tagged(GAME.events, json.loads(stored(agenda))) == agenda
