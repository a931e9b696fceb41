"""The real command under caps on memory and time, and bare sockets to it."""

import http.client
import json
import socket
import sys

MEMORY = 900 * 1024 * 1024  # of address space, much of which is the threads' unused stacks
_START = """
import resource, signal
from companion_api import limits
from companion_api.server import command, connections
resource.setrlimit(resource.RLIMIT_AS, ({memory}, {memory}))
if files := {files}:
    resource.setrlimit(resource.RLIMIT_NOFILE, files)
signal.alarm(180)
assert {lowered}.keys() <= vars(limits).keys()
vars(limits).update({lowered})
connections.SWEEP_SECONDS = 0.1
command.main()
"""


def confined_command(files=None, **lowered):
    script = _START.format(memory=MEMORY, files=files, lowered=lowered)
    # glibc would otherwise reserve 64 MiB of address space for each thread.
    return ["env", "MALLOC_ARENA_MAX=2", sys.executable, "-c", script]


def head(method, path, **headers):
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode()


def sent(process, data):
    """A connection that has sent this much, and reads nothing until it is asked to."""
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.settimeout(20)
    line.connect(("127.0.0.1", process.port))
    line.sendall(data)
    return line


def watching(phone):
    token = {"Authorization": f"Bearer {phone.token}"} if phone.token else {}
    return sent(phone.server, head("GET", f"/api/v1/tables/{phone.code}/events", **token))


def answer_on(line):
    """The status, and the problem's rule if it is one."""
    with http.client.HTTPResponse(line) as answer:
        answer.begin()
        assert "default-src 'self'" in answer.headers["Content-Security-Policy"]
        rule = json.load(answer)["type"].removeprefix("/problems/") if answer.status >= 400 else None
        return answer.status, rule


def until_closed(line):
    received = b""
    try:
        while part := line.recv(1 << 16):
            received += part
    except ConnectionResetError:
        pass
    return received
