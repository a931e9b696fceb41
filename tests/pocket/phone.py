"""A phone with the pocket edition: a browser of its own, whose storage outlasts it."""

import json
import os
import signal
from base64 import b64decode, b64encode
from contextlib import suppress

from playwright.sync_api import Error
from werkzeug.datastructures import Headers
from werkzeug.test import TestResponse

from companion_api.pocket.phone import OWNER
from companion_api.storage.database import FILE_NAME
from tests.browser.chromium import FLAGS, program
from tests.browser.device import Device
from tests.phones import Server
from tests.pocket.host import ADDRESS, NAME

START_MS = 120_000
SEND = """async ([path, method, headers, sent]) => {
    const { edition } = await import(new URL("web/core/edition.js", location.href));
    const body = new Blob([Uint8Array.fromBase64(sent)]);
    const answer = await edition.send(path, { method, headers, body });
    return [(await answer.bytes()).toBase64(), answer.status, [...answer.headers]];
}"""
STORE = """async ([name, content]) => {
    const root = await navigator.storage.getDirectory();
    const folder = await root.getDirectoryHandle("table-companion", { create: true });
    const file = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await file.write(Uint8Array.fromBase64(content));
    await file.close();
}"""


class PocketApi(Server):
    """The API in a phone's worker, called as tests call any server."""

    owner_token, public = OWNER, f"{ADDRESS}#"

    def __init__(self, phone):
        self.phone = phone

    def _send(self, method, path, headers, data=b"", content_type="application/json", **sent):
        body = json.dumps(sent["json"]).encode() if sent else data
        headers = {"Content-Type": content_type} | headers if body else headers
        content, status, answered = self.phone.page.evaluate(
            SEND, [path, method, headers, b64encode(body).decode()]
        )
        return TestResponse([b64decode(content)], str(status), Headers(answered), None)


class _Profile:
    """Opens as `Device` opens a browser's context."""

    def __init__(self, playwright, folder, host):
        self.playwright, self.folder, self.host = playwright, folder, host

    def new_context(self, **options):
        found = f"MAP {NAME} 127.0.0.1:{self.host.port}, " if self.host else ""
        flags = [flag.replace("MAP *", f"{found}MAP *") for flag in FLAGS]
        launch = self.playwright.chromium.launch_persistent_context
        return launch(self.folder, executable_path=program(), args=flags, **options)


class PocketPhone(Device):
    """A `Device` whose `site` is its own worker. With no `host`, it is in flight mode."""

    def __init__(self, playwright, folder, host=None, width=390, **options):
        self.profile, self._options = _Profile(playwright, folder, host), options
        super().__init__(self.profile, PocketApi(self), width, **options)

    def _requested(self, request):
        if not request.url.startswith((ADDRESS, "data:", "blob:")):
            self.errors.append(f"loaded from elsewhere: {request.url}")

    def store(self, database):
        """Puts a database's bytes in the browser's storage, while the app is not open."""
        self.open(f"{ADDRESS}manifest.json").page.evaluate(STORE, [FILE_NAME, b64encode(database).decode()])
        return self

    def ready(self, page=None):
        """Waits until Python answers."""
        marked = "() => performance.getEntriesByName('pocket-ready').length"
        (page or self.page).wait_for_function(marked, timeout=START_MS, polling=100)
        return self

    def kill(self):
        """Every process of this phone's browser at once, with no chance to save anything."""
        session = self.context.browser.new_browser_cdp_session()
        for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)

    def close(self):
        with suppress(Error):
            self.context.close()

    def restart(self, path="/"):
        self.close()
        errors = self.errors
        super().__init__(self.profile, self.site, self.width, **self._options)
        self.errors = errors
        return self.open(path)
