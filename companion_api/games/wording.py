"""Small pieces of English that log lines and refusals share."""

from collections.abc import Iterable


def listed(items: Iterable[object], word: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    texts = [str(item) for item in items]
    return f" {word} ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
