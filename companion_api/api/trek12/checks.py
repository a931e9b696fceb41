"""Runs the sheet checker in its queue."""

from companion_api.api.trek12.queues import CHECKER
from companion_api.games.contract import Json
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.checker.verdict import Pairs
from companion_api.games.trek12.sheet import Sheet


def checked(sheet: Sheet, entered: Json, rolls: Pairs | None, linking: str) -> Json:
    """The checker's answer on the `numbers` and `links` entered. Never call it inside a transaction."""
    with CHECKER.request() as pause:
        return check(sheet, entered["numbers"], entered.get("links"), rolls, linking, pause)
