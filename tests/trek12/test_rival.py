import csv
import json
import random
from concurrent.futures import ThreadPoolExecutor

from companion_api.api.app import services
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.storage.database import StorageTrouble
from tests.any_game import play_on, random_move
from tests.phones import Phone, Server, ok


def rival_entries(phone):
    return [it for it in ok(phone.request("GET", "/log"))["entries"] if it["kind"] == "rival"]


def write(phone):
    return phone.move(random_move(random.Random(1), phone.decisions()[0]))


def roll(host, yellow, red):
    return host.move({"type": "roll", "yellow": yellow, "red": red}, host.decisions()[-1])


def coach(view):
    (result,) = [it for it in view["results"] if it.get("rival")]
    return result


def test_a_roll_is_acknowledged_before_the_rival_answers_it(server):
    host, _ = server.started("trek12", ["Ana"], rival="best")
    server.deferring = True
    rolled = host.move()
    assert rival_entries(host) == []
    server.do_deferred()
    assert [it["lines"] for it in rival_entries(host)] == [["Coach answered roll 1"]]
    assert host.view()["latest"] == rolled["latest"]


def test_a_phone_sees_the_rival_only_as_far_as_all_its_seats_have_answered(server):
    host, ana = server.started("trek12", ["Ana"], rival="good")
    pair = host.other().join("Ben").join("Cy")
    host.move()
    host.move()
    write(ana)
    write(pair)
    assert len(rival_entries(host)) == 2
    assert [len(it.view()["you"]["rival"]["turns"]) for it in (ana, pair, host)] == [1, 0, 0]
    public = json.dumps([host.other().view(), ok(host.other().request("GET", "/log"))])
    assert "circle" not in public
    ana.undo()
    assert ana.view()["you"]["rival"]["turns"] == []


def test_unanswered_rolls_are_made_up_once_each_after_a_restart_by_two_workers(server):
    host, _ = server.started("trek12", ["Ana"], rival="best")
    server.deferring = True
    for _ in range(6):
        host.move()
    server.restart()
    other = Server(server.data)
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda it: list(services(it.app).rivals.turns(host.code)), (server, other)))
    other.close()
    assert [it["lines"] for it in rival_entries(host)] == [[f"Coach answered roll {n}"] for n in range(1, 7)]


def test_a_look_at_the_table_makes_up_what_a_restart_left(server):
    host, _ = server.started("trek12", ["Ana"], rival="easy")
    server.deferring = True
    host.move()
    server.restart()
    assert rival_entries(host) == []
    host.view()
    assert len(rival_entries(host)) == 1


def test_the_end_of_an_ascent_waits_for_the_rival(server):
    phones = server.started("trek12", ["Ana"], rival="best")
    server.deferring = True
    play_on(random.Random(1), phones)
    view = phones[1].view()
    assert (view["status"], coach(view)["seat"], coach(view)["name"]) == ("finished", None, "Coach")
    assert (coach(view)["rank"], len(rival_entries(phones[0]))) == (1, 19)
    # Its sheet is one that these rolls can give.
    drawing = coach(view)["drawing"]
    sheet = {"sheet": "dunai", "rolls": view["state"]["rolls"]} | {
        it: drawing[it] for it in ("numbers", "links")
    }
    checked = ok(server.post("/trek12/scores", sheet))
    assert (checked["valid"], checked["score"]["total"]) == (True, coach(view)["total"])


def test_the_rival_never_blocks_an_undo_and_follows_a_corrected_roll(server):
    host, ana = server.started("trek12", ["Ana"], rival="best", dice="table")
    roll(host, 0, 1)
    host.undo()
    roll(host, 5, 6)
    write(ana)
    assert ana.view()["you"]["rival"]["turns"][0]["written"] in (1, 5, 6, 11)
    host.correct(type="roll", roll=1, yellow=4, red=4)
    assert ana.view()["you"]["rival"]["turns"][0]["written"] in (0, 4, 8)
    play_on(random.Random(1), [host, ana])
    host.correct(type="roll", roll=19, yellow=0, red=1)
    finished = ana.view()
    assert (finished["status"], coach(finished)["total"] is None) == ("finished", False)
    server.restart()
    assert ana.view() == finished


def test_a_roll_that_was_stored_is_acknowledged_though_the_rival_meets_a_full_disk(server, monkeypatch):
    host = server.create("trek12", rival="easy").join("Gran", paper=True)
    host.start()
    for _ in range(18):
        host.move()

    def full(*given):
        raise StorageTrouble(Problem.DISK_FULL, Message("storage-disk-full"))

    with monkeypatch.context() as patched:
        patched.setattr("companion_api.games.trek12.coach.rival.rival_turn", full)
        assert len(host.move()["state"]["rolls"]) == 19
        assert host.view()["status"] == "playing"
    assert host.view()["status"] == "finished"


def test_other_weights_leave_a_stored_game_whole(server, monkeypatch, tmp_path):
    phones = server.started("trek12", ["Ana"], rival="good")
    play_on(random.Random(1), phones)
    results, file = phones[0].view()["results"], phones[0].request("GET", "/export").data
    monkeypatch.delattr("companion_api.games.trek12.coach.rival.rival_turn")
    server.restart()
    assert phones[0].view()["results"] == results
    elsewhere = Server(tmp_path / "elsewhere")
    assert ok(elsewhere.post("/imports", data=file), 201)["results"] == results
    elsewhere.close()


def test_the_rival_takes_stars_but_no_record_and_no_page_in_the_logbook(server):
    phones = server.started("trek12", ["Ana"], rival="best", mode="expedition", opponent="max")
    play_on(random.Random(1), phones)
    view = phones[0].view()
    assert sorted(it["name"] for it in view["results"]) == ["Ana", "Coach", "Max"]
    assert coach(view)["stars"] > 0
    logbook = {
        it: ok(server.get(f"/logbook/{it}", token=server.owner_token)) for it in ("players", "records")
    }
    assert [player["name"] for player in logbook["players"]["players"]] == ["Ana"]
    assert "Coach" not in json.dumps(logbook["records"])


def test_max_the_rival_and_a_player_called_coach_stay_apart_in_the_exports_and_the_replay(server):
    host, _ = phones = server.started("trek12", ["Coach"], rival="easy", opponent="max")
    play_on(random.Random(1), phones)
    rows = csv.DictReader(host.request("GET", "/export?format=csv").data.decode("utf-8-sig").splitlines())
    assert {(it["seat"], it["name"], it["rival"]) for it in rows} == {
        ("1", "Coach", ""),
        ("", "Coach", "easy"),
        ("", "Max", ""),
    }
    players = ok(host.request("GET", "/export?format=bgstats"))["players"]
    assert {it["sourcePlayerId"] for it in players} == {"player:coach", "opponent:coach", "opponent:max"}
    steps = [ok(host.request("GET", f"/log/{it['entry']}"))["rival"] for it in rival_entries(host)]
    assert [len(it["turns"]) for it in steps] == list(range(1, 20))
    assert steps[-1]["drawing"] == coach(host.view())["drawing"]


def test_the_real_server_plays_the_rival_by_itself(process):
    rolls = 3
    host, ana = process.started("trek12", ["Ana"], rival="easy")
    for _ in range(rolls):
        host.move()
    watcher = Phone(process, host.code)
    with process.http.stream("GET", f"/api/v1/tables/{host.code}/events") as stream:
        for _ in zip(range(200), stream.iter_lines(), strict=False):
            if len(rival_entries(watcher)) == rolls:
                break
    assert len(rival_entries(ana)) == rolls
