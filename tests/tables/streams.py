"""Reads a table's server-sent events, from the real process or from the WSGI generator."""

import json
from contextlib import closing, contextmanager


def messages(lines):
    """(event, id, data) for each message. Four heartbeats fail the test, or it would wait for ever."""
    fields, beats = {}, 0
    for line in lines:
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "event" in fields:
            yield fields["event"], fields.get("id"), json.loads(fields["data"])
            fields, beats = {}, 0
        else:
            fields, beats = {}, beats + 1
            assert beats < 4, "only heartbeats came"


@contextmanager
def wsgi_stream(phone, accepted="", language="en"):
    with closing(phone.request("GET", "/events", headers={"Accept-Language": accepted})) as answer:
        assert (answer.headers["Content-Language"], answer.headers["Vary"]) == (language, "Accept-Language")
        assert (answer.status_code, answer.content_type) == (200, "text/event-stream")
        yield messages(line for chunk in answer.response for line in chunk.decode().splitlines())


@contextmanager
def process_stream(phone, accepted="", language="en"):
    headers = {"Authorization": f"Bearer {phone.token}"} if phone.token else {}
    headers["Accept-Language"] = accepted
    with phone.server.http.stream("GET", f"/api/v1/tables/{phone.code}/events", headers=headers) as answer:
        assert (answer.status_code, answer.headers["content-type"]) == (200, "text/event-stream")
        assert (answer.headers["Content-Language"], answer.headers["Vary"]) == (language, "Accept-Language")
        yield messages(answer.iter_lines())
