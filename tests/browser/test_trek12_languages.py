"""Trek 12's screens in French and German."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import starts


@pytest.mark.parametrize(
    ("locale", "width", "start", "prompt", "result", "circle", "sheet"),
    [
        ("de", 320, "Losklettern", "Wähle ein Ergebnis", "Kleiner:", "Kreis 1,", "Bogen von Spieler 1"),
        (
            *("fr", 390, "Commencer l’ascension", "Choisissez un résultat"),
            *("Plus petit :", "Case 1,", "Fiche de Joueur 1"),
        ),
    ],
    ids=["de", "fr"],
)
def test_a_roll_is_answered_in_the_phone_s_language(
    device, locale, width, start, prompt, result, circle, sheet
):
    phone = device("/new/trek12", width, locale=locale)
    phone.tap(re.compile("(gegen|contre) Max$"))
    phone.look(f"trek-setup-{locale}")
    phone.tap(start)
    phone.page.get_by_role("group", name=sheet).wait_for()
    phone.tap(phone.page.locator(".dock .primary"))
    phone.sees(prompt)
    phone.tap(starts(result))
    phone.look(f"trek-write-{locale}")
    phone.tap(starts(circle))
    phone.settle()
    [turn] = phone.api.own()["sheet"]["turns"]
    assert (turn["operation"], turn["circle"]) == ("lower", 1)


def test_a_change_of_language_keeps_the_numbers_and_rewords_the_verdict(device):
    phone = device("/trek12/check", 320)
    phone.tap("Kagkot", *["Frown"] * 2, "11", *["Frown"] * 16)
    phone.sees("to mend")
    faults = phone.page.locator(".notice.warning")
    english = faults.first.inner_text()
    phone.tap("Language", "Deutsch", "Schließen")
    phone.sees("Fehler zu beheben")
    expect(faults.first).not_to_have_text(english)
    expect(phone.page.locator(".faulty text")).to_have_text(["11"])
    phone.look("check-fault-de")
