"""The rules' search finds what players type, in each language."""

import pytest
from playwright.sync_api import expect

FIRST_FOUND = {
    ("en", "trek12"): {
        "An ascent": ["dice", "setup", "adjacent", "multiply", "occupied"],
        "Frowns and orphans": ["penalty", "orphans"],
        "Fixed Lines": ["rope", "scoring"],
        "The summit, and winning": ["ties", "tiebreak", "winner", "win"],
    },
    ("en", "parks"): {
        "Scoring": ["scoring", "ties", "tiebreak", "winner", "win"],
        "The trail and the Seasons": ["setup"],
        "A turn": ["token limit"],
        "The Campfire": ["occupied"],
        "Season of Wind": ["wind"],
    },
    ("fr", "trek12"): {"Une ascension": ["des", "multiplier"], "Grimaces et cases orphelines": ["penalites"]},
    ("fr", "parks"): {"Le décompte": ["ÉGALITÉ"], "Lieu\xa0: Refuge": ["refuge", "lodge"]},
    ("de", "trek12"): {"Ein Aufstieg": ["würfel", "wurfeln"], "Kletterzonen": ["zonen"]},
    ("de", "parks"): {"Die Wertung": ["gleichstand"], "Abschnitt: Hütte": ["hütte", "Lodge"]},
}


@pytest.mark.parametrize(("language", "game"), FIRST_FOUND)
def test_the_first_rule_found_is_the_one_meant(device, language, game):
    page = device(f"/rules/{game}", locale=language).page
    for title, queries in FIRST_FOUND[language, game].items():
        for query in queries:
            page.get_by_role("searchbox").fill(query)
            expect(page.locator("section.card h2").first, query).to_have_text(title)


def test_win_is_not_the_start_of_wind(device):
    phone = device("/rules/parks")
    phone.type("Search the rules", "win")
    phone.sees("A tie goes to the player")
    expect(phone.page.get_by_role("heading", name="Season of Wind")).to_have_count(0)


def test_a_word_of_the_other_game_leads_there(device):
    phone = device("/rules/parks", 320, locale="de")
    phone.type("In den Regeln suchen", "Seilroute")
    phone.tap("1 in Trek 12 gefunden")
    phone.sees("Die Route 4-5-6-7 zählt 7")
    phone.look("rules-german")
