"""The rules that an owner's own mountain must meet before it can be played."""

from collections import Counter
from itertools import combinations
from math import dist

from companion_api.games.contract import Json, Refusal
from companion_api.games.trek12.dice import MOST_CIRCLES
from companion_api.games.trek12.score import groups
from companion_api.message import Message
from companion_api.problem import Problem

FEWEST_CIRCLES = 2
LIMITS = (6, 12)
DEFAULT_STARS = {"summit": 1, "best": 1, "record": 1}
# Between centres, in diameters. Touching circles are 1 apart, but printed sheets are measured less exactly.
LEAST_DISTANCE = 0.9
WIDEST = 25  # in diameters: room for every circle in one row


def sound_sheet(document: Json) -> Json:
    """The sheet in the form of the box's own, or a `Refusal` that names the cause. Its shape is trusted."""
    circles = sorted(document["circles"], key=lambda circle: circle["circle"])
    _require_count(len(circles))
    _require_numbering([circle["circle"] for circle in circles])
    _require_limits(circles)
    touches = {circle["circle"]: sorted(set(circle["touches"])) for circle in circles}
    _require_mutual(touches)
    _require_apart(circles)
    _require_compact(circles)
    _require_connected(touches)
    left, top = (min(circle[axis] for circle in circles) for axis in "xy")
    return {
        "name": document["name"],
        "summit": document["summit"],
        "stars": DEFAULT_STARS | (document.get("stars") or {}),
        "circles": [
            {
                "circle": circle["circle"],
                "x": round(circle["x"] - left + 0.5, 4),
                "y": round(circle["y"] - top + 0.5, 4),
                "limit": circle["limit"],
                "touches": touches[circle["circle"]],
            }
            for circle in circles
        ],
    }


def _require_count(count: int) -> None:
    if count < FEWEST_CIRCLES:
        raise Refusal(Problem.TOO_FEW_CIRCLES, Message("trek12-too-few-circles", fewest=FEWEST_CIRCLES))
    if count > MOST_CIRCLES:
        detail = Message("trek12-too-many-circles", count=count, most=MOST_CIRCLES, over=count - MOST_CIRCLES)
        raise Refusal(Problem.TOO_MANY_CIRCLES, detail)


def _require_numbering(numbers: list[int]) -> None:
    size = len(numbers)
    if repeated := [number for number, times in Counter(numbers).items() if times > 1]:
        raise Refusal(Problem.CIRCLE_REPEATED, Message("trek12-circle-repeated", numbers=repeated, size=size))
    if missing := [number for number in range(1, size + 1) if number not in numbers]:
        raise Refusal(Problem.CIRCLE_MISSING, Message("trek12-circle-missing", numbers=missing, size=size))


def _require_limits(circles: list[Json]) -> None:
    for circle in circles:
        if circle["limit"] not in LIMITS:
            detail = Message("trek12-circle-limit", circle=circle["circle"], limit=circle["limit"])
            raise Refusal(Problem.CIRCLE_LIMIT, detail)


def _require_mutual(touches: dict[int, list[int]]) -> None:
    for circle, others in touches.items():
        for other in others:
            if other == circle:
                raise Refusal(Problem.TOUCH_ITSELF, Message("trek12-touch-itself", circle=circle))
            if other not in touches:
                detail = Message("trek12-touch-unknown-circle", circle=circle, other=other)
                raise Refusal(Problem.TOUCH_UNKNOWN_CIRCLE, detail)
            if circle not in touches[other]:
                raise Refusal(
                    Problem.TOUCH_ONE_SIDED, Message("trek12-touch-one-sided", circle=circle, other=other)
                )


def _require_apart(circles: list[Json]) -> None:
    for one, other in combinations(circles, 2):
        if dist((one["x"], one["y"]), (other["x"], other["y"])) < LEAST_DISTANCE:
            pair = [one["circle"], other["circle"]]
            raise Refusal(
                Problem.CIRCLES_OVERLAP, Message("trek12-circles-overlap", circles=pair), circles=pair
            )


def _require_compact(circles: list[Json]) -> None:
    span = max(max(it[axis] for it in circles) - min(it[axis] for it in circles) for axis in "xy")
    if span > WIDEST:
        raise Refusal(Problem.SHEET_TOO_WIDE, Message("trek12-sheet-too-wide", span=round(span), most=WIDEST))


def _require_connected(touches: dict[int, list[int]]) -> None:
    parts = groups((circle, other) for circle, others in touches.items() for other in others)
    main = max(parts, key=len, default=[1])
    if apart := [circle for circle in touches if circle not in main]:
        detail = Message("trek12-not-connected", circles=apart, count=len(apart))
        raise Refusal(Problem.NOT_CONNECTED, detail, circles=apart)
