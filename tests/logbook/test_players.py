"""Statistics, merged spellings and records."""

from tests.logbook.evenings import export, play_out, rows, scored, tallied
from tests.openapi import validator
from tests.phones import ok, refused
from tests.trek12.climbing import roll_out


def test_statistics_count_plays_wins_best_and_mean(server, owner):
    for totals in ({"Ana": 60, "Ben": 71}, {"Ana": 80, "Ben": 80}, {"Ana": -3}, {"Ana": None, "Ben": 0}):
        scored(server, totals)
    assert owner.roster() == {"Ana": (4, 1), "Ben": (3, 2)}
    assert owner.families("Ana") == {"Express Ascent": (4, 1, 80, 45.7)}
    found = owner.get("/statistics", name="Ben")
    assert [score["total"] for score in found["families"][0]["scores"]] == [71, 80, 0]
    validator(server, "PlayerStatistics").validate(found)
    validator(server, "Roster").validate(owner.get("/players"))


def test_case_spacing_and_unicode_form_make_no_new_player(server, owner):
    for name in ("Zoë Weiß", "ZOE\u0308  WEISS", "\uff5aoë weiß", "Zoe Weiß"):
        scored(server, {name: 50})
    assert owner.roster() == {"Zoë Weiß": (3, 0), "Zoe Weiß": (1, 0)}


def test_results_follow_corrections_and_go_when_the_game_reopens(server, owner):
    host, *_ = scored(server, {"Ana": 60, "Ben": 71})
    host.correct(type="total", seat=1, total=90)
    assert owner.roster() == {"Ana": (1, 1), "Ben": (1, 0)}
    assert owner.mountain("dunai")["best"]["total"] == 90

    host, _ = server.started("trek12", ["Cy"])
    ok(host.post("/finish"))
    assert owner.families("Cy") == {"Express Ascent": (1, 0, None, None)}
    host.undo()
    assert (owner.roster()["Cy"], owner.families("Cy")) == ((0, 0), {})


def test_an_expedition_is_its_own_family_and_max_is_no_player(server, owner):
    scored(server, {"Ana": -50})
    express, _ = play_out(server.started("trek12", ["Ana"], opponent="max"))
    host, _ = play_out(server.started("trek12", ["Ana"], mode="expedition", opponent="max"))
    ana, short = (next(it for it in each.view()["results"] if it["seat"]) for each in (host, express))
    families = owner.families("Ana")
    assert (families["Expedition"][::2], families["Express Ascent"][::2]) == (
        (1, ana["total"]),
        (2, short["total"]),
    )
    assert list(owner.roster()) == ["Ana"]
    best = owner.mountain("kagkot")["best"]
    assert (best["name"], best["total"], best["code"]) == ("Ana", ana["ascents"][1]["total"], host.code)


def test_a_merge_covers_past_and_later_games_and_leaves_logs_as_played(server, owner):
    first, *_ = scored(server, {"Anna": 60, "Ben": 50})
    scored(server, {"Ana": 70, "Ben": 80})
    for _ in range(2):
        assert ok(owner.merge("anna", "ana", key="once")) == {"name": "Anna", "into": "Ana"}
    scored(server, {"ANNA": 80})
    assert owner.roster() == {"Ana": (3, 1), "Ben": (2, 1)}
    assert owner.families("Anna") == {"Express Ascent": (3, 1, 80, 70)}
    assert owner.get("/statistics", name="Ana")["merged"] == ["Anna"]
    assert first.view()["results"][0]["name"] == "Anna"

    ok(owner.request("POST", "/merges/undo", {"name": "Anna"}))
    assert owner.roster() == {"Anna": (2, 1), "Ana": (1, 0), "Ben": (2, 1)}


def test_undoing_a_merge_keeps_the_earlier_one(server, owner):
    host, *_ = scored(server, {"Al": 1, "Alex": 2, "Sasha": 3})
    ok(owner.merge("Al", "Alex"))
    ok(owner.merge("Alex", "Sasha"))
    assert owner.codes(player="Al") == [host.code]
    ok(owner.request("POST", "/merges/undo", {"name": "Alex"}))
    assert owner.roster() == {"Alex": (1, 0), "Sasha": (1, 1)}


def test_a_merge_needs_two_known_players(server, owner):
    scored(server, {"Ana": 1, "Anna": 2})
    assert "Bo" in refused(owner.merge("Ana", "Bo"), 404, "unknown-player")
    refused(owner.request("POST", "/merges/undo", {"name": "Ana"}), 404, "not-merged")
    ok(owner.merge("Anna", "Ana"))
    refused(owner.merge("Ana", "Anna"), 409, "same-player")


def test_a_mountain_shows_the_earliest_of_its_best_scores(server, owner):
    first, *_ = scored(server, {"Ana": 60, "Ben": 88})
    scored(server, {"Cy": 88})
    found = owner.get("/records")
    validator(server, "Honours").validate(found)
    assert [(it["name"], it["record"], it["best"] and it["best"]["name"]) for it in found["boards"]] == [
        ("Dunai", None, "Ben"),
        ("Kagkot", None, None),
        ("Dhaulagiri", None, None),
    ]
    ok(owner.delete(first.code))
    assert owner.mountain("dunai")["best"]["name"] == "Cy"


def test_deleting_a_game_drops_records_climbed_and_keeps_those_entered(server, owner):
    host = server.create("trek12", mode="expedition")
    ana = host.other().join("Ana", paper=True)
    host.start()
    host.correct(type="record", sheet="dunai", total=40, name="Grandpa")
    play_out([host, ana])
    assert owner.mountain("dunai")["record"]["name"] == "Ana"
    ok(owner.delete(host.code))
    assert owner.mountain("dunai")["record"] == {"total": 40, "name": "Grandpa", "entered": True}


def test_solo_parks_is_rated_and_kept_apart_from_the_base_game(server, owner):
    scored(server, {"Ana": 70})
    tables = [tallied(server, {"Ana": total})[0] for total in (19, 31, 30, 24)]
    tables.append(tallied(server, {"Ana": 41, "Ben": 38})[0])
    assert owner.families("Ana") == {
        "Solo": (4, 0, 31, 26),
        "Express Ascent": (1, 0, 70, 70),
        "Base game": (1, 1, 41, 41),
    }
    assert owner.codes(game="parks", player="Ana") == [host.code for host in reversed(tables)]
    found = owner.get("/records")
    validator(server, "Honours").validate(found)
    assert [(it["band"], it["plays"]) for it in found["ratings"]] == [
        ("30 or more", 2),
        ("20 to 24", 1),
        ("under 20", 1),
    ]
    assert [it["total"] for it in found["best_rated"]] == [31, 30, 24, 19]


def test_a_mended_spelling_is_the_players_name(server, owner):
    scored(server, {"lou": 50, "Ben": 40})
    host, *_ = scored(server, {"lou": 60, "Guest": 40})
    ok(host.post("/seats/1/name", {"name": "Lou"}))
    ok(host.post("/seats/2/name", {"name": "ben"}))
    assert owner.roster() == {"Lou": (2, 2), "Ben": (2, 0)}


def test_the_spelling_that_was_kept_outlasts_its_games_and_can_be_separated(server, owner):
    ana, anna = (scored(server, {name: 50})[0] for name in ("Ana", "Anna"))
    ok(owner.merge("Anna", "Ana"))
    for host in (ana, anna):
        ok(owner.delete(host.code))
    later, _ = scored(server, {"Anna": 60})
    assert owner.roster() == {"Ana": (1, 0)}
    assert owner.separate("Anna") == {"name": "Anna", "remaining": None}
    assert owner.roster() == {"Anna": (1, 0)}

    again, _ = scored(server, {"Ana": 60})
    ok(owner.merge("Anna", "Ana"))
    for host in (later, again):
        ok(owner.delete(host.code))
    assert (owner.separate("Anna")["remaining"], owner.roster()) == (None, {})


def test_one_game_counts_once_for_a_player_with_two_seats(server, owner):
    host, *_ = scored(server, {"Sam": 70, "sam": 70, "Sammy": 60})
    scored(server, {"Sammy": 50, "Sam": 40})
    namesake = {"sam (2)": (1, 1)}
    apart = {"Sam": (2, 1), "Sammy": (2, 1)} | namesake
    assert owner.roster() == apart
    ok(owner.merge("Sammy", "Sam"))
    assert owner.roster() == {"Sam": (2, 2)} | namesake
    assert owner.families("Sam") == {"Express Ascent": (2, 2, 70, 60)}
    assert (owner.separate("Sammy")["remaining"], owner.roster()) == ("Sam", apart)
    ok(owner.delete(host.code))
    assert owner.roster() == {"Sam": (1, 0), "Sammy": (1, 1)}


def test_respelling_a_namesake_leaves_the_first_of_that_name_alone(server, owner):
    host, *_ = scored(server, {"Sam": 70, "sam": 60})
    ok(host.post("/seats/2/name", {"name": "SAM"}))
    assert owner.roster() == {"Sam": (1, 1), "SAM (2)": (1, 0)}


def test_an_expeditions_win_waits_for_the_last_paper_total(server, owner):
    host = server.create("trek12", mode="expedition")
    for name in ("Ana", "Ben"):
        host.other().join(name, paper=True)
    host.start()
    roll_out(host)
    host.correct(type="total", seat=1, total=70)
    assert [it["provisional"] for it in ok(host.post("/finish"))["results"]] == [True, True]
    assert owner.roster() == {"Ana": (1, 0), "Ben": (1, 0)}
    host.correct(type="total", seat=2, total=90)
    assert owner.roster() == {"Ana": (1, 0), "Ben": (1, 1)}


def test_a_win_is_provisional_until_the_last_paper_total_is_in(server, owner):
    host, _, gran = scored(server, {"Ana": 60, "Gran": None})

    def standing():
        listed = owner.get("/games")["games"][0]["players"]
        assert [it["provisional"] for it in host.view()["results"]] == [it["provisional"] for it in listed]
        return listed[0]["provisional"], listed[0]["won"], owner.roster()["Ana"]

    assert standing() == (True, False, (1, 0))
    assert rows(export(host, "csv"))[0]["provisional"] == "True"
    gran.move({"type": "total", "total": 59})
    assert standing() == (False, True, (1, 1))
    gran.undo()
    assert standing() == (True, False, (1, 0))
