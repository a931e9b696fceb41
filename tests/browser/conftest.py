import signal

import pytest

from tests.browser.chromium import HOST_NAME, chromium
from tests.browser.device import Device
from tests.forks import ForkedProcess
from tests.processes import free_port


# Not for longer: Playwright keeps an event loop running, and other tests need to start their own.
@pytest.fixture(scope="package")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def site(tmp_path):
    """The real command, which phones reach at `site.public`."""
    port = free_port()
    public = f"http://{HOST_NAME}:{port}"
    running = ForkedProcess(tmp_path / "data", "--public-url", public, port=port)
    running.public = public
    yield running
    running.close(signal.SIGKILL)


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
