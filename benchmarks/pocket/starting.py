"""From opening the page in a fresh browser until Python answers."""

import shutil
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from tests.pocket.host import ROOT
from tests.pocket.phone import PocketPhone

MOMENT = "name => performance.getEntriesByName(name)[0]?.startTime"


def bare_pyodide(folder: Path) -> Path:
    shutil.copytree(ROOT / "pocket/node_modules/pyodide", folder)
    return shutil.copytree(Path(__file__).with_name("bare"), folder, dirs_exist_ok=True)


def starts(phones: Mapping[str, PocketPhone], rounds: int) -> dict[str, list[float]]:
    """Milliseconds. The phones take turns, and only one has a browser running."""
    times = defaultdict(list)
    for _ in range(rounds):
        for name, phone in phones.items():
            page = phone.restart().ready().page
            times[name].append(page.evaluate(MOMENT, "pocket-ready"))
            if painted := page.evaluate(MOMENT, "first-contentful-paint"):
                times[f"{name}: the home page's first paint"].append(painted)
            phone.close()
    return times
