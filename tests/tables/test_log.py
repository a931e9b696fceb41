from tests.phones import ok, refused
from tests.trek12.climbing import filled, roll, write


def slip_and_mend(server):
    host, ana = server.started("trek12", ["Ana"], dice="table")
    roll(host, 1, 3)
    write(ana, "sum", 1)
    ana.undo()
    write(ana, "lower", 2)
    ana.correct(type="turn", seat=1, roll=1, operation="higher", circle=2)
    return host


def test_everyone_reads_who_did_what_with_undo_and_corrections(server):
    entries = ok(slip_and_mend(server).other().request("GET", "/log"))["entries"]
    assert [(it["entry"], it["seat"], *it["lines"]) for it in entries] == [
        (1, None, "A table was set for Trek 12"),
        (2, 1, "Ana joined"),
        (3, None, "The game started"),
        (4, None, "Roll 1: yellow 1, red 3"),
        (5, 1, "Ana wrote 4"),
        (6, 1, "Undone: Ana wrote 4"),
        (7, 1, "Ana wrote 1"),
        (8, 1, "Ana’s roll 1 was corrected to 3"),
    ]
    assert [it["entry"] for it in entries if it["undone"]] == [5]


def test_a_finished_game_is_stepped_through_without_what_was_undone(server):
    host = slip_and_mend(server)
    refused(host.request("GET", "/log/4"), 409, "not-finished")
    last = ok(host.post("/finish"))
    steps = [ok(host.other().request("GET", f"/log/{entry}")) for entry in range(4, 10)]
    assert [filled(step["own"][0]["sheet"]) for step in steps] == [{}, {}, {}, {2: 1}, {2: 3}, {2: 3}]
    assert steps[-1]["results"] == last["results"]
    for entry in (0, 10):
        refused(host.request("GET", f"/log/{entry}"), 404, "no-such-entry")
