"""The `json` export: a game's whole log and its results, with nothing that gives access to it."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace

from companion_api.games.contract import Json
from companion_api.tables.encoding import Reader, stored
from companion_api.tables.exports.sentences import with_sentences
from companion_api.tables.table import Table

FORMAT = "table-companion"
VERSION = 2


def is_export(file: object) -> bool:
    return isinstance(file, dict) and file.get("format") == FORMAT


def whole_if_possible(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def canonical(value: object) -> bytes:
    """The same however a file is laid out, and whether a tool writes 1 or 1.0."""
    plain = json.loads(json.dumps(value), parse_float=whole_if_possible)
    return json.dumps(plain, sort_keys=True, separators=(",", ":")).encode()


def digest(document: Json) -> str:
    """Of the canonical form, made an item at a time: a second copy of a long log would fill the memory."""

    def member(key: str) -> bytes:
        value = document[key]
        if isinstance(value, list | Iterator):
            return b"%b:[%b]" % (canonical(key), b",".join(map(canonical, value)))
        return b"%b:%b" % (canonical(key), canonical(value))

    return hashlib.sha256(b"{%b}" % b",".join(map(member, sorted(document.keys() - {"sha256"})))).hexdigest()


def file_name(table: Table) -> str:
    return f"{table.game.id}-{table.date or table.played_at[:10]}-{table.code}"


def game_json(table: Table, english: Reader) -> bytes:
    """A line for each result and each entry: small, yet readable."""
    head = {"format": FORMAT, "version": VERSION, "id": table.identity.id, "game": table.game.id}
    lists = {
        "results": [stored(with_sentences(it, english)) for it in table.game.results(table.state)],
        "entries": [stored(with_sentences(replace(it, access=[]), english)) for it in table.entries],
    }
    sha256 = digest(head | {key: map(json.loads, lines) for key, lines in lists.items()})
    parts = [stored(head | {"sha256": sha256})[:-1]]
    parts += ['"{}":[\n{}\n]'.format(key, ",\n".join(lines)) for key, lines in lists.items()]
    return (",\n".join(parts) + "}\n").encode()
