from benchmarks.kills import survive


def test_every_acknowledged_move_is_there_exactly_once_after_kills(tmp_path):
    tally = survive(tmp_path, kills=3, seed=1)
    assert tally.acknowledged >= 30
    assert (tally.lost, tally.doubled, tally.damaged) == (0, 0, 0)
