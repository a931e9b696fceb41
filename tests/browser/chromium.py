"""Chromium for the tests and the benchmarks. It can reach nothing but loopback."""

import os
import shutil
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

# Not localhost, which browsers treat as secure and so would hide what plain HTTP lacks.
HOST_NAME = "table.test"
# The shell draws pages with the same engine, but does not build a window's toolbars for every phone.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
FLAGS = [
    f"--host-resolver-rules=MAP *{HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND",
    *("--no-proxy-server", "--disable-background-networking", "--disable-component-update"),
    *("--disable-sync", "--no-first-run", "--disable-gpu", "--disable-quic"),
]


def program():
    path = next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *PROGRAMS])), None)
    if path is None:
        raise FileNotFoundError(
            "Chromium is needed. Install it (on Debian: chromium-headless-shell), or set CHROMIUM."
        )
    return path


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=program(), args=FLAGS)) as browser,
    ):
        yield browser
