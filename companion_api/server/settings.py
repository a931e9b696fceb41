"""The data folder, which the command and `wsgi.py` find alike."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_data() -> Path:
    return Path(os.environ.get("TABLE_COMPANION_DATA") or user_data_path("table-companion", appauthor=False))
