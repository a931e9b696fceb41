"""Namesakes, and players who gave no name."""

from playwright.sync_api import expect

from tests.trek12.climbing import roll_out


def test_start_asks_about_a_typed_name_that_is_seated(device, site):
    host = site.create("trek12")
    host.other().join("Sam")
    phone = device().become(host)
    phone.type("Another player on this phone", "sam")
    phone.tap("Start")
    phone.sees("Are you Sam?")
    assert host.view()["status"] == "lobby"
    phone.tap("I am someone else")
    expect(phone.page.locator(".invite")).to_have_count(0)
    assert [it.get("label") for it in host.view()["seats"]] == [None, "sam (2)"]


def test_scoring_a_sheet_under_a_seated_name_leads_back_to_that_seat(device, site):
    (host,) = site.started("trek12", [])
    host.other().join("Sam", paper=True)
    roll_out(host)
    phone = device(f"/t/{host.code}")
    phone.tap("Score a sheet")
    phone.type("Name", "Sam")
    phone.tap(*"64", "Save")
    phone.sees("Are you Sam?")
    phone.tap("I am Sam")
    device().become(host).tap("Give the seat")
    phone.tap("Enter Sam’s total", "Save")
    phone.sees("Sam scores 64")
    assert [(it["name"], it["total"]) for it in host.view()["results"]] == [("Sam", 64)]


def test_a_nameless_game_stays_nameless_in_another_language(device):
    phone = device("/parks/score")
    phone.sees("Player 1")
    api = phone.api
    api.move({"type": "tally", "parks": [{"points": 5}], "photos": 0, "year_points": 0})
    assert api.view()["results"][0]["name"] == "Player 1"
    kept = """async (view) => {
        await (await import("/web/core/words.js")).chooseLanguage("fr");
        return [document.documentElement.lang, (await import("/web/history/kept.js")).ownGame(view).name];
    }"""
    assert phone.page.evaluate(kept, api.view()) == ["fr", None]


def test_results_take_the_labels_of_their_seats(device):
    view = {
        "seats": [{"seat": 1, "name": "Sam"}, {"seat": 2, "name": "sam", "label": "sam (2)"}],
        "results": [{"seat": 2, "name": "sam"}, {"seat": None, "name": "Max"}, {"seat": 1, "name": "Sam"}],
    }
    label = 'async (view) => (await import("/web/core/connection.js")).labelled(view).results'
    assert [it["name"] for it in device().page.evaluate(label, view)] == ["sam (2)", "Max", "Sam"]
