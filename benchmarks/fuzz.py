"""schemathesis over the whole OpenAPI document, at real tables: `python -m benchmarks.fuzz`."""

import argparse
import random
import sys
import tempfile
import time
from collections import Counter
from copy import deepcopy
from pathlib import Path
from typing import Any

import hypothesis
import schemathesis
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from benchmarks.scenery import ADDRESS, TABLES, Scenery, scenery
from companion_api.games.contract import Json

ENDLESS = "stream_events"
CHECKS: list[Any] = [not_a_server_error, content_type_conformance, response_schema_conformance]
# Moves and corrections have some sixty shapes between them.
WEIGHTS = {"make_move": 5, "make_correction": 8, "hand_in_sheet": 3}


class Fuzzer:
    def __init__(self, stage: Scenery, seed: int) -> None:
        self.stage, self.seed, self.chance = stage, seed, random.Random(seed)
        self.answers: Counter[tuple[str, int]] = Counter()  # by operation and status
        self._schema = schemathesis.openapi.from_wsgi("/openapi.json", stage.app)
        self._tables: dict[tuple[int, int | None], tuple[str, str]] = {}
        self._sheet = stage.call("GET", "/trek12/sheets/dunai")
        numbers = {"numbers": [circle % 7 for circle in range(19)]}
        # Chance alone would hardly ever write a body that these calls accept.
        self._sound: dict[str, Json] = {
            **dict.fromkeys(("import_game", "import_archive", "replace_copies"), stage.export(*TABLES[1], 8)),
            "set_date": {"date": "2024-05-01"},
            "add_sheet": self._sheet,
            "replace_sheet": self._sheet,
            "check_sheet": {"sheet": "dunai"} | numbers,
            "hand_in_sheet": numbers,
            "score_parks": {"players": [{"name": "Ana", "parks": ["Zion"], "photos": 1, "year_points": 0}]},
            "keep_corrected_card": {"points": 2},
        }

    def _graft(self, case: Any, sound: Json) -> None:
        """Swaps the generated body for a sound one, which may keep one generated field."""
        fields = list(case.body.items()) if isinstance(case.body, dict) else []
        case.body = deepcopy(sound) | dict(
            self.chance.sample(fields, min(len(fields), self.chance.randint(0, 1)))
        )

    def _table(self, route: str) -> tuple[str, str]:
        """In the lobby, in play or at the end. One that earlier requests have wrecked is set again."""
        kind, moves = key = self.chance.randrange(len(TABLES)), self.chance.choice([None, 1, 9, 9, 45])
        if "/trek12/" in route and self.chance.random() < 0.6:
            kind, moves = key = 0, 45  # rolled out, with a paper seat
        if key not in self._tables or self.chance.random() < 0.03:
            self._tables[key] = self.stage.table(*TABLES[kind], moves)
        return self._tables[key]

    def _real_parts(self, case: Any, owner: bool) -> str:
        """Puts what exists in place of most generated names, and gives the token to send."""
        path, token, body = case.path_parameters, self.stage.room.owner_token, case.body
        real: Json = {"card": "zion", "seat": self.chance.randint(1, 2), "entry": self.chance.randint(1, 9)}
        real |= {"address": ADDRESS, "name": "Ana", "into": "Anna", "sheet": "dunai"}
        if "sheet_id" in path:
            real["sheet_id"] = self.stage.call("POST", "/trek12/sheets", body=self._sheet)["id"]
        if "code" in path:
            code, host = self.stage.table(*TABLES[0], 1) if owner else self._table(case.path)
            real["code"], token = code, token if owner else host
            you = self.stage.call("GET", f"/tables/{code}", host)["you"]
            if you["undo"]:
                real["entry"] = you["undo"][0]["entry"]
            if you["decisions"]:
                decision = self.chance.choice(you["decisions"])
                real["decision"] = decision["id"]
                if decision["choices"] and self.chance.random() < 0.2:
                    real["move"] = self.chance.choice(decision["choices"])["move"]
            if "claim" in path and (seats := you["seats"]):
                real["claim"] = self.stage.call("POST", f"/tables/{code}/claims", body={"seat": seats[0]})[
                    "version"
                ]
        inner = body.get("correction") if isinstance(body, dict) else None
        for part in (it for it in (path, case.query, body, inner) if isinstance(it, dict)):
            for name in sorted(real.keys() & part.keys()):
                if self.chance.random() < (0.5 if name == "name" else 0.9):
                    part[name] = real[name]
        return token

    def _fuzz(self, operation: Any, mode: GenerationMode, examples: int) -> None:
        described = operation.definition.raw
        owner = described["security"] == [{"owner": []}]

        @hypothesis.seed(self.seed)
        @hypothesis.settings(
            max_examples=examples * WEIGHTS.get(described["operationId"], 1),
            phases=[hypothesis.Phase.generate],  # the tables move on, so a failure cannot be shrunk
            suppress_health_check=list(hypothesis.HealthCheck),
            deadline=None,
            database=None,
        )
        @hypothesis.given(operation.as_strategy(generation_mode=mode))
        def generate(case: Any) -> None:
            cases.append(case)

        cases: list[Any] = []
        try:
            generate()
        except hypothesis.errors.Unsatisfiable:
            if mode is GenerationMode.POSITIVE:
                raise  # the other finds nothing to break in a call that takes nothing
        for case in cases:
            if (sound := self._sound.get(described["operationId"])) and self.chance.random() < 0.5:
                self._graft(case, sound)
            token = self._real_parts(case, owner)
            if self.chance.random() < 0.9:
                case.headers["Authorization"] = f"Bearer {token}"
            # Each from its own address, or the made-up codes would lock the rest out.
            address = f"2001:db8:{self.answers.total() % 0xFFFF:x}::1"
            response = case.call(headers={"X-Forwarded-For": address})
            self.answers[described["operationId"], response.status_code] += 1
            case.validate_response(response, checks=CHECKS)

    def run(self, examples: int) -> None:
        """Raises at the first 5xx, or answer that breaks its schema."""
        for found in self._schema.get_all_operations():
            operation = found.ok()  # type: ignore[union-attr]
            if operation.definition.raw["operationId"] != ENDLESS:
                for mode in GenerationMode:
                    self._fuzz(operation, mode, examples)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=240, help="no new round starts after this")
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    answers: Counter[tuple[str, int]] = Counter()
    seed, start = options.seed, time.monotonic()
    while time.monotonic() - start < options.seconds:
        print(f"seed {seed}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder, scenery(Path(folder)) as stage:
            fuzzer = Fuzzer(stage, seed)
            fuzzer.run(examples=25)
        answers, seed = answers + fuzzer.answers, seed + 1
    statuses = Counter(status for _, status in answers.elements())
    operations = {name for name, _ in answers}
    print(f"{answers.total():,} requests to {len(operations)} operations in {time.monotonic() - start:.0f} s")
    print(f"no 5xx and no answer off its schema; by status: {dict(sorted(statuses.items()))}")
    print("never accepted:", sorted(operations - {name for name, status in answers if status < 300}))


if __name__ == "__main__":
    main()
