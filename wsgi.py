"""The same app for any WSGI server. Its settings come from the environment: see docs/hosting.md."""

import os

from companion_api import limits
from companion_api.api.app import create_app, services
from companion_api.api.site import Site
from companion_api.server import addresses
from companion_api.server.settings import default_data

_public = os.environ.get("TABLE_COMPANION_PUBLIC_URL")
_port = int(os.environ.get("PORT", "8000"))  # gunicorn reads the same variable, with the same default
_streams = int(os.environ.get("TABLE_COMPANION_STREAMS", limits.WSGI_STREAMS))
_site = Site(addresses.base_urls("", _port, _public and addresses.public_url(_public)))

app = create_app(default_data(), _site, _streams)
# A server may fork after importing this, and SQLite's connections must not cross a fork. They open again.
services(app).room.database.close()
