"""The types of error are one closed list, and each type's path describes it."""

import pytest

from companion_api.message import Message
from companion_api.problem import Problem
from tests.phones import ok, refused
from tests.processes import ROOT
from tests.sentences import LANGUAGES, said


def test_each_type_is_a_path_that_describes_it(server):
    for problem in Problem:
        described = ok(server.client.get(f"/problems/{problem.slug}"))
        assert (described["type"], described["description"]) == (f"/problems/{problem.slug}", problem.value)
        assert described["title"] == said(Message(f"problem-{problem.slug}"))
    refused(server.client.get("/problems/no-such-problem"), 404, "not-found")


@pytest.mark.parametrize("tag", LANGUAGES.all)
def test_each_type_has_a_title_in_each_language(tag):
    assert all(LANGUAGES.all[tag].sentence(Message(f"problem-{problem.slug}")) for problem in Problem)


def test_each_type_is_raised_somewhere():
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "companion_api").rglob("*.py"))
    assert [problem.name for problem in Problem if f"Problem.{problem.name}" not in code] == []


def test_no_released_type_is_gone():
    released = (ROOT / "tests/released/problems.txt").read_text(encoding="utf-8").split()
    assert len(released) > 100
    assert set(released) - {problem.slug for problem in Problem} == set()


def test_what_a_player_typed_wrongly_is_said_in_their_language_without_the_field(server):
    answer = server.create("parks").post("/seats", {"name": " "}, headers={"Accept-Language": "de"})
    fault = "Der Text muss 1 bis 40 Zeichen lang sein."
    assert refused(answer, 422, "invalid-request") == f"name: {fault}"
    assert (answer.json["title"], answer.json["errors"]) == (
        "Ungültige Anfrage",
        [{"field": "name", "detail": fault}],
    )


def test_broken_unicode_in_a_field_name_is_quoted_safely(server):
    answer = server.post("/tables", data=b'{"game": "parks", "\\ud800": 1}', key="k" * 16)
    assert "Unknown field" in refused(answer, 422, "invalid-request")
