import fcntl
import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.pocket.host import Host, build
from tests.pocket.phone import START_MS, PocketPhone


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Gives a folder that `make` fills once in a run, whichever of pytest's workers asks first."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def made(name, make):
        with (shared / f"{name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (shared / name).exists():
                make(draft := tmp_path_factory.mktemp(name))
                draft.rename(shared / name)
        return shared / name

    return made


@pytest.fixture(scope="session")
def built(once):
    return once("pocket-built", build)


@pytest.fixture(scope="package")
def installed(once, built, playwright):
    """The profile of a browser that has loaded the app once. The file server has stopped since."""

    def install(profile):
        with closing(Host(built)) as host, closing(PocketPhone(playwright, profile, host)) as phone:
            phone.open("/").page.locator(".pocket-card").get_by_text(
                "Ready to use offline", exact=True
            ).wait_for(timeout=START_MS)
            assert phone.errors == []

    return once("pocket-installed", install)


@pytest.fixture
def pocket(playwright, tmp_path, request):
    """Opens a phone that has the app, in flight mode unless it is given a `host`. A `new` one never had it.

    `pocket().open("/").ready()` is a `Device` at the home page, and its `site` is a `Server`.
    """
    opened = []

    def open_phone(host=None, new=False, **options):
        profile = tmp_path / f"phone-{len(opened)}"
        if not new:
            shutil.copytree(request.getfixturevalue("installed"), profile, symlinks=True)
        opened.append(PocketPhone(playwright, profile, host, **options))
        return opened[-1]

    yield open_phone
    for each in opened:
        each.close()
        shutil.rmtree(each.profile.folder, ignore_errors=True)
    assert [error for each in opened for error in each.errors] == []
