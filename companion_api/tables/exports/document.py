"""The `json` export: a game's whole log and its results, with nothing that gives access to it."""

import hashlib
import json
from dataclasses import replace

from companion_api.games.contract import Json
from companion_api.tables.encoding import Reader, stored
from companion_api.tables.exports.sentences import with_sentences
from companion_api.tables.table import Table

FORMAT = "table-companion"
VERSION = 2


def _whole_if_possible(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def canonical(value: object) -> bytes:
    """The same however a file is laid out, and whether a tool writes 1 or 1.0."""
    plain = json.loads(json.dumps(value), parse_float=_whole_if_possible)
    return json.dumps(plain, sort_keys=True, separators=(",", ":")).encode()


def digest(document: Json) -> str:
    return hashlib.sha256(canonical({key: it for key, it in document.items() if key != "sha256"})).hexdigest()


def game_json(table: Table, english: Reader) -> bytes:
    """A line for each result and each entry: small, yet readable."""
    head = {"format": FORMAT, "version": VERSION, "id": table.identity.id, "game": table.game.id}
    lists = {
        "results": with_sentences(table.game.results(table.state), english),
        "entries": with_sentences([replace(entry, access=[]) for entry in table.entries], english),
    }
    parts = [stored(head | {"sha256": digest(head | lists)})[:-1]]
    parts += ['"{}":[\n{}\n]'.format(key, ",\n".join(map(stored, items))) for key, items in lists.items()]
    return (",\n".join(parts) + "}\n").encode()
