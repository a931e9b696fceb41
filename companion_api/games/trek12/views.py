"""What the table sees, and what a seat's own phone sees."""

from companion_api.games.contract import Actor, Json
from companion_api.games.shapes import written
from companion_api.games.trek12 import classroom
from companion_api.games.trek12.assist import ASSIST_CARDS
from companion_api.games.trek12.climb import Climb
from companion_api.games.trek12.dice import BOXES, OPERATIONS, results
from companion_api.games.trek12.gains import zone_joins
from companion_api.games.trek12.score import MAX_ORPHAN_POINTS, ScoreParts
from companion_api.games.trek12.sheet import FROWN
from companion_api.games.trek12.state import MAX, Ascent, Trek
from companion_api.games.trek12.undo import shared_step
from companion_api.games.trek12.writing import open_circles

HOST = Actor(host=True, seats=())


def shared(trek: Trek) -> Json:
    ascent, sheet = trek.ascent, trek.ascent.sheet
    climbers, worked_out = register(trek), trek.options["five_results"] == "hidden"
    awaited = len(climbers["waiting"])
    if classroom.discreet(trek):
        climbers |= {"scores": [None] * len(trek.climbers), "to_accept": []}
    if classroom.answers_counted(trek):
        climbers |= {"written": [], "waiting": [], "from_paper": []}
    return {
        "options": trek.options,
        "sheet": {"id": sheet.id, "name": sheet.name, "summit": sheet.summit, "size": sheet.size},
        "rolls": [roll.dice for roll in ascent.rolls],
        "operations": results(*ascent.rolls[-1].dice) if ascent.rolls and not worked_out else None,
        **climbers,
        "awaited": awaited,
        "corrected": [
            {"entry": roll.entry, "roll": number, "was": roll.was}
            for number, roll in enumerate(ascent.rolls, 1)
            if roll.was
        ],
        "max": _max(ascent.climbs[MAX]) if MAX in ascent.climbs else None,
        "expedition": _expedition(trek) if trek.expedition else None,
        "hints": trek.hints_allowed,
        "practice": trek.practice and {"turn": len(trek.practice.turns) + 1, "total": trek.practice.total},
    }


def register(trek: Trek) -> Json:
    """How each seat is getting on. A class's options keep parts of it for the host."""
    ascent = trek.ascent
    climbs, climbers = [ascent.climbs.get(seat) for seat in trek.climbers], trek.climbers.values()
    return {
        # Plain lists in the order of `seats`, a sixth the size of fifty objects.
        "written": [len(climb.turns) if climb else 0 for climb in climbs],
        "scores": [climb and _running(climb, it.paper) for climb, it in zip(climbs, climbers, strict=True)],
        "waiting": [] if trek.ascent_over else [seat for seat in _awaited(trek) if seat != MAX],
        "from_paper": [seat for seat, climb in ascent.climbs.items() if climb.from_paper],
        "to_accept": [
            {"seat": seat, "total": climb.paper.score["total"], "faults": climb.paper.faults}
            for seat, climb in ascent.climbs.items()
            if climb.paper and not climb.final
        ],
    }


def _running(climb: Climb, on_paper: bool) -> int | None:
    return None if on_paper and climb.final is None else climb.score["total"]


def _awaited(trek: Trek) -> list[int]:
    return trek.unfinished if trek.ascent.rolled_out else trek.behind


def _expedition(trek: Trek) -> Json:
    between = trek.ascent_over and trek.status == "playing"
    return {
        "ascent": len(trek.ascents),
        "mountains": [
            {"id": sheet.id, "name": sheet.name, "summit": sheet.summit, "stars": dict(sheet.stars)}
            | {"record": record.get("total"), "record_holder": record.get("name")}
            for sheet in trek.sheets
            for record in [trek.records.get(sheet.id, {})]
        ],
        "assist_cards_face_up": min(len(trek.climbers) + 3, ASSIST_CARDS),
        # Bulky, so sent only while the table is looking at it.
        "standings": classroom.shown_ranking(trek) if between else None,
    }


def _sheet(climb: Climb) -> Json:
    return {"drawing": climb.drawing(), "score": climb.score}


def _max(climb: Climb) -> Json:
    unscored = 0 if climb.final else MAX_ORPHAN_POINTS * len(climb.score["orphans"])
    return _sheet(climb) | {"total_with_orphans": climb.score["total"] + unscored}


def own(trek: Trek, seat: int) -> Json:
    climb = trek.ascent.climbs.get(seat)
    return {
        "seat": seat,
        "sheet": _own_sheet(trek, climb) if climb and not (trek.on_paper(seat) or climb.from_paper) else None,
        "handed_in": climb and climb.paper,
        "totals": [_entered(ascent, seat) for ascent in trek.ascents],
        "result": classroom.own_row(trek, seat),
        "marks": trek.marks(seat),
        "written_out": [
            number
            for number, ascent in enumerate(trek.ascents, 1)
            if seat in ascent.climbs and len(ascent.climbs[seat].turns) == ascent.sheet.size
        ],
    }


def _entered(ascent: Ascent, seat: int) -> Json | None:
    climb = ascent.climbs.get(seat)
    if not (climb and climb.from_paper):
        return None
    parts = {part: climb.score.get(part) for part in ScoreParts.__annotations__}
    return parts | {"card_points": ascent.card_points(seat)}


def _own_sheet(trek: Trek, climb: Climb) -> Json:
    rolls = trek.ascent.rolls
    return _sheet(climb) | {
        "ticks": {operation: climb.ticks[operation] for operation in OPERATIONS},
        "boxes": BOXES,
        "turns": [
            written(turn) | {"operations": results(*roll.dice)}
            for turn, roll in zip(climb.turns, rolls, strict=False)
        ],
        "assist_cards": climb.cards if trek.expedition else None,
        "roll": _roll(climb, rolls[len(climb.turns)].dice) if len(climb.turns) < len(rolls) else None,
        "changes": climb.changes,
    }


def _roll(climb: Climb, dice: tuple[int, int]) -> Json:
    """The roll that this sheet answers next, and where each result would be a frown or join a zone."""
    circles, operations = open_circles(climb), results(*dice)
    frowns = {
        operation: [circle for circle in circles if climb.sheet.written(circle, result) == FROWN]
        for operation, result in operations.items()
    }
    roll = {"number": len(climb.turns) + 1, "dice": dice, "operations": operations, "frowns": frowns}
    return roll | {"zones": {operation: zone_joins(climb, it) for operation, it in operations.items()}}


def _common(trek: Trek) -> object:
    """All that a seat's view depends on, beside its own sheet."""
    ascent = trek.ascent
    anyone_rolls = trek.options["roller"] == "anyone" and not trek.behind
    played = trek.ascents[:-1], ascent.rolls, ascent.history, ascent.climbs.get(MAX)
    return trek.started, trek.stopped, trek.hinted, trek.ascent_over, anyone_rolls, played


def disturbed(before: Trek, after: Trek) -> list[int | None] | None:
    """One player's answer leaves the other forty-nine as they were."""
    places_move = (classroom.podium_only(after) or after.options["rival"]) and after.ascent_over
    if places_move or _common(before) != _common(after):
        return None
    old, new = before.ascent.climbs, after.ascent.climbs
    seats: list[int | None] = [seat for seat, climb in new.items() if climb is not old.get(seat)]
    if before.ascent.rival_answers is not after.ascent.rival_answers:
        shown = len(before.ascent.rival.turns)
        seats += [seat for seat, climb in new.items() if climb.final or len(climb.turns) > shown]
    if shared_step(before, HOST) != shared_step(after, HOST):
        seats += [None, *(roll.by for roll in after.ascent.rolls[-1:])]
    return seats
