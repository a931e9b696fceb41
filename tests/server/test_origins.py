from contextlib import closing

import pytest

from companion_api.api.app import create_api, services
from companion_api.api.site import Site
from companion_api.server.addresses import public_url
from tests.phones import refused

SAME = [
    ("https://Games.Example", "https://games.example"),
    ("HTTPS://games.example:443/", "https://games.example"),
    ("http://games.example:080", "http://games.example"),
    ("https://games.example.", "https://games.example"),
    ("https://games.example", "https://GAMES.example:443"),
    ("https://Straße.example", "https://xn--strae-oqa.example"),
    ("http://[2001:DB8:0:0::1]:8612", "http://[2001:db8::1]:8612"),
]
OTHERS = [
    "http://games.example",
    "https://games.example:444",
    "https://games.example.test",
    "null",
    "",
    "http://[",
]


def posted(folder, public, origin, host="127.0.0.1:8000"):
    app = create_api(folder, Site(lambda: [public_url(public)]))
    with closing(services(app).room.database):
        headers = {"Origin": origin, "Host": host}
        return app.test_client().post("/api/v1/tables", json={"game": "trek12"}, headers=headers)


@pytest.mark.parametrize(("public", "origin"), SAME)
def test_the_public_origin_is_accepted_however_it_is_spelt(tmp_path, public, origin):
    assert posted(tmp_path, public, origin).status_code == 201


def test_so_is_the_name_that_the_request_was_sent_to(tmp_path):
    assert (
        posted(tmp_path, "https://games.example", "http://laptop.local", "Laptop.local:80").status_code == 201
    )


@pytest.mark.parametrize("origin", OTHERS)
def test_another_scheme_port_or_host_is_another_site(tmp_path, origin):
    refused(posted(tmp_path, "https://Games.Example", origin), 403, "other-site")
