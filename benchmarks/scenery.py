"""Real tables, tokens and files on a new server, for fuzzing every route with requests that could succeed."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from companion_api.api.app import create_app, services
from companion_api.api.site import Site
from companion_api.games.contract import Json

ADDRESS = "http://192.168.1.20:8612"
TALLY = {"type": "tally", "parks": [{"points": 3}], "photos": 2, "year_points": 0}
TABLES: list[tuple[str, Json, int]] = [
    ("trek12", {"dice": "table"}, 2),
    ("trek12", {"mode": "expedition"}, 3),
    ("trek12", {"opponent": "max"}, 1),
    ("parks", {"tracking": "full"}, 2),
    ("parks", {"gear": "table"}, 1),
    ("parks", {"tracking": "score"}, 2),
]


class Scenery:
    def __init__(self, data: Path) -> None:
        self.app = create_app(data, Site(lambda: [ADDRESS]))
        self.room = services(self.app).room
        self._client = self.app.test_client()

    def call(self, method: str, path: str, token: str | None = None, body: Json | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self._client.open(f"/api/v1{path}", method=method, json=body, headers=headers)
        if answer.status_code >= 400:
            raise RuntimeError(answer.text)
        return answer.json

    def table(self, game: str, options: Json, seats: int, moves: int | None) -> tuple[str, str]:
        """Its code and the token of the host, who holds every seat. With no `moves` it is a lobby."""
        view = self.call("POST", "/tables", body={"game": game, "options": options})
        path, token = f"/tables/{view['code']}", view["token"]
        for seat in range(seats):
            paper = game == "trek12" and seat == 1
            self.call("POST", f"{path}/seats", token, {"name": ("Ana", "Anna", "Cy")[seat], "paper": paper})
        if moves is not None:
            view = self.call("POST", f"{path}/start", token)
        for _ in range(moves or 0):
            for decision in view["you"]["decisions"][:1]:
                forms = {"tally": TALLY, "total": {"type": "total", "total": 71}}
                move = forms.get(decision.get("form")) or decision["choices"][0]["move"]
                view = self.call("POST", f"{path}/moves", token, {"decision": decision["id"], "move": move})
        return view["code"], token

    def export(self, game: str, options: Json, seats: int, moves: int) -> Json:
        code, token = self.table(game, options, seats, moves)
        if self.room.table(code).status != "finished":
            self.call("POST", f"/tables/{code}/finish", token)
        document: Json = self.call("GET", f"/tables/{code}/export", token)
        return document


@contextmanager
def scenery(data: Path) -> Iterator[Scenery]:
    stage = Scenery(data)
    with closing(stage.room.database):
        yield stage
