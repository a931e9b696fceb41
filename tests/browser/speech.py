"""A recording stand-in for the browser's speech."""

import json
from pathlib import Path

STAND_IN = (Path(__file__).parent / "speech.js").read_text(encoding="utf-8").rstrip(";\n")
SPOKEN = "JSON.parse(sessionStorage.spoken ?? '[]')"


class Ear:
    """Gives a phone these voices, reloads it, and from then on hears all that it says, across reloads too."""

    def __init__(self, phone, voices=("en-US", "fr-FR", "de-DE")):
        self.page, self.locales = phone.page, set()
        phone.context.add_init_script(f"({STAND_IN})({json.dumps(voices)});")
        self.page.reload()

    def heard(self):
        """The lines said since the last call. Their voices are added to `locales`."""
        spoken = self.page.evaluate(f"() => [{SPOKEN}, sessionStorage.removeItem('spoken')][0]")
        self.locales.update(locale for locale, _ in spoken)
        return [text for _, text in spoken]

    def hears(self):
        """As `heard`, once there is something."""
        self.page.wait_for_function(f"() => {SPOKEN}.length")
        return self.heard()

    def install(self, *voices):
        """As a browser does that lists its voices late."""
        self.page.evaluate(
            """(locales) => {
                speechSynthesis.locales = locales;
                speechSynthesis.dispatchEvent(new Event("voiceschanged"));
            }""",
            voices,
        )
