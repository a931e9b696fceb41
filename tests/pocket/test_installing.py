"""The first visit, and the next version."""

import gzip
import hashlib
import json
import shutil
from contextlib import closing
from threading import Event

from PIL import Image
from playwright.sync_api import expect

from tests.pocket.host import SUB_PATH, Host
from tests.pocket.phone import START_MS

OFFER = """() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
    prompt: async () => (window.prompted = true),
}))"""
# A failed version is thrown away, and a whole one waits.
UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
    return Boolean(registration.waiting);
}"""


def test_the_download_is_ten_megabytes_at_most_and_the_manifests_icons_are_there(built):
    files = [path for path in built.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 10_000_000
    for icon in json.loads((built / "manifest.json").read_bytes())["icons"]:
        with Image.open(built / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]


def test_a_first_visit_takes_taps_while_it_downloads_and_outlives_a_broken_download(pocket, built):
    cut = Event()

    def hold_and_cut(path):
        if path.endswith(".wasm"):
            cut.wait(START_MS / 1000)
            raise ConnectionError

    with closing(Host(built)) as host:
        host.before = hold_and_cut
        phone = pocket(host, new=True, width=320).open("/")
        phone.page.wait_for_function("() => document.querySelector('progress')?.value > 10", timeout=START_MS)
        phone.sees("Not yet ready to use offline")
        phone.look("pocket-downloading", words=False)
        phone.tap("Rules")
        assert phone.page.url.endswith(f"{SUB_PATH}#/rules")
        phone.tap("Home")
        cut.set()
        phone.page.get_by_text("The app could not start").wait_for(timeout=START_MS)
        phone.errors[:] = [error for error in phone.errors if error != "Failed to fetch"]

        host.before = lambda path: None
        phone.tap("Try again")
        phone.ready().sees("Ready to use offline")
        phone.page.evaluate(OFFER)
        phone.look("pocket-home", words=False)
        phone.tap("Install on this phone")
        assert phone.page.evaluate("prompted")
        assert [path for path in host.asked if not path.startswith(SUB_PATH)] == []


def test_a_new_version_is_used_from_the_next_start_and_a_partial_one_never(pocket, built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "host")
    words, worker = folder / "web/home/words/en/home.ftl", folder / "service-worker.js"
    old = words.read_bytes()
    new = old.replace(b"You play. It keeps count.", b"The next version")
    before, after = (hashlib.sha256(it).hexdigest().encode() for it in (old, new))
    # The host has the new list of files, but one of the files is still the old one.
    worker.write_bytes(worker.read_bytes().replace(before, after))

    with closing(Host(folder)) as host:
        phone = pocket(host).open("/").ready()
        ana = phone.site.create("parks").join("Ana")
        ana.start()
        assert not phone.page.evaluate(UPDATE)
        words.unlink()
        assert not phone.page.evaluate(UPDATE)
        words.write_bytes(new)
        assert phone.page.evaluate(UPDATE)
        assert [path for path in host.asked if "/python/" in path] == []
    phone.sees("A new version is here")
    played = ana.move()
    phone.page.reload()
    phone.sees("You play. It keeps count.")

    phone.profile.host = None
    phone.restart().sees("The next version")
    expect(phone.page.get_by_text("A new version is here")).to_have_count(0)
    assert ana.view() == played
