"""The defaults that the command and `wsgi.py` share."""

import os
from pathlib import Path

from platformdirs import user_data_path

DEFAULT_PORT = 8612


def default_data() -> Path:
    return Path(os.environ.get("TABLE_COMPANION_DATA") or user_data_path("table-companion", appauthor=False))
