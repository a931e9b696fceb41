"""Phones that act at the same instant, as threads against the real process."""

import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.phones import ok


def at_once(calls):
    ready = threading.Barrier(len(calls))

    def call(each):
        ready.wait()
        return each()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(call, calls))


def first_choice(phone, **extra):
    [decision] = phone.decisions()
    return partial(phone.try_move, decision["choices"][0]["move"], decision, **extra)


def test_no_answer_vanishes_or_is_refused_as_stale(shared_process):
    host, *players = shared_process.started("trek12", [f"Player {number}" for number in range(8)])
    host.move()
    for _ in range(4):
        versions = [ok(answer)["version"] for answer in at_once([*map(first_choice, [host, *players])])]
        assert len(set(versions)) == 9
    state = host.view()["state"]
    assert (len(state["rolls"]), state["written"]) == (5, [4] * 8)


def test_everyone_tapping_roll_makes_one_roll(shared_process):
    phones = shared_process.started("trek12", ["Ana", "Ben", "Cy"], roller="anyone")
    answers = at_once([*map(first_choice, phones)] * 2)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
    assert len(phones[0].view()["state"]["rolls"]) == 1


def test_a_double_tap_with_a_key_makes_one_roll_and_both_taps_succeed(shared_process):
    (host,) = shared_process.started("trek12", [])
    answers = at_once([first_choice(host, key="tap")] * 4)
    assert [ok(answer) for answer in answers] == [host.view()] * 4
    assert len(host.view()["state"]["rolls"]) == 1


def test_a_double_tap_on_undo_takes_back_one_move(shared_process):
    (host,) = shared_process.started("trek12", [])
    host.move()
    answers = at_once([partial(host.post, "/undo", {"entry": host.move()["version"]})] * 2)
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(host.view()["state"]["rolls"]) == 1


def test_phones_that_scan_together_each_get_their_own_seat(shared_process):
    host = shared_process.create("trek12")
    names = [f"Player {number}" for number in range(8)]
    answers = at_once([partial(host.other().post, "/seats", {"name": name}) for name in names])
    given = {ok(answer, 201)["seat"]: name for answer, name in zip(answers, names, strict=True)}
    assert given == {seat["seat"]: seat["name"] for seat in host.view()["seats"]}
    assert len(given) == 8
