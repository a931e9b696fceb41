"""Dice that follow from a code alone, so that any table anywhere with that code rolls the same."""

import hashlib
import unicodedata


def coded_roll(code: str, number: int) -> tuple[int, int]:
    """Yellow and red, for a roll counted from 1 and on through an Expedition."""
    text = f"{unicodedata.normalize('NFC', code).strip().casefold()}:{number}"
    yellow, red = divmod(int.from_bytes(hashlib.sha256(text.encode()).digest()) % 36, 6)
    return yellow, red + 1
