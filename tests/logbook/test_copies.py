"""A file of a game that is here already."""

import pytest

from tests.logbook.evenings import Owner, dated, export, import_file, scored
from tests.openapi import validator
from tests.phones import Phone, ok, refused


@pytest.fixture
def host(server):
    return scored(server, {"Ana": 60, "Ben": 71})[0]


def copy_on(elsewhere, host):
    return Phone(elsewhere, ok(import_file(elsewhere, export(host).data), 201)["code"], elsewhere.owner_token)


def test_a_later_file_changes_nothing_until_the_owner_replaces_the_copy(elsewhere, host):
    earlier, copy, owner = export(host).data, copy_on(elsewhere, host), Owner(elsewhere)
    before = copy.other().view()
    host.correct(type="total", seat=1, total=90)
    answer = ok(import_file(elsewhere, export(host).data))
    validator(elsewhere, "ViewOfCopy").validate(answer)
    assert (answer.pop("later"), answer.pop("replaceable"), "later" in answer.pop("detail")) == (True,) * 3
    assert answer == before == copy.other().view()
    assert ok(owner.send(export(host).data))["later"] == 1
    assert owner.roster() == {"Ana": (1, 0), "Ben": (1, 1)}

    (replaced,) = ok(owner.send(export(host).data, "/replacements"))["files"]
    assert (replaced["outcome"], owner.codes()) == ("replaced", [replaced["code"]])
    assert owner.roster() == {"Ana": (1, 1), "Ben": (1, 0)}
    refused(copy.other().request("GET"), 404, "unknown-table")
    assert "later" not in ok(import_file(elsewhere, earlier))
    assert ok(owner.send(earlier, "/replacements"))["here"] == 1


def test_a_table_that_was_played_here_is_never_replaced(server, elsewhere, owner, host):
    copy, before = copy_on(elsewhere, host), host.view()
    dated(copy, "2024-05-01")
    assert ok(import_file(server, export(copy).data))["replaceable"] is False
    (line,) = ok(owner.send(export(copy).data, "/replacements"))["files"]
    assert (line["outcome"], "played here" in line["detail"], host.view()) == ("later", True, before)


def test_a_date_given_to_the_copy_outlasts_its_replacement(elsewhere, host):
    dated(copy_on(elsewhere, host), "2024-05-01")
    assert "later" not in ok(import_file(elsewhere, export(host).data))
    host.correct(type="total", seat=1, total=90)
    ok(Owner(elsewhere).send(export(host).data, "/replacements"))
    elsewhere.restart()
    view = ok(import_file(elsewhere, export(host).data))
    assert (view["date"], view["results"][0]["total"], "later" in view) == ("2024-05-01", 90, False)


def test_playing_again_does_not_make_a_file_later_but_a_date_does(elsewhere, host):
    copy_on(elsewhere, host)
    ok(host.post("/again"))
    assert "later" not in ok(import_file(elsewhere, export(host).data))
    dated(host, "2024-05-01")
    assert ok(import_file(elsewhere, export(host).data))["later"] is True
