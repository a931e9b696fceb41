"""The rules that an owner's own mountain must meet before it can be played."""

from collections import Counter
from itertools import combinations
from math import dist

from companion_api.games.contract import Json, Refusal
from companion_api.games.trek12.dice import MOST_CIRCLES
from companion_api.games.trek12.score import groups
from companion_api.games.wording import listed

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
        raise Refusal("too-few-circles", f"A sheet needs at least {FEWEST_CIRCLES} circles. Add more.")
    if count > MOST_CIRCLES:
        raise Refusal(
            "too-many-circles",
            f"This sheet has {count} circles, but there are only {MOST_CIRCLES} boxes to tick. "
            f"Remove {count - MOST_CIRCLES}.",
        )


def _require_numbering(numbers: list[int]) -> None:
    mend = f"Number the circles 1 to {len(numbers)}, once each."
    if repeated := [number for number, times in Counter(numbers).items() if times > 1]:
        raise Refusal("circle-repeated", f"More than one circle is numbered {listed(repeated, 'or')}. {mend}")
    if missing := [number for number in range(1, len(numbers) + 1) if number not in numbers]:
        raise Refusal("circle-missing", f"No circle is numbered {listed(missing, 'or')}. {mend}")


def _require_limits(circles: list[Json]) -> None:
    for circle in circles:
        if circle["limit"] not in LIMITS:
            raise Refusal(
                "circle-limit",
                f"Circle {circle['circle']} has the limit {circle['limit']}. Use 12, or 6 for danger.",
            )


def _require_mutual(touches: dict[int, list[int]]) -> None:
    for circle, others in touches.items():
        for other in others:
            if other == circle:
                raise Refusal("touch-itself", f"Circle {circle} is said to touch itself. Remove that touch.")
            said = f"Circle {circle} is said to touch circle {other}"
            if other not in touches:
                raise Refusal(
                    "touch-unknown-circle", f"{said}, which is not on the sheet. Remove that touch."
                )
            if circle not in touches[other]:
                raise Refusal(
                    "touch-one-sided", f"{said}, but not the other way. List it on both or neither."
                )


def _require_apart(circles: list[Json]) -> None:
    for one, other in combinations(circles, 2):
        if dist((one["x"], one["y"]), (other["x"], other["y"])) < LEAST_DISTANCE:
            raise Refusal(
                "circles-overlap",
                f"Circles {one['circle']} and {other['circle']} overlap. Move them apart.",
                circles=[one["circle"], other["circle"]],
            )


def _require_compact(circles: list[Json]) -> None:
    span = max(max(it[axis] for it in circles) - min(it[axis] for it in circles) for axis in "xy")
    if span > WIDEST:
        raise Refusal(
            "sheet-too-wide",
            f"The circles are spread over {span:.0f} diameters, and {WIDEST} is the most. "
            "Give `x` and `y` in diameters, so that touching circles are 1 apart.",
        )


def _require_connected(touches: dict[int, list[int]]) -> None:
    parts = groups((circle, other) for circle, others in touches.items() for other in others)
    main = max(parts, key=len, default=[1])
    if apart := [circle for circle in touches if circle not in main]:
        which = f"circle {apart[0]}" if len(apart) == 1 else f"circles {listed(apart)}"
        raise Refusal(
            "not-connected",
            f"The sheet is not connected: {which} cannot be reached from the rest. Make them touch.",
            circles=apart,
        )
