"""One view for each viewer, built from an allow-list. It serves the answers, the stream and the log."""

from companion_api.games.contract import Actor, Json
from companion_api.message import Message
from companion_api.tables.encoding import Reader, encode
from companion_api.tables.entry import RIVAL, Entry
from companion_api.tables.play import undo_label
from companion_api.tables.table import Table


def _is_withheld(entry: Entry, seats: frozenset[int]) -> bool:
    return entry.seat in seats and entry.kind in ("move", "correction", "undo")


def _results(table: Table, withheld: frozenset[int]) -> list[Json]:
    return [result for result in table.game.results(table.state) if result["seat"] not in withheld]


def _without_rows(part: object, seats: frozenset[int]) -> object:
    """A game's shared state, less every row of a list that is about one of these seats."""
    if isinstance(part, dict):
        return {key: _without_rows(it, seats) for key, it in part.items()}
    if isinstance(part, list):
        kept = (it for it in part if not (isinstance(it, dict) and it.get("seat") in seats))
        return [_without_rows(it, seats) for it in kept]
    return part


def shared_view(table: Table, join_url: str, withheld_later: frozenset[int] = frozenset()) -> Json:
    """`withheld_later` is for a replay: an early leader may end among those whose scores are not shown."""
    withheld, state = table.withheld_from(None) | withheld_later, table.game.shared(table.state)
    latest = next((it for it in reversed(table.entries) if it.kind != RIVAL), table.entries[0])
    return {
        "code": table.code,
        "join_url": join_url,
        "game": table.game.id,
        "status": table.status,
        "version": table.version,
        "seats": list(table.seating.seats.values()),
        "state": _without_rows(state, withheld_later) if withheld_later else state,
        "results": _results(table, withheld) if table.status == "finished" else None,
        "latest": [] if _is_withheld(latest, withheld) else latest.lines,
        "imported": table.imported,
        "date": table.date,
        "played_at": table.played_at,
        "next_table": table.seating.next_table,
    }


def _deciders(actor: Actor) -> tuple[int | None, ...]:
    return (*actor.seats, None) if actor.host else actor.seats


def _claims(table: Table, phone: str, actor: Actor) -> Json:
    """Listed apart, so that a client which agrees to every seat's claim does not give its role away."""
    seen = [it for it in table.seating.claims if actor.host or it.phone == phone]
    return {
        "claims": [
            {"claim": it.number, "seat": it.seat, "mine": it.phone == phone} for it in seen if it.seat
        ],
        "host_claims": [{"claim": it.number, "mine": it.phone == phone} for it in seen if not it.seat],
    }


def _decision(table: Table, seat: int | None, decision_id: str) -> Json:
    decision = table.game.decision(table.state, seat)
    shown = {"id": decision_id, "seat": seat, "kind": decision.kind, "prompt": decision.prompt}
    return shown | {"choices": decision.choices} | ({"form": decision.form} if decision.form else {})


def you_view(table: Table, phone: str, actor: Actor) -> Json:
    undos = table.game.undos(table.state, actor)
    ids = {seat: table.decision_id(seat) for seat in _deciders(actor)}
    rival = table.game.rival and table.game.rival.seen_by(table.state, actor)
    return {
        "host": actor.host,
        "seats": actor.seats,
        "undo": [{"entry": numbers[0], "label": undo_label(table, numbers)} for numbers in undos],
        "decisions": [_decision(table, seat, each) for seat, each in ids.items() if each],
        "own": [table.game.own(table.state, seat) for seat in actor.seats],
        **({"rival": rival} if rival else {}),
        **_claims(table, phone, actor),
    }


def shared_json(table: Table, join_url: str, reader: Reader) -> bytes:
    """Encoded once a version for each language in use, however many phones watch."""
    mark = (table.version, join_url)
    kept = table.encoded.get(("", reader.tag))
    if kept is None or kept[0] != mark:
        kept = table.encoded["", reader.tag] = mark, encode(shared_view(table, join_url), reader)
    return kept[1]


def you_json(table: Table, phone: str | None, reader: Reader) -> bytes:
    """Encoded again only when something that it shows may have changed."""
    actor = table.seating.actors.get(phone or "")
    if phone is None or actor is None:
        return b"null"
    mark = max(table.disturbed[""], table.disturbed.get(phone, 0))
    kept = table.encoded.get((phone, reader.tag))
    if kept is None or kept[0] != mark:
        kept = table.encoded[phone, reader.tag] = mark, encode(you_view(table, phone, actor), reader)
    return kept[1]


def view_json(
    table: Table, join_url: str, phone: str | None, reader: Reader, token: str | None = None
) -> bytes:
    shared, you = shared_json(table, join_url, reader), you_json(table, phone, reader)
    extra = b',"token":' + encode(token, reader) if token else b""
    return b"".join((shared[:-1], b',"you":', you, extra, b"}"))


def log_view(table: Table, phone: str | None) -> list[Json]:
    withheld, unnamed = table.withheld_from(phone), {"seat": None, "lines": [Message("log-withheld")]}
    return [
        {"entry": entry.number, "at": entry.at, "kind": entry.kind, "seat": entry.seat}
        | {"lines": entry.lines, "undone": entry.number in table.undone}
        | (unnamed if _is_withheld(entry, withheld) else {})
        for entry in table.entries
    ]


def replay_view(table: Table, version: int, join_url: str) -> Json:
    """A finished game after one of its entries, with what was later undone left out."""
    then, withheld = table.standing_at(version), table.withheld_from(None)
    sheets = [then.game.own(then.state, seat) for seat in then.seating.seats if seat not in withheld]
    rival = then.game.rival and then.game.rival.seen_by(then.state, None)
    return shared_view(then, join_url, withheld) | {"own": sheets} | ({"rival": rival} if rival else {})
