"""Opens the page on the laptop, so that its owner needs no terminal."""

import os
import sys
import threading
import webbrowser


def open_page(url: str) -> None:
    """Only for a person: a script or a service reads the output through a pipe or a file."""
    # With no desktop, `webbrowser` would start a text browser over the QR code.
    desktop = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}
    if sys.stdout.isatty() and desktop:
        # Some browsers are waited for until they are closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
