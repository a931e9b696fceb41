"""The logbook, the export buttons and saving a score, on a phone."""

import json
from contextlib import closing
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.device import starts
from tests.browser.tallying import tally
from tests.logbook.evenings import Owner, dated, export, play_out, resealed, scored, tallied
from tests.phones import Server, ok
from tests.trek12.test_custom import ridge

MARKUP = "<img src=x onerror=alert(1)> & a/b?c#d"
# That app is reported to refuse a play that lacks any of the four booleans.
BG_STATS_FIELDS = {
    **{"sourceName": str, "sourcePlayId": str, "playDate": str, "durationMin": int, "board": str},
    "game": {"name": str, "sourceGameId": str, "bggId": int, "highestWins": bool, "noPoints": bool},
    "players": [
        {"name": str, "sourcePlayerId": str, "score": int, "rank": int, "winner": bool, "startPlayer": bool}
    ],
}


def kinds(value):
    if isinstance(value, dict):
        return {key: kinds(it) for key, it in value.items()}
    return [*map(kinds, value)] if isinstance(value, list) else type(value)


def offer(phone, files):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap(starts("Import games"))
    chooser.value.set_files(
        [{"name": name, "mimeType": "text/plain", "buffer": it} for name, it in files.items()]
    )


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Server(tmp_path / "elsewhere")) as server:
        yield server


def as_owner(device, site, width=390):
    phone = device(f"/logbook#owner={site.owner_token}", width)
    phone.control("Players").wait_for()
    return phone


def downloaded(phone, control):
    with phone.page.expect_download() as download:
        phone.tap(starts(control))
    return download.value.suggested_filename, download.value.path().read_bytes()


def earlier(elsewhere, site, host, day):
    """Moves a game to the site, as if it had been played on that day of May."""
    document = export(host).json
    for entry in document["entries"]:
        entry["at"] = f"2024-05-{day:02}T19:30:00Z"
    ok(site.post("/imports", resealed(document)), 201)


def test_the_logbook_opens_only_by_the_owners_link_which_leaves_the_address(device, site):
    phone = device("/logbook", 320)
    phone.sees("The owner keeps the logbook")
    phone.look("logbook-locked")
    phone.open("/logbook#owner=another").sees("not this server’s")
    phone.open(f"/logbook#owner={site.owner_token}").sees("The first page is blank")
    assert phone.page.url == f"{site.public}/logbook"
    phone.page.reload()
    phone.tap("Records")
    phone.sees("Not climbed yet")
    phone.look("logbook-no-records")


def test_games_players_and_records_are_browsed(device, site, elsewhere, width):
    for day, total in enumerate((48, 61, 55, 72, 66, 59, 83), 1):
        earlier(elsewhere, site, scored(elsewhere, {"Ana": total, "Ben": 62})[0], day * 4)
    for total in (18, 26, 28, 31):
        tallied(site, {"Ana": total})
    tallied(site, {"Ana": 41, "Ben": 38, "Chloé": 44, MARKUP: 29})
    scored(site, {"Anna": 77, "Ben": -3}, sheet="kagkot")
    host, _ = site.started("trek12", ["Ben"], mode="expedition")
    host.correct(type="record", sheet="dunai", total=91, name="Grandpa")
    phone = as_owner(device, site, width)
    expect(phone.page.locator(".logged")).to_have_count(14)
    phone.look("logbook-games")
    phone.page.get_by_label("Game", exact=True).select_option("PARKS")
    expect(phone.page.locator(".logged")).to_have_count(5)
    phone.page.get_by_label("Player", exact=True).select_option(MARKUP)
    expect(phone.page.locator(".logged")).to_have_count(1)
    phone.page.reload()
    phone.tap(phone.page.locator(".logged", has_text=MARKUP))
    phone.control(starts("Board Game Stats")).wait_for()
    phone.look("logbook-game")

    phone.tap("Close", "Players")
    phone.sees("12 plays · 3 wins")
    phone.look("logbook-players")
    phone.tap(starts(MARKUP[:10]))
    expect(phone.page.get_by_role("heading", name=MARKUP)).to_be_visible()
    phone.tap("Back", starts("Ana "), "Merge a name into this one")
    phone.control(starts("Anna")).wait_for()
    phone.look("logbook-merge")
    phone.tap(starts("Anna"))
    express = phone.page.locator("section", has_text="Express Ascent")
    expect(express.locator(".figures .total")).to_have_text(["8", "4", "83", "65.1"])
    expect(express.locator(".mark")).to_have_count(8)
    phone.page.evaluate("scrollTo(0, 0)")
    phone.look("logbook-player")
    phone.tap(express.get_by_text("Latest scores"), "Separate Anna")
    expect(express.locator("li .total")).to_have_text(["83", "59", "66", "72", "55", "61", "48"])
    phone.look("logbook-player-scores")

    phone.tap("Back", "Records")
    expect(phone.page.locator("li", has_text="Dunai").locator(".total")).to_have_text(["91", "83"])
    expect(phone.page.locator(".rating", has_text="25 to 29")).to_contain_text("2 hikes")
    phone.look("logbook-records")
    phone.page.locator("ol.roster").scroll_into_view_if_needed()
    phone.look("logbook-ratings")


def test_an_expedition_is_listed_with_its_stars(device, site, elsewhere):
    host, *_ = play_out(elsewhere.started("trek12", ["Ana", "Ben"], mode="expedition"))
    earlier(elsewhere, site, host, 1)
    phone, winner = as_owner(device, site, 320), host.view()["results"][0]
    expect(phone.page.locator(".score.won").first).to_contain_text(f"{winner['name']} {winner['stars']} star")
    phone.look("logbook-expedition")


def test_the_games_tab_clears_a_filter(device, site):
    tallied(site, {"Ana": 20})
    tallied(site, {"Ben": 30})
    phone = as_owner(device, site)
    games, player = phone.page.locator(".logged"), phone.page.get_by_label("Player", exact=True)
    for narrow in (lambda: player.select_option("Ana"), lambda: phone.open("/logbook?player=Ana")):
        narrow()
        expect(games).to_have_count(1)
        phone.tap("Games")
        expect(games).to_have_count(2)
        expect(player).to_have_value("")


def test_older_games_are_paged_in_and_one_is_deleted_after_confirming(device, site):
    codes = [site.create("trek12").code for _ in range(22)]
    phone = as_owner(device, site)
    games = phone.page.locator(".logged")
    expect(games).to_have_count(20)
    phone.tap("Older games")
    expect(games).to_have_count(22)
    phone.tap(games.last)
    # Where the confirming button will be.
    phone.control("Delete this game").dblclick(position={"x": 280, "y": 22}, delay=40)
    phone.look("logbook-delete")
    phone.tap("Cancel")
    assert len(Owner(site).codes(limit=30)) == 22
    phone.tap("Delete this game", "Delete")
    phone.sees("The game was deleted.")
    expect(games).to_have_count(21)
    assert Owner(site).codes(limit=30) == codes[:0:-1]


def test_the_owner_becomes_the_host_and_keeps_their_seat(device, site):
    host, ana = site.started("trek12", ["Ana"])
    phone = as_owner(device, site)
    kept = [f"table:{host.code}", json.dumps({"token": ana.token})]
    phone.page.evaluate("([key, value]) => localStorage.setItem(key, value)", kept)
    phone.tap(phone.page.locator(".logged"), starts("Become the host"), "Become the host", "Roll")
    phone.sees("Roll 1 of 19")
    you = phone.api.view()["you"]
    assert (you["host"], you["seats"]) == (True, [1])


def test_a_player_exports_from_the_results(device, site):
    host, zoe = scored(site, {"Zoë & #1": 60})
    dated(host, "2024-05-01")
    phone = device()
    kept = [f"table:{zoe.code}", json.dumps({"token": zoe.token})]
    phone.page.evaluate("([key, value]) => localStorage.setItem(key, value)", kept)
    phone.open(f"/t/{zoe.code}").tap("Export")
    link = phone.page.get_by_role("link", name=starts("Board Game Stats")).get_attribute("href")
    address, _, data = link.partition("?data=")
    assert address == "https://app.bgstatsapp.com/createPlay.html"
    play = json.loads(unquote(data))
    assert play == export(zoe, "bgstats").json
    assert kinds(play) == BG_STATS_FIELDS
    assert (play["playDate"], play["players"][0]["name"]) == ("2024-05-01 12:00:00", "Zoë & #1")
    assert not set(data) & set('&# "')
    phone.look("logbook-exports")
    for control, form in (("Spreadsheet", "csv"), ("The whole game", "json")):
        name, content = downloaded(phone, control)
        assert (name.endswith(f"{zoe.code}.{form}"), content) == (True, export(zoe, form).content)


def test_files_are_imported_and_the_logbook_is_exported(device, site, elsewhere):
    text = export(scored(elsewhere, {"Zoë": 60, "Ben": 71})[0]).text
    files = {
        "notepad.json": text.encode("utf-16"),
        "again.json": text.encode(),
        "cut.json": text[:99].encode(),
    }
    phone = as_owner(device, site, 320)
    phone.tap("Import and export")
    offer(phone, files)
    expect(phone.page.locator("dialog .notice")).to_contain_text(
        [
            "Trek 12 with Zoë and Ben is now in the logbook",
            "was here already",
            "not imported. This file is cut off",
        ]
    )
    phone.look("logbook-files")
    assert downloaded(phone, "Spreadsheet of all scores") == (
        "logbook.csv",
        Owner(site).request("GET", "/export").content,
    )
    phone.tap("Close", phone.page.locator(".logged", has_text="Imported"))
    expect(phone.control(starts("Become the host"))).to_have_count(0)
    phone.tap("See the results")
    phone.sees("Ben wins")
    expect(phone.page.get_by_role("main").get_by_role("button")).to_have_count(0)


def test_a_logbook_moves_as_a_zip_and_a_later_game_replaces_its_copy(device, site, elsewhere):
    ok(elsewhere.post("/trek12/sheets", ridge(5)), 201)
    hosts = [tallied(elsewhere, {"Cy": total})[0] for total in (20, 21, 22, 23)]
    hosts.append(scored(elsewhere, {"Ana": 60, "Ben": 71})[0])
    ok(site.post("/imports", export(hosts[-1]).json), 201)
    hosts[-1].correct(type="total", seat=1, total=90)
    files = {"logbook.zip": Owner(elsewhere).request("GET", "/archive").data}
    phone = as_owner(device, site, 320)
    phone.tap("Import and export")
    offer(phone, files | {"scores.csv": export(hosts[0], "csv").data})
    notices, counts = phone.page.locator("dialog .notice"), phone.page.locator("dialog .total")
    expect(notices).to_contain_text(
        ["but the file is later", "scores.csv was not imported. This is a spread"]
    )
    expect(counts).to_have_text(["5", "1", "1"])
    phone.look("logbook-zip")
    phone.tap("Replace the copy")
    expect(notices.first).to_contain_text("Trek 12 with Ana and Ben was replaced")
    expect(counts).to_have_text(["6", "0", "1"])
    name, content = downloaded(phone, "Export the logbook")
    assert (name, ok(Owner(elsewhere).send(content))["here"]) == ("logbook.zip", 6)
    phone.tap("Close")
    expect(phone.page.locator(".score.won")).to_contain_text("Ana 90")


def test_a_game_is_dated_on_its_results_and_in_the_logbook_in_the_players_own_day(device, site):
    host, *_ = scored(site, {"Ana": 60, "Gran": None})
    dated(tallied(site, {"Ben": 30})[0], "2024-05-02")
    # Noon in Greenwich is the next day here.
    phone = device(f"/logbook#owner={site.owner_token}", 320, timezone_id="Pacific/Kiritimati")
    phone.control("Players").wait_for()
    phone.become(host).sees("Provisional")
    phone.type("Played on", "2024-05-01")
    phone.sees("The date is saved")
    phone.look("logbook-date-on-results")
    assert (host.view()["date"], host.view()["played_at"]) == ("2024-05-01", "2024-04-30T22:00:00Z")

    days = phone.open("/logbook").page.locator(".evening > h2")
    expect(days).to_have_text(["Thursday, May 2, 2024", "Wednesday, May 1, 2024"])
    expect(phone.page.locator(".score.won")).to_have_count(0)
    phone.look("logbook-provisional")
    phone.tap(phone.page.locator(".logged", has_text="Provisional"))
    phone.type("Played on", "2024-05-04")
    expect(days).to_have_text(["Saturday, May 4, 2024", "Thursday, May 2, 2024"])
    assert Owner(site).codes()[0] == host.code


def test_a_spelling_is_mended_and_a_name_is_separated_from_one_with_no_games_left(device, site):
    ana, _, host = (scored(site, {name: 50})[0] for name in ("Ana", "lou", "lou"))
    ok(host.post("/seats/1/name", {"name": "Lou"}))
    ok(Owner(site).merge("lou", "Ana"))
    ok(Owner(site).delete(ana.code))
    phone = as_owner(device, site)
    phone.tap("Players", starts("Ana "), "Separate Lou")
    expect(phone.page.locator(".roster .grow")).to_have_text(["Lou 2 plays · 0 wins"])


def test_a_parks_tally_is_in_the_logbook_with_nothing_to_save(device, site):
    phone = device("/parks/score")
    tally(phone, parks=[5, 4], photos=3, then="Show scores")
    phone.sees("Player 1 scores 12")
    expect(as_owner(device, site).page.locator(".logged .score")).to_contain_text("Player 1 12")


def test_the_logbook_reads_in_german_on_a_small_phone_and_changes_language_at_once(device, site):
    for total in (18, 21, 26, 31):
        tallied(site, {"Ana": total})
    for total in (48, 61):
        scored(site, {"Ana": total, "Ben": 50})
    site.started("trek12", ["Ben"], mode="expedition", opponent="max")[0].correct(
        type="record", sheet="dunai", total=91
    )
    phone = device(f"/logbook#owner={site.owner_token}", 320, locale="de")
    phone.sees("Dunai, Kagkot und Dhaulagiri · Expeditions-Modus gegen Max")
    phone.look("logbook-german-games")
    phone.tap(phone.page.locator(".logged", has_text="Solo · Nur Wertung").first)
    phone.control(starts("Die ganze Partie")).wait_for()
    phone.look("logbook-german-game")
    phone.tap("Schließen", "Import und Export")
    phone.look("logbook-german-files")
    phone.tap("Schließen", "Personen", starts("Ana "))
    express = phone.page.locator("section", has_text="Schnellaufstieg")
    expect(express.locator(".figures .total")).to_have_text(["2", "1", "61", "54,5"])
    express.scroll_into_view_if_needed()
    phone.look("logbook-german-player")
    phone.tap("Zurück", "Rekorde")
    rating = phone.page.locator(".rating").nth(2)
    expect(rating).to_contain_text("20 bis 24 1 Wanderung")
    phone.look("logbook-german-records")
    rating.scroll_into_view_if_needed()
    phone.look("logbook-german-ratings")
    phone.tap("Sprache", "Français")
    expect(rating).to_contain_text("20 à 24 1 randonnée")
