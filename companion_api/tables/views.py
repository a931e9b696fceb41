"""One view for each viewer, built from an allow-list. It serves the answers, the stream and the log."""

import orjson

from companion_api.games.contract import Actor, Json
from companion_api.tables.play import undo_label
from companion_api.tables.table import Table

encode = orjson.dumps


def shared_view(table: Table, join_url: str) -> Json:
    return {
        "code": table.code,
        "join_url": join_url,
        "game": table.game.id,
        "status": table.status,
        "version": table.version,
        "seats": list(table.seating.seats.values()),
        "state": table.game.shared(table.state),
        "results": table.game.results(table.state) if table.status == "finished" else None,
        "latest": table.entries[-1].lines,
        "imported": table.imported,
        "next_table": table.seating.next_table,
    }


def _deciders(actor: Actor) -> tuple[int | None, ...]:
    return (*actor.seats, None) if actor.host else actor.seats


def _claims(table: Table, phone: str, actor: Actor) -> list[Json]:
    return [
        {"claim": claim.number, "seat": claim.seat, "mine": claim.phone == phone}
        for claim in table.seating.claims
        if actor.host or claim.phone == phone
    ]


def _decision(table: Table, seat: int | None, decision_id: str) -> Json:
    decision = table.game.decision(table.state, seat)
    choices = [{"label": choice.label, "move": choice.move} for choice in decision.choices]
    shown = {"id": decision_id, "seat": seat, "kind": decision.kind, "prompt": decision.prompt}
    return shown | {"choices": choices} | ({"form": decision.form} if decision.form else {})


def you_view(table: Table, phone: str, actor: Actor) -> Json:
    undos = table.game.undos(table.state, actor)
    ids = {seat: table.decision_id(seat) for seat in _deciders(actor)}
    return {
        "host": actor.host,
        "seats": actor.seats,
        "undo": [{"entry": numbers[0], "label": undo_label(table, numbers)} for numbers in undos],
        "decisions": [_decision(table, seat, each) for seat, each in ids.items() if each],
        "own": [table.game.own(table.state, seat) for seat in actor.seats],
        "claims": _claims(table, phone, actor),
    }


def shared_json(table: Table, join_url: str) -> bytes:
    """Encoded once a version, however many phones watch."""
    mark = (table.version, join_url)
    kept = table.encoded.get("")
    if kept is None or kept[0] != mark:
        kept = table.encoded[""] = mark, encode(shared_view(table, join_url))
    return kept[1]


def you_json(table: Table, phone: str | None) -> bytes:
    """Encoded again only when something that it shows may have changed."""
    actor = table.seating.actors.get(phone or "")
    if phone is None or actor is None:
        return b"null"
    mark = max(table.disturbed[""], table.disturbed.get(phone, 0))
    kept = table.encoded.get(phone)
    if kept is None or kept[0] != mark:
        kept = table.encoded[phone] = mark, encode(you_view(table, phone, actor))
    return kept[1]


def was_offered(table: Table, phone: str | None, move: object) -> bool:
    """Whether the phone's latest view lists this very move. Compared as JSON, where `true` is not `1`."""
    kept = table.encoded.get(phone) if phone else None
    try:
        return kept is not None and b'"move":%b}' % encode(move) in kept[1]
    except orjson.JSONEncodeError:
        return False


def view_json(table: Table, join_url: str, phone: str | None, token: str | None = None) -> bytes:
    extra = b',"token":' + encode(token) if token else b""
    return b"".join((shared_json(table, join_url)[:-1], b',"you":', you_json(table, phone), extra, b"}"))


def log_view(table: Table) -> list[Json]:
    return [
        {"entry": entry.number, "at": entry.at, "kind": entry.kind, "seat": entry.seat}
        | {"lines": entry.lines, "undone": entry.number in table.undone}
        for entry in table.entries
    ]


def replay_view(table: Table, version: int, join_url: str) -> Json:
    """A finished game after one of its entries, with what was later undone left out."""
    then = table.standing_at(version)
    sheets = [then.game.own(then.state, seat) for seat in then.seating.seats]
    return shared_view(then, join_url) | {"own": sheets}
