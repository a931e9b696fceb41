"""The checks that every browser test leans on can fail."""

import pytest
from playwright.sync_api import Error


def test_a_look_finds_a_nameless_button_a_small_target_and_text_that_is_faint_only_in_the_dark(device):
    phone = device("about:blank")
    phone.page.set_content(
        """<style>@media (prefers-color-scheme: dark) { p { color: #333; background: #222 } }</style>
        <p>Faint</p><button></button>"""
    )
    with pytest.raises(AssertionError) as found:
        phone.look("faulty", words=False)
    for fault in ("dark: color-contrast: <p>Faint", "light: button-name: <button>", "px target"):
        found.match(fault)
    assert "light: color-contrast" not in str(found.value)


def test_a_request_for_any_other_address_is_stopped_and_noted(device, site):
    phone = device("about:blank")
    with phone.context.expect_event("requestfailed"), pytest.raises(Error):
        phone.open(site.url)
    assert phone.errors.pop() == f"loaded from elsewhere: {site.url}/"


@pytest.mark.parametrize(("options", "language"), [({}, "en"), ({"locale": "fr"}, "fr")])
def test_a_phone_is_english_unless_it_is_given_a_locale(device, options, language):
    phone = device("about:blank", **options)
    with phone.page.expect_request("**/") as asked:
        phone.open("/")
    assert asked.value.header_value("accept-language").startswith(language)
    assert phone.page.evaluate("navigator.languages[0]").startswith(language)


def test_a_look_finds_text_that_came_from_no_catalogue(device, monkeypatch):
    monkeypatch.setattr("tests.browser.other_words.PATIENCE", 0)
    phone = device("/")
    phone.page.locator("h1").evaluate("heading => heading.append('Left behind')")
    with pytest.raises(AssertionError, match="not translated: Left behind"):
        phone.look("untranslated")
