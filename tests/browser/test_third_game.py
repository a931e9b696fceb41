"""A game that no shared file knows of, from the home page to the logbook."""

import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOST_NAME
from tests.browser.device import starts
from tests.browser.test_logbook import as_owner, downloaded
from tests.logbook.evenings import Owner
from tests.phones import ok
from tests.processes import Process, free_port


@pytest.fixture
def site(tmp_path):
    port = free_port()
    public = f"http://{HOST_NAME}:{port}"
    running = Process(
        tmp_path, "--public-url", public, command=[sys.executable, "-m", "tests.toy"], port=port
    )
    running.public = public
    yield running
    running.close(signal.SIGKILL)


def test_it_is_set_from_the_home_page_played_ranked_logged_exported_and_imported(device, site):
    ana = device()
    ana.tap(ana.page.get_by_role("region", name="Pebbles").get_by_role("link"))
    ana.type("Name", "Ana")
    ana.tap("Set the table")
    ben = device(locale="de").become(ana.api.other().join("Ben"))
    ana.tap("Start", "Take 2")
    ben.sees("Ana hat 2 genommen")
    ben.tap("3 nehmen")
    expect(ana.page.locator(".ranking summary")).to_have_text(["1Ben 3", "2Ana 2"])
    ana.tap("Export")
    name, content = downloaded(ana, "The whole game")

    ok(Owner(site).delete(ana.code))
    owner = as_owner(device, site)
    owner.tap("Import and export")
    owner.page.locator("input[type=file]").set_input_files(
        {"name": name, "mimeType": "application/json", "buffer": content}
    )
    owner.sees("Pebbles with Ana and Ben is now in the logbook.")
    owner.tap("Close")
    owner.page.get_by_label("Game", exact=True).select_option("Pebbles")
    expect(owner.page.locator(".logged")).to_contain_text("Cove · One handful")
    owner.look("third-game-logged", words=False)  # this server has no pseudo-language
    owner.tap("Records")
    expect(owner.page.locator("section", has_text="Beaches").locator(".total")).to_have_text(["\u2013", "3"])
    owner.tap("Players", starts("Ben "))
    expect(owner.page.locator("section", has_text="Pebbles").locator(".figures .total")).to_have_text(
        ["1", "1", "3", "3"]
    )
