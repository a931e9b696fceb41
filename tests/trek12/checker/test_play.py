from itertools import chain
from random import Random

import pytest

from benchmarks.checker_cases import played
from companion_api.games.trek12.checker import check
from companion_api.games.trek12.checker.drawings import combined, questions_by_cluster
from companion_api.games.trek12.checker.link_rule import LinkRule
from companion_api.games.trek12.checker.paper import Paper
from companion_api.games.trek12.checker.play import Play
from companion_api.games.trek12.checker.work import Work
from companion_api.games.trek12.sheet import BOX_SHEETS


# In these games, some drawings fail only because the orders that yield them need a fifth tick.
@pytest.mark.parametrize(("sheet", "seed"), [("dhaulagiri", 242), ("kagkot", 253)])
def test_drawings_searched_together_get_the_verdicts_that_they_get_alone(sheet, seed):
    case = played(BOX_SHEETS[sheet], Random(seed))
    work, paper = Work(), Paper.of(case.sheet, dict(enumerate(case.numbers, 1)))
    drawings = combined(list(chain(*questions_by_cluster(paper, "one", work))), work)
    play = Play(paper, case.rolls, work)
    playable = play.playable(play.stages(), LinkRule(paper, drawings, "one", work))
    alone = [check(case.sheet, case.numbers, links, case.rolls, "one")["valid"] for links in drawings]
    assert [bool(playable >> index & 1) for index in range(len(drawings))] == alone
    assert set(alone) == {True, False}
