import base64

import pytest

from companion_api.tables.tokens import token_hash
from tests.phones import Phone, ok
from tests.tables.streams import wsgi_stream

KEY = "a-key-that-earns-a-token"


@pytest.fixture
def played(server):
    """A finished table, and a token of each kind that the server gives."""
    host, ana = server.started("trek12", ["Ana"])
    keyed = ok(host.other().post("/seats", {"name": "Ben"}, key=KEY), 201)["token"]
    claimed = ok(host.other().post("/claims", {"seat": 1}), 201)["token"]
    host.move()
    ana.move()
    ok(host.post("/finish"))
    again = ok(host.post("/again"))["token"]
    recovered = ok(Phone(server, host.code, server.owner_token).post("/host"))["token"]
    return ana, [host.token, ana.token, keyed, claimed, again, recovered]


def test_only_the_hashes_of_tokens_are_stored(server, played):
    stored = b"".join(path.read_bytes() for path in server.data.iterdir()).decode("latin-1")
    for token in played[1]:
        assert token_hash(token) in stored
        assert token not in stored
    assert KEY not in stored
    assert server.owner_token not in stored


def test_no_token_hash_or_seed_leaks_through_a_view_the_log_or_the_stream(server, played):
    ana, tokens = played
    seed = server.room.table(ana.code).identity.seed
    secrets = [*tokens, *map(token_hash, tokens), seed.hex(), base64.b64encode(seed).decode(), "seed"]
    paths = ["", "/log", "/materials", *(f"/log/{entry}" for entry in range(1, ana.view()["version"] + 1))]
    for phone in (ana, ana.other(), Phone(server, ana.code, tokens[-1])):
        with wsgi_stream(phone) as messages:
            seen = str([next(messages), next(messages), *(ok(phone.request("GET", it)) for it in paths)])
        assert "Ana wrote" in seen
        assert [secret for secret in secrets if secret in seen] == []
