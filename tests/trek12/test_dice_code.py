import random

import pytest

from tests.any_game import play_on
from tests.phones import ok, refused

# From `printf 'everest:1' | sha256sum` and so on, taken modulo 36.
EVEREST = [[2, 1], [5, 5], [4, 6]]
ETE = [[4, 4], [5, 1], [4, 2]]
AGAIN = {"options": {"dice_code": "everest"}}


def first_rolls(server, code, **options):
    (host,) = server.started("trek12", [], dice_code=code, **options)
    return [host.move() for _ in range(3)][-1]["state"]["rolls"]


@pytest.mark.parametrize(
    ("code", "rolls"),
    [("everest", EVEREST), ("  EveRest\u00a0", EVEREST), ("été", ETE), ("E\u0301TE\u0301", ETE)],
)
def test_a_code_gives_its_own_dice_however_it_is_typed(server, code, rolls):
    assert first_rolls(server, code) == rolls
    assert first_rolls(server, code, sheet="kagkot", linking="one") == rolls


def test_the_count_goes_on_through_an_expedition(server):
    phones = server.started("trek12", ["Ana"], dice_code="everest", mode="expedition")
    rng = random.Random(1)
    while (state := phones[0].view()["state"])["expedition"]["ascent"] == 1 or not state["rolls"]:
        play_on(rng, phones, 1)
    assert state["rolls"] == [[0, 5]]


@pytest.mark.parametrize("options", [{"dice_code": ""}, {"dice_code": "  "}])
def test_an_empty_code_is_refused(server, options):
    answer = server.post("/tables", {"game": "trek12", "options": options})
    assert "dice_code" in refused(answer, 422, "invalid-request")


def test_a_code_with_real_dice_is_refused(server):
    answer = server.post("/tables", {"game": "trek12", "options": {"dice_code": "a", "dice": "table"}})
    assert "real dice" in refused(answer, 422, "code-with-real-dice")


def test_such_a_game_is_marked_and_sets_no_best(server):
    phones = server.started("trek12", ["Ana"], dice_code="everest")
    play_on(random.Random(1), phones)
    assert phones[0].view()["results"][0]["marks"] == ["known_dice"]
    boards = ok(server.get("/logbook/records", token=server.owner_token))["boards"]
    assert [(it["best"], it["record"]) for it in boards] == [(None, None)] * 3


def test_play_again_repeats_the_dice_only_when_asked(server):
    for body, code in ((None, None), ({"options": {"sheet": "kagkot"}}, None), (AGAIN, "everest")):
        (host,) = server.started("trek12", [], dice_code="everest", rival="easy")
        ok(host.post("/finish"))
        options = ok(host.post("/again", body))["state"]["options"]
        assert (options["dice_code"], options["rival"]) == (code, "easy")


def test_a_link_becomes_a_qr_code_unless_it_is_too_long(server):
    rows = ok(server.post("/trek12/qr-codes", {"text": "été"}))["rows"]
    # The smallest code is 21 squares wide, and begins with a finder inside its margin of 4.
    assert {len(row) for row in rows} == {len(rows)} == {29}
    assert rows[4].startswith("000011111110")
    assert "bytes" in refused(server.post("/trek12/qr-codes", {"text": "é" * 501}), 422, "invalid-request")
