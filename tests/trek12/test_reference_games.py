"""Games that another engine played, posted through the API."""

from tests.reference_games import GAMES, needs_reference_games
from tests.trek12.climbing import solo


@needs_reference_games
def test_every_game_has_the_same_choices_and_the_same_breakdown(server):
    assert len(GAMES) == 60
    for number, game in enumerate(GAMES, 1):
        ana = solo(server, sheet=game["sheet"])
        view = ana.view()
        for turn in game["turns"]:
            [rolling] = view["you"]["decisions"]
            view = ana.move({"type": "roll", "yellow": turn["yellow"], "red": turn["red"]}, rolling)
            writing = view["you"]["decisions"][0]
            move = {"type": "write"} | {key: turn[key] for key in ("operation", "circle", "links")}
            assert len(writing["choices"]) == turn["legal_moves"], (number, turn)
            assert move in [choice["move"] for choice in writing["choices"]], (number, turn)
            view = ana.move(move, writing)
            assert view["you"]["own"][0]["sheet"]["turns"][-1]["written"] == turn["written"], (number, turn)
        [result] = view["results"]
        assert {part: result[part] for part in game["score"]} == game["score"], number
