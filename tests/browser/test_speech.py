"""The switch that has the phone read aloud."""

from tests.browser.device import starts
from tests.browser.speech import Ear


def test_the_switch_says_when_there_is_no_voice_and_speaks_once_there_is(device):
    phone = device("/parks/solo")
    ear = Ear(phone, voices=["fr-FR"])
    phone.tap("Start hiking", "Menu")
    phone.sees("This device has no English voice.")
    phone.tap(starts("Read aloud: off"))
    assert ear.heard() == []

    ear.install("fr-FR", "en-GB", "en-US")
    phone.tap("Read aloud: off")
    assert ear.hears() == ["I will read the game aloud."]
    assert ear.locales == {"en-US"}
    phone.page.reload()
    ear.install("en-US")
    phone.tap("Menu", "Read aloud: on")
    phone.sees("Read aloud: off")
    assert ear.heard() == []
