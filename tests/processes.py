"""The real command, as a process of its own on loopback."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx

from tests.phones import Server

ROOT = Path(__file__).resolve().parents[1]
COMMAND = [sys.executable, "-m", "companion_api"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Process(Server):
    """Has the calls of `Server`, made over HTTP, so `Phone` works with either."""

    def __init__(self, data, *flags, command=COMMAND, cwd=ROOT, port=0):
        self.flags, self.command, self.cwd, self.port = flags, command, cwd, port
        super().__init__(data)

    def _start(self, flags, luck):
        return subprocess.Popen(
            [*self.command, *flags],
            cwd=self.cwd,
            env=os.environ | {"SERVER_LUCK": luck},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def _open(self):
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data), *self.flags]
        # Drawn anew for each start, or a restarted server would hand out its first tokens again.
        self.process = self._start(flags, luck=secrets.token_hex(8))
        self.output = ""
        while "Ctrl-C" not in self.output:
            line = self.process.stdout.readline()
            assert line, f"the server stopped: {self.output}"
            self.output += line
        self.owner_token = re.search(r"#owner=(\S+)", self.output)[1]
        self.port = self.port or int(re.search(r"http://127\.0\.0\.1:(\d+)", self.output)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        # Plain HTTP needs no certificates, and they are slow to load.
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=20)

    def _send(self, method, path, **request):
        response = self.http.request(method, path, **request)
        # As werkzeug's test client gives them.
        response.content_type = response.headers.get("content-type", "")
        response.json = response.json() if "json" in response.content_type else None
        return response

    def close(self, how=signal.SIGINT):
        if self.process.returncode is not None:
            return
        self.http.close()
        self.process.send_signal(how)
        try:
            self.output += self.process.communicate(timeout=10)[0]
        finally:
            self.process.kill()
