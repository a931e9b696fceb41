import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.device import HOST_NAME, Device
from tests.luck import SEEDED_COMMAND
from tests.processes import Process, free_port

FLAGS = [
    # Not localhost, which browsers treat as secure and so would hide what plain HTTP lacks.
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    *("--no-proxy-server", "--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--no-first-run", "--disable-gpu", "--disable-quic"),
]


# Not for longer: Playwright keeps an event loop running, and other tests need to start their own.
@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.fail("Chromium is needed. Install it (Debian: apt-get install chromium), or set CHROMIUM.")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def site(tmp_path):
    """The real command, which phones reach at `site.public`."""
    port = free_port()
    public = f"http://{HOST_NAME}:{port}"
    running = Process(tmp_path / "data", "--public-url", public, command=SEEDED_COMMAND, port=port)
    running.public = public
    yield running
    running.close()


@pytest.fixture(params=[390, 320])
def width(request):
    return request.param


@pytest.fixture
def device(browser, site):
    """Opens another phone, with its own storage. A script error on any of them fails the test."""
    opened = []

    def open_device(path="/", width=390, **options):
        opened.append(Device(browser, site, width, **options))
        return opened[-1].open(path)

    yield open_device
    for each in opened:
        each.context.close()
    assert [error for each in opened for error in each.errors] == []
