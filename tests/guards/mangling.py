"""Seeded damage to a sound file. Not by hypothesis, whose draws change with the modules that are loaded."""

import json
from copy import deepcopy

NUMBERS = [*range(-2, 22), 10**6, -(2**31), 2**63, 10**40]
LETTERS = "aZ09 -_.<&'\"\\%=é山🏔\0\n\u202e\u0301\ud800"
STRANGERS = [None, True, False, 1.5, 3.0, 1e308, float("nan"), float("inf"), "", [], {}]


def text(rng, most):
    return "".join(rng.choices(LETTERS, k=rng.randint(0, most)))


def anything(rng):
    leaves = [rng.choice(STRANGERS), rng.choice(NUMBERS), text(rng, 5)]
    return rng.choice([*leaves, *leaves, rng.sample(leaves, 2), {text(rng, 3): rng.choice(leaves)}])


def lookalike(rng, value):
    """Of the same type, so that it gets past the schema to the code behind."""
    match value:
        case bool():
            return not value
        case int():
            return value + rng.choice([-1, 1, 2])
        case str():
            return rng.choice([value[:-1], value + "s", value.upper()])
        case list():
            return value[::-1]
    return anything(rng)


def mangled(rng, document, place):
    """With the value at `place` replaced, removed, or doubled."""
    holder = changed = deepcopy(document)
    *way, last = place
    for step in way:
        holder = holder[step]
    how = rng.choice(["lookalike", "lookalike", "anything", "remove", "double"])
    if how == "remove":
        del holder[last]
    elif how == "double" and isinstance(holder, list):
        holder.insert(last, holder[last])
    else:
        holder[last] = anything(rng) if how == "anything" else lookalike(rng, holder[last])
    return changed


def garbled(rng, document):
    """As a file, in some encoding, with a stretch of its bytes overwritten."""
    content = json.dumps(document).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32"]))
    start = rng.randint(0, len(content))
    return content[:start] + rng.randbytes(rng.randint(0, 4)) + content[start + rng.choice([1, 4, 10**6]) :]
