"""Each phone has its own language, which follows the browser until the menu changes it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.climbing import circle, set_table
from tests.browser.device import starts
from tests.phones import ok


def speaks(phone, tag):
    expect(phone.page.locator("html")).to_have_attribute("lang", tag)


def hold(phone, pattern):
    """Keeps the answers to matching requests back. Gives a function that waits for one, and lets all go."""
    held = []
    phone.page.route(pattern, lambda route: held.append(route))

    def release():
        for _ in range(500):
            if held:
                break
            phone.page.wait_for_timeout(30)  # lets Playwright hand over the requests
        assert held, pattern
        for route in held:
            route.continue_()

    return release


@pytest.fixture
def ana(device):
    """In English, with the first roll to answer."""
    phone = device()
    set_table(phone, "Ana")
    phone.tap("Start", "Roll")
    phone.sees("Pick a result")
    return phone


@pytest.mark.parametrize(
    ("locale", "tag", "word"),
    [("fr-CA", "fr", "Ensemble"), ("de-CH", "de", "Zusammen"), ("es", "en", "Together")],
)
def test_the_language_follows_the_browser_and_no_other_is_downloaded(device, site, locale, tag, word):
    host, phone, fetched = site.create("trek12"), device("about:blank", locale=locale), []
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.open("/").sees(word)
    speaks(phone, tag)
    phone.page.locator(".join input").fill(host.code)
    phone.tap(phone.page.locator(".join button"), phone.page.locator(".bar:not(.home *) button").nth(1))
    phone.sees("Français")
    catalogues = [found for url in fetched if (found := re.search(r"/words/(\w+)/", url))]
    assert len(catalogues) > 4
    assert {found[1] for found in catalogues} == {tag}


def test_the_menu_changes_it_in_mid_game_and_it_is_remembered(ana):
    ana.tap(starts("Higher:"))
    with ana.page.expect_request("**/materials") as materials:
        ana.tap("Menu", "Deutsch")
    assert materials.value.headers["accept-language"] == "de"
    expect(ana.page).to_have_title("Du bist dran · Trek 12")
    ana.sees("KI-Modell")
    ana.look("menu-de")
    ana.tap("Verlauf")
    ana.sees("Ana ist dabei")
    ana.tap("Schließen", "Zurücknehmen")
    # The view's own words come by the stream.
    undo = ok(ana.api.request("GET", headers={"Accept-Language": "de"}))["you"]["undo"][0]["label"]
    expect(ana.control(undo)).to_be_visible()
    ana.tap("Schließen")
    expect(ana.page.locator(".operation[aria-pressed=true]")).to_have_count(1)
    ana.page.reload()
    expect(ana.control("Menü")).to_be_visible()
    speaks(ana, "de")


@pytest.mark.parametrize("path", ["/", "/new/trek12", "/rules"])
def test_other_screens_offer_it_and_lose_nothing_typed(device, path):
    phone = device(path, 320)
    field = phone.page.locator("main input").first
    field.fill("Zoé")
    phone.tap("Language", "Français")
    speaks(phone, "fr")
    if path == "/":
        phone.look("language")
    phone.tap("Fermer")
    expect(field).to_have_value("Zoé")


def test_the_table_screen_offers_it(device, site):
    screen = device(f"/t/{site.create('trek12').code}/screen", 1920)
    screen.tap("Language", "Deutsch")
    screen.sees("Zum Mitspielen scannen")
    screen.look("screen-language")


def test_offline_it_says_so_and_keeps_the_language_even_one_that_it_has_had(ana):
    ana.tap("Menu", "Deutsch")
    speaks(ana, "de")
    ana.context.set_offline(True)
    for name in ("Français", "English"):
        ana.tap(name)
        ana.sees("deshalb bleibt die Sprache")
        expect(ana.control("Deutsch")).to_have_attribute("aria-pressed", "true")
    ana.context.set_offline(False)
    ana.tap("Français")
    speaks(ana, "fr")


def test_of_two_quick_changes_the_later_stands(device):
    phone = device()
    release = hold(phone, "**/words/fr/page.ftl")
    with phone.page.expect_request("**/words/fr/page.ftl") as french:
        phone.tap("Language", "Français")
    phone.tap("Deutsch")
    speaks(phone, "de")
    release()
    french.value.response().finished()
    phone.tap("Schließen")
    speaks(phone, "de")
    phone.open("/").sees("Zusammen")


def test_a_screen_that_loads_during_a_change_comes_in_the_new_language(device, site):
    host, phone = site.create("trek12"), device()
    release = hold(phone, "**/words/fr/page.ftl")
    with phone.page.expect_request("**/words/fr/page.ftl"):
        phone.tap("Language", "Français", "Close")
    phone.type("Table code", host.code)
    phone.tap("Join")
    phone.sees("Pull up a chair")
    release()
    phone.sees("Prenez place")


def test_a_late_answer_to_a_move_does_not_bring_the_old_language_back(ana):
    late = []
    ana.page.route("**/moves", lambda route: late.append(route))
    ana.tap(starts("Higher:"), circle(5), "Menu", "Deutsch", "Schließen")
    request = late[0].request
    answer = ana.api.post("/moves", request.post_data_json, key=request.headers["idempotency-key"])
    undo = ok(ana.api.request("GET", headers={"Accept-Language": "de"}))["you"]["undo"][0]["label"]
    assert undo != ok(answer)["you"]["undo"][0]["label"]
    ana.tap("Zurücknehmen")
    expect(ana.control(undo)).to_be_visible()
    late[0].fulfill(json=ok(answer))
    ana.settle()
    expect(ana.control(undo)).to_be_visible()


@pytest.mark.parametrize(
    ("catalogue", "shown"),
    [({"body": "home-motto = Bonjour"}, "Bonjour"), ({"status": 404}, "It keeps count")],
    ids=["message", "catalogue"],
)
def test_what_is_missing_is_read_in_english(device, catalogue, shown):
    phone = device("about:blank", locale="fr")
    phone.page.route("**/home/words/fr/*", lambda route: route.fulfill(**catalogue))
    phone.open("/")
    for text in (shown, "Together", "Juste les dés"):
        phone.sees(text)


@pytest.mark.parametrize("lost", ["**/contents.json", "**/page.ftl", "**/core/router.js"])
def test_a_page_that_cannot_start_says_so_and_is_tried_again(device, lost):
    phone = device("about:blank", locale="fr")
    phone.page.route(lost, lambda route: route.abort())
    phone.open("/").sees("La page ne s’est pas chargée")
    phone.page.unroute(lost)
    phone.tap(starts("La page"))
    phone.sees("Ensemble")
    expect(phone.page.locator(".unstarted")).to_have_count(0)
