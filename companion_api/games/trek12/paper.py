"""A paper seat's result: a bare total, or the whole sheet with the checker's verdict."""

from companion_api.games.contract import Json, NotNow, Outcome, Refusal
from companion_api.games.trek12.state import Trek

VERDICTS = {"valid": "checked", "unchecked": "not checked", "accepted": "accepted by the host"}


def enter_paper(trek: Trek, ascent: int, seat: int, move: Json) -> Outcome:
    if move["type"] == "total":
        event = {"type": "paper_scored", "ascent": ascent, "seat": seat, "score": {"total": move["total"]}}
        return Outcome([event], [f"{trek.name(seat)} scored {move['total']} on paper"], seat)
    # The check is slow, so it was made before the table was locked, on the rolls as they stood then.
    if move["rolls"] != [list(roll.dice) for roll in trek.ascents[ascent - 1].rolls]:
        raise NotNow("rolls-changed", "A roll was corrected during the check. Send the sheet again.")
    if move["paper"]["verdict"] == "faulty" and ascent < len(trek.ascents):
        detail = move["paper"]["faults"][0]["detail"]
        raise Refusal("faulty-sheet", f"An earlier ascent takes only a sound sheet or a total. {detail}")
    return _scored(trek, ascent, seat, move["paper"])


def accept_paper(trek: Trek, ascent: int, seat: int) -> Outcome:
    paper = trek.ascents[ascent - 1].climbs[seat].paper
    if not paper or paper["verdict"] != "faulty":
        raise Refusal("nothing-to-accept", f"{trek.name(seat)} has no faulty sheet waiting.")
    return _scored(trek, ascent, seat, {**paper, "verdict": "accepted"})


def _scored(trek: Trek, ascent: int, seat: int, paper: Json) -> Outcome:
    verdict = VERDICTS.get(paper["verdict"])
    score = paper["score"] if verdict else None
    event = {"type": "paper_scored", "ascent": ascent, "seat": seat, "score": score, "paper": paper}
    if score is None:
        return Outcome([event], [f"{trek.name(seat)} asks the host to accept a faulty sheet"], seat)
    return Outcome([event], [f"{trek.name(seat)} scored {score['total']} on paper, {verdict}"], seat)
