"""The pocket edition's build, and a plain static host that serves it under a sub-path."""

import subprocess
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).parents[2]
# Browsers trust this name as they do an HTTPS host. Each phone's browser is told which port it stands for.
NAME = "pocket.localhost"
SUB_PATH = "/games/table/"
ADDRESS = f"http://{NAME}{SUB_PATH}"


def build(folder):
    built = subprocess.run(["node", ROOT / "pocket/build.js", folder], capture_output=True, text=True)
    assert built.returncode == 0, f"`make pocket` installs what the build needs.\n{built.stderr[-3000:]}"
    return folder


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *request):
        self.host = host
        super().__init__(*request, directory=host.folder)

    def do_GET(self):
        self.host.asked.append(self.path)
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        self.host.before(self.path)
        # Two versions in one test may be written within the same second.
        del self.headers["If-Modified-Since"]
        return super().do_GET()

    def log_message(self, *message):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, address):
        """Tests cut connections on purpose."""


class Host:
    """`before` is called with each file's path. It may hold the answer back, or cut it by raising."""

    def __init__(self, folder):
        self.folder, self.asked, self.before = folder, [], lambda path: None
        self._server = _Server(("127.0.0.1", 0), partial(_Files, self))
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()
