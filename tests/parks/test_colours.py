from tests.phones import refused


def colours(phone):
    return [each["colour"] for each in phone.view()["state"]["colours"]]


def test_a_colour_is_seen_by_all_and_only_a_picked_one_is_kept_from_others(server):
    ana = server.create("parks").join("Ana")
    ben = ana.other().join("Ben")
    assert colours(ana.other()) == ["red", "blue"]
    ben.correct(type="colour", seat=2, colour="red")
    assert colours(ana.other()) == ["blue", "red"]
    refused(ana.try_correct(type="colour", seat=1, colour="red"), 422, "colour-taken")
    assert ben.try_correct(type="colour", seat=1, colour="pink").status_code == 403
    assert ana.try_correct(type="colour", seat=1, colour="mauve").status_code == 422
    ana.correct(type="order", seats=[2, 1])
    server.restart()
    assert colours(ana) == ["red", "blue"]


def test_the_rangers_take_a_spare_colour_and_no_pick_overtakes_a_move(server):
    ana = server.create("parks").join("Ana")
    assert ana.start()["state"]["ranger_colour"] == "black"
    decision = ana.decisions()[0]
    ana.correct(type="colour", seat=1, colour="black")
    assert ana.view()["state"]["ranger_colour"] == "pink"
    refused(ana.try_correct(type="colour", seat=None, colour="black"), 422, "colour-taken")
    ana.correct(type="colour", seat=None, colour="green")
    ana.move(decision=decision)
    ana.undo()
    assert (colours(ana), ana.view()["state"]["ranger_colour"]) == (["black"], "green")
