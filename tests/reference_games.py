"""Sixty whole Trek 12 games played by another engine. They lie beside the clone, not in it."""

import json
from pathlib import Path

import pytest

PATH = Path(__file__).resolve().parents[2] / "shared" / "trek12" / "games.jsonl"
GAMES = [json.loads(line) for line in PATH.read_text().splitlines()] if PATH.exists() else []

needs_reference_games = pytest.mark.skipif(
    not GAMES, reason="the reference games (../shared/trek12/games.jsonl) are not beside this clone"
)
