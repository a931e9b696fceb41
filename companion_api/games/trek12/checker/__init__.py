"""The check of a finished paper sheet: its faults, its score and, given the rolls, an order of play."""

from companion_api.games.trek12.checker.verdict import check

__all__ = ["check"]
