"""A server in the middle of an evening, with a token for every role and a sound request for every route."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

from companion_api.storage.database import FILE_NAME
from companion_api.tables.exports.zips import unpacked
from tests.logbook.evenings import Owner
from tests.phones import ok
from tests.trek12.checker.sheets import row_file

ROLES = ("nobody", "onlooker", "removed", "stranger", "neighbour", "player", "host", "owner")


@dataclass(frozen=True)
class Call:
    route: str  # with {parts} that the evening fills in
    statuses: str  # for each of ROLES
    body: object = None
    table: str = "playing"


T, SEAT = "/api/v1/tables/{code}", "/api/v1/trek12/tables/{code}/seats/1"
LOGBOOK, SHEET = "/api/v1/logbook", "/api/v1/trek12/sheets/{sheet}"
# `nobody` has no code either, `stranger` hosts another table, and `player` holds the seat in question.
ANYONE = "200 200 200 200 200 200 200 200"
WITH_CODE = "404 200 200 200 200 200 200 200"
WATCHER = "404 200 401 401 200 200 200 401"
PHONE_OR_OWNER = "404 401 401 401 200 200 200 200"
PLAYER = "404 401 401 401 403 200 403 401"
PLAYER_OR_HOST = "404 401 401 401 403 200 200 401"
HOST = "404 401 401 401 403 403 200 401"
OWNER = "401 401 403 403 403 403 403 200"
TURNS = [{"yellow": 1, "red": 2, "operation": "sum", "circle": circle} for circle in (1, 2)]
TALLY = {"name": "Ana", "parks": ["Zion"], "photos": 1, "year_points": 0}
COUNTED = {"lines": [13], "zones": [], "longest_line": 2, "largest_zone": 0, "frowns": 1}


def created(statuses):
    return statuses.replace("200", "201")


CALLS = {
    "index": Call("GET /t/{code}", ANYONE),
    "file": Call("GET /web/index.html", ANYONE),
    "reference": Call("GET /docs", ANYONE),
    "swagger_ui": Call("GET /docs/swagger-ui.css", ANYONE),
    "openapi": Call("GET /openapi.json", ANYONE),
    "contents": Call("GET /web/contents.json", ANYONE),
    "file_of_parks": Call("GET /web/parks/home.js", ANYONE),
    "file_of_trek12": Call("GET /web/trek12/home.js", ANYONE),
    "describe_problem": Call("GET /problems/circle-filled", ANYONE),
    "create_table": Call("POST /api/v1/tables", created(ANYONE), {"game": "parks"}),
    "start_game": Call(f"POST {T}/start", HOST, table="lobby"),
    "finish_game": Call(f"POST {T}/finish", HOST),
    "make_move": Call(f"POST {T}/moves", PLAYER, "move"),
    "undo_move": Call(f"POST {T}/undo", "404 401 401 401 409 200 409 401", "undo"),
    "make_correction": Call(f"POST {T}/corrections", PLAYER_OR_HOST, "correction"),
    "play_again": Call(f"POST {T}/again", HOST, table="finished"),
    "take_seat": Call(f"POST {T}/seats", created(WATCHER), {"name": "Dee"}),
    "rename_seat": Call(f"POST {T}/seats/1/name", PLAYER_OR_HOST, {"name": "Anna"}),
    "remove_seat": Call(f"DELETE {T}/seats/1", HOST),
    "take_over_seat": Call(f"POST {T}/seats/1/take", HOST),
    "claim_seat": Call(f"POST {T}/claims", "404 201 401 401 201 409 201 401", {"seat": 1}),
    "answer_claim": Call(f"POST {T}/claims/{{claim}}", "404 401 401 401 403 403 200 200", {"agree": True}),
    "claim_host": Call(f"POST {T}/host-claims", "404 201 401 401 201 201 409 401"),
    "withdraw_claim": Call(f"DELETE {T}/claims/{{own_claim}}", PLAYER),
    "list_open_tables": Call("GET /api/v1/open-tables", OWNER),
    "get_server_qr_code": Call("GET /api/v1/qr.svg", ANYONE),
    "recover_host": Call(f"POST {T}/host", OWNER),
    "list_addresses": Call(f"GET {T}/addresses", HOST),
    "pick_address": Call(f"POST {T}/addresses", HOST, "address"),
    "get_view": Call(f"GET {T}", WATCHER),
    "stream_events": Call(f"GET {T}/events", WATCHER),
    "get_log": Call(f"GET {T}/log", WATCHER),
    "get_replay_step": Call(f"GET {T}/log/2", WITH_CODE, table="finished"),
    "get_materials": Call(f"GET {T}/materials", WITH_CODE),
    "get_qr_code": Call(f"GET {T}/qr.svg", WITH_CODE),
    "export_game": Call(f"GET {T}/export", PHONE_OR_OWNER, table="finished"),
    "set_date": Call(f"POST {T}/date", "404 401 401 401 403 403 200 200", {"date": "2024-05-01"}),
    "import_game": Call("POST /api/v1/imports", ANYONE, "export"),
    "list_games": Call(f"GET {LOGBOOK}/games", OWNER),
    "delete_game": Call(f"DELETE {LOGBOOK}/games/{{code}}", OWNER),
    "list_players": Call(f"GET {LOGBOOK}/players", OWNER),
    "get_statistics": Call(f"GET {LOGBOOK}/statistics?name=Ana", OWNER),
    "merge_names": Call(f"POST {LOGBOOK}/merges", OWNER, {"name": "Ben", "into": "Ana"}),
    "undo_merge": Call(f"POST {LOGBOOK}/merges/undo", OWNER, {"name": "Benny"}),
    "list_records": Call(f"GET {LOGBOOK}/records", OWNER),
    "export_logbook": Call(f"GET {LOGBOOK}/export", OWNER),
    "export_archive": Call(f"GET {LOGBOOK}/archive", OWNER),
    "import_archive": Call(f"POST {LOGBOOK}/imports", OWNER, "export"),
    "replace_copies": Call(f"POST {LOGBOOK}/replacements", OWNER, "export"),
    "lay_out_trails": Call("POST /api/v1/parks/trails", ANYONE, {"players": 2}),
    "lay_out_drawn_trails": Call("POST /api/v1/parks/trails/by-hand", ANYONE, {"players": 2, "drawn": []}),
    "score_parks": Call("POST /api/v1/parks/scores", ANYONE, {"players": [TALLY]}),
    "list_parks_cards": Call("GET /api/v1/parks/cards", ANYONE),
    "keep_corrected_card": Call("PUT /api/v1/parks/cards/zion", OWNER, {"points": 2}),
    "drop_corrected_card": Call("DELETE /api/v1/parks/cards/zion", OWNER),
    "check_sheet": Call("POST /api/v1/trek12/scores", ANYONE, {"sheet": row_file(2), "numbers": [1, 2]}),
    "add_up": Call("POST /api/v1/trek12/sums", ANYONE, COUNTED),
    "get_records": Call("GET /api/v1/trek12/records", ANYONE),
    "draw_qr_code": Call("POST /api/v1/trek12/qr-codes", ANYONE, {"text": "everest"}),
    "get_register": Call("GET /api/v1/trek12/tables/{code}/register", HOST),
    "list_sheets": Call("GET /api/v1/trek12/sheets", ANYONE),
    "add_sheet": Call("POST /api/v1/trek12/sheets", created(ANYONE), row_file(2)),
    "get_sheet": Call(f"GET {SHEET}", ANYONE),
    "replace_sheet": Call(f"PUT {SHEET}", OWNER, row_file(3)),
    "delete_sheet": Call(f"DELETE {SHEET}", OWNER),
    "get_sheet_of_seat": Call(f"GET {SEAT}", PLAYER_OR_HOST),
    "hand_in_sheet": Call(f"POST {SEAT}/sheet", PLAYER_OR_HOST, {"numbers": [1, 2]}, "finished"),
    "get_advice": Call("POST /api/v1/trek12/advice", ANYONE, {"sheet": "dunai", "turns": [], "roll": [1, 2]}),
    "get_review": Call("POST /api/v1/trek12/reviews", ANYONE, {"sheet": row_file(2), "turns": TURNS}),
    "get_coach_ascent": Call(
        "POST /api/v1/trek12/ascents", ANYONE, {"sheet": row_file(2), "rolls": [[1, 2]] * 2}
    ),
    "take_hint": Call(f"POST {SEAT}/hints", PLAYER),
    "get_review_of_seat": Call(f"GET {SEAT}/review", PLAYER_OR_HOST, table="climbed"),
    "try_again": Call(f"POST {SEAT}/practice", created(PLAYER_OR_HOST), {"turn": 1}, "climbed"),
    "get_progress": Call("POST /api/v1/trek12/progress", OWNER, {"name": "Ana"}),
}


def stored(server):
    """Everything in the database."""
    with closing(sqlite3.connect(server.data / FILE_NAME)) as connection:
        return connection.serialize()


class Evening:
    def __init__(self, server):
        self.server = server
        self.sheet = ok(server.post("/trek12/sheets", row_file(2)), 201)
        self.stranger = server.create("parks").join("Benny")
        self.tables = {stage: self._table(stage) for stage in ("lobby", "playing", "climbed", "finished")}
        ok(Owner(server).merge("Benny", "Ben"))
        ok(server.request("PUT", "/parks/cards/zion", {"points": 5}, token=server.owner_token))
        host, ana = self.tables["playing"]["host"], self.tables["playing"]["player"]
        first = ana.decisions()[0]["choices"][0]["move"]
        written = ana.move(first)["version"]
        self.claimant = ok(ana.other().post("/claims", {"seat": 2}), 201)
        self.own_claim = ok(ana.post("/claims", {"seat": 2}), 201)["version"]
        decision = ana.decisions()[0]
        self.bodies = {
            "move": {"decision": decision["id"], "move": decision["choices"][0]["move"]},
            "undo": {"entry": written},
            "correction": {"correction": first | {"type": "turn", "seat": 1, "roll": 1, "circle": 2}},
            "address": {"address": ok(host.request("GET", "/addresses"))["addresses"][-1]},
            "export": ok(self.tables["finished"]["host"].request("GET", "/export")),
        }

    def _table(self, stage):
        host = self.server.create("trek12", sheet=self.sheet["id"], hints="allowed")
        ana, ben, cy = (host.other().join(it, paper=stage == "finished") for it in ("Ana", "Ben", "Cy"))
        ok(host.request("DELETE", "/seats/3"))
        if stage != "lobby":
            host.start(), host.move(), host.move()
        if stage == "climbed":
            ana.move(), ana.move()
        return {"host": host, "player": ana, "neighbour": ben, "removed": cy}

    def request(self, call, role, headers=None, content=None):
        """Its method, path, headers and body. `content` stands in for the sound body."""
        phones = self.tables[call.table]
        tokens = {name: it.token for name, it in (phones | {"stranger": self.stranger}).items()}
        token = (tokens | {"owner": self.server.owner_token}).get(role)
        code = "AAAAAA" if role == "nobody" else phones["host"].code
        method, path = call.route.format(
            code=code, sheet=self.sheet["id"], claim=self.claimant["version"], own_claim=self.own_claim
        ).split()
        body = self.bodies[call.body] if isinstance(call.body, str) else call.body
        sent = ({"Authorization": f"Bearer {token}"} if token else {}) | (headers or {})
        return method, path, sent, content or (json.dumps(body).encode() if body else b"")

    def send(self, call, role, **changes):
        """The status, headers and text. Of a stream, its opening."""
        method, path, headers, content = self.request(call, role, **changes)
        if hasattr(self.server, "http"):
            with self.server.http.stream(method, path, headers=headers, content=content) as answer:
                return _read(answer, answer.iter_bytes())
        with closing(self.server.client.open(path, method=method, headers=headers, data=content)) as answer:
            return _read(answer, iter(answer.response))

    def tokens(self):
        phones = [self.stranger, *(phone for table in self.tables.values() for phone in table.values())]
        return [
            self.server.owner_token,
            self.sheet["token"],
            self.claimant["token"],
            *(it.token for it in phones),
        ]


def _read(answer, chunks):
    endless = answer.headers["Content-Type"] == "text/event-stream"
    content = next(chunks) if endless else b"".join(chunks)
    if answer.headers["Content-Type"] == "application/zip":
        content = b"".join(read() for _, read in unpacked(content))
    return answer.status_code, answer.headers, content.decode()


def entitled(call):
    """A role whose call succeeds."""
    return next(role for role, status in zip(ROLES, call.statuses.split(), strict=True) if status < "300")
