"""Hints, reviews, practice and progress at real tables, and what a marked game may not do."""

import pytest

from companion_api.games.trek12.coach.answers import Coach
from tests.openapi import validator
from tests.phones import Phone, Server, ok, refused
from tests.trek12.checker.sheets import row_file
from tests.trek12.coach.tables import advised, alone, at_roll, greedy, of_seat, play_on, turns_of


def logbook(server, path):
    return ok(server.get(f"/logbook/{path}", token=server.owner_token))


def progress(server, name="Ana"):
    return ok(server.post("/trek12/progress", {"name": name}, token=server.owner_token))


def practising(phone, **body):
    view = ok(of_seat(phone, "POST", "practice", body), 201)
    return Phone(phone.server, view["code"], view["token"])


def test_a_hint_gives_the_best_three_and_marks_the_game_for_good(server):
    phone = alone(server)
    refused(of_seat(phone, "POST", "hints"), 409, "nothing-to-hint")
    view = play_on(phone, until=at_roll(3))
    hint = ok(of_seat(phone, "POST", "hints"))
    validator(server, "Hint").validate(hint)
    asked = {"sheet": "dunai", "turns": turns_of(view), "roll": view["state"]["rolls"][-1], "effort": "deep"}
    assert hint["moves"] == ok(server.post("/trek12/advice", asked))["moves"][:3]
    assert ok(of_seat(phone, "POST", "hints")) == hint
    phone.move(hint["moves"][0]["move"], {"id": hint["decision"]})
    while phone.view()["you"]["undo"]:
        phone.undo()
    server.restart()
    assert phone.own()["marks"] == ["hinted"]
    assert phone.lines().count("Ana took a hint, and sets no record in this game") == 1
    assert play_on(phone)["results"][0]["marks"] == ["hinted"]
    assert logbook(server, "games")["games"][0]["players"][0]["marks"] == ["hinted"]
    assert [board["best"] for board in logbook(server, "records")["boards"]] == [None] * 3
    [family] = logbook(server, "statistics?name=Ana")["families"]
    assert (family["plays"], family["best"], family["scores"][0]["marks"]) == (1, None, ["hinted"])
    assert progress(server) == {"games": [], "waiting": 0}


def test_with_company_hints_are_off_unless_the_host_allows_them_and_mark_only_who_asks(server):
    host, ana, _ = server.started("trek12", ["Ana", "Ben"])
    assert host.move()["state"]["hints"] is False
    refused(of_seat(ana, "POST", "hints"), 409, "hints-off")
    host, ana, ben = server.started("trek12", ["Ana", "Ben"], hints="allowed")
    assert host.move()["state"]["hints"] is True
    for other in (host, ben):
        refused(of_seat(other, "POST", "hints"), 403, "not-your-seat")
    ok(of_seat(ana, "POST", "hints"))
    assert (ana.own()["marks"], ben.own()["marks"]) == (["hinted"], [])


@pytest.mark.parametrize("hinted", [False, True])
def test_a_hinted_expedition_earns_no_record_or_its_star(server, hinted):
    phone = alone(server, mode="expedition")
    play_on(phone, until=at_roll(1))
    if hinted:
        ok(of_seat(phone, "POST", "hints"))
    [result] = play_on(phone, advised(server))["results"]
    assert any("summit" in ascent["awards"] for ascent in result["ascents"])
    assert any("record" in ascent["awards"] for ascent in result["ascents"]) is not hinted
    assert bool(ok(server.get("/trek12/records"))["records"]) is not hinted


def test_an_expeditions_review_leaves_out_cards_held_and_says_why_an_assisted_ascent_has_none(server):
    phone = alone(server, mode="expedition")
    phone.move(
        {"type": "cards", "count": 2}, phone.decisions()[-1] if phone.decisions()[-1]["seat"] else None
    )
    view = play_on(phone, until=at_roll(2, ascent=2))
    [decision] = [it for it in view["you"]["decisions"] if it["kind"] == "write"]
    phone.move(greedy(view, decision) | {"assist": {"no_tick": True}}, decision)
    play_on(phone, until=at_roll(3, ascent=2))
    refused(of_seat(phone, "POST", "hints"), 422, "assist-card-played")
    assert phone.own()["written_out"] == [1]
    refused(of_seat(phone, "GET", "review"), 422, "turn-count")
    refused(of_seat(phone, "GET", "review?ascent=3"), 422, "no-such-ascent")
    first = play_on(phone)["results"][0]["ascents"][0]
    reviews = [ok(of_seat(phone, "GET", f"review?ascent={number}")) for number in (1, 3)]
    assert reviews[0]["total"] == first["total"] - first["card_points"] < first["total"]
    why = refused(of_seat(phone, "GET", "review?ascent=2"), 422, "assist-card-played")
    assert why.startswith("An Assist card was played on roll 2. The coach does not know Assist cards")
    assert progress(server)["games"][0]["lost"] == (reviews[0]["loss"] + reviews[1]["loss"]) / 2


def test_a_review_is_for_the_seats_own_phone_or_the_host(server):
    host, ana, ben = server.started("trek12", ["Ana", "Ben"])
    for what, body in (("review", None), ("practice", {"turn": 1})):
        method = "POST" if body else "GET"
        refused(of_seat(ben, method, what, body), 403, "not-your-seat")
        refused(of_seat(ana.other(), method, what, body), 401, "token-needed")
        refused(of_seat(host, method, what, body), 422, "turn-count")


def test_practice_has_the_same_dice_and_leaves_no_trace_in_the_statistics(server, tmp_path):
    phone = alone(server, opponent="max")
    first = play_on(phone)
    total = first["you"]["own"][0]["sheet"]["score"]["total"]
    paths = ("players", "records", "statistics?name=Ana")
    before = [logbook(server, path) for path in paths], progress(server)
    again = practising(phone, turn=4)
    view = again.view()
    assert (turns_of(view), view["state"]["rolls"]) == (turns_of(first)[:3], first["state"]["rolls"][:4])
    assert (view["state"]["practice"], view["you"]["undo"]) == ({"turn": 4, "total": total}, [])
    refused(again.other().post("/seats", {"name": "Ben"}), 409, "table-full")
    server.restart()
    view = play_on(again, advised(server))
    assert (view["state"]["rolls"], view["results"][0]["marks"]) == (first["state"]["rolls"], ["practice"])
    assert ([logbook(server, path) for path in paths], progress(server)) == before
    assert phone.view() == first
    refused(of_seat(phone, "POST", "practice", {"turn": 20}), 422, "no-such-turn")
    assert ok(again.post("/again"))["state"]["practice"] is None

    elsewhere = Server(tmp_path / "elsewhere")
    imported = ok(elsewhere.post("/imports", ok(again.request("GET", "/export"))), 201)
    assert (imported["results"], logbook(elsewhere, "players")["players"]) == (view["results"], [])
    elsewhere.close()


def test_practice_is_set_once_for_a_key_and_outlasts_its_mountain(server):
    sheet = ok(server.post("/trek12/sheets", row_file(4)), 201)["id"]
    phone = alone(server, sheet=sheet)
    play_on(phone)
    ok(server.request("DELETE", f"/trek12/sheets/{sheet}", token=server.owner_token))
    first, second = (ok(of_seat(phone, "POST", "practice", {"turn": 1}, key="k" * 16), 201) for _ in range(2))
    assert first == second
    assert play_on(Phone(server, first["code"], first["token"]))["status"] == "finished"


def test_progress_reviews_each_game_once_when_asked_and_again_after_a_change(server, monkeypatch):
    reviewed, points_lost = [], Coach.points_lost
    monkeypatch.setattr(Coach, "points_lost", lambda _, *asked: (reviewed.append(1), points_lost(*asked))[1])
    sheet = ok(server.post("/trek12/sheets", row_file(6)), 201)["id"]
    phones = [alone(server, sheet=sheet) for _ in range(2)]
    for phone in phones:
        play_on(phone)
    assert reviewed == []
    refused(server.post("/trek12/progress", {"name": "Ana"}, token=phones[0].token), 403, "owner-only")
    assert [progress(server, "ANA")["waiting"] for _ in range(2)] == [1, 0]
    server.restart()
    monkeypatch.setattr(server.room, "table", None)  # nothing is folded to list them
    found = progress(server)
    validator(server, "Progress").validate(found)
    server.restart()
    assert len(reviewed) == 2
    losses = [(phone.code, ok(of_seat(phone, "GET", "review"))["loss"]) for phone in phones]
    assert [(game["code"], game["lost"]) for game in found["games"]] == losses
    phones[0].undo()
    assert len(progress(server)["games"]) == 1
    play_on(phones[0], lambda view, decision: min(decision["choices"], key=lambda it: it["points"])["move"])
    assert progress(server)["games"][0]["lost"] == ok(of_seat(phones[0], "GET", "review"))["loss"]
