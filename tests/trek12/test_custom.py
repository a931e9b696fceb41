from copy import deepcopy

import pytest

from companion_api.games.contract import Refusal
from companion_api.games.trek12.custom import sound_sheet
from companion_api.games.trek12.sheet import BOX_SHEETS
from tests.sentences import said


def ridge(size, **changes):
    """A row of circles; `c2={...}` changes the second."""
    circles = [
        {
            "circle": n,
            "x": n - 4,
            "y": 7,
            "limit": 12,
            "touches": [m for m in (n + 1, n - 1) if 1 <= m <= size],
        }
        | changes.get(f"c{n}", {})
        for n in range(1, size + 1)
    ]
    return {"name": "Ridge", "summit": 30, "circles": circles}


@pytest.mark.parametrize("sheet", BOX_SHEETS.values(), ids=BOX_SHEETS)
def test_the_box_sheets_pass_unchanged(sheet):
    document = {key: value for key, value in sheet.document.items() if key != "id"}
    assert sound_sheet(document) == document


def test_a_sheet_is_put_in_order_and_in_the_corner_with_default_stars():
    document = ridge(3, c1={"touches": [2, 2]}, c3={"limit": 6, "y": 7.1})
    document["circles"].reverse()
    given = deepcopy(document)
    sound = sound_sheet(document)
    assert sound == {
        "name": "Ridge",
        "summit": 30,
        "stars": {"summit": 1, "best": 1, "record": 1},
        "circles": [
            {"circle": 1, "x": 0.5, "y": 0.5, "limit": 12, "touches": [2]},
            {"circle": 2, "x": 1.5, "y": 0.5, "limit": 12, "touches": [1, 3]},
            {"circle": 3, "x": 2.5, "y": 0.6, "limit": 6, "touches": [2]},
        ],
    }
    assert document == given
    assert sound_sheet(sound) == sound


@pytest.mark.parametrize("size", [2, 20])
def test_the_smallest_and_largest_sheets_pass(size):
    assert len(sound_sheet(ridge(size))["circles"]) == size


@pytest.mark.parametrize(
    ("document", "rule", "words"),
    [
        (ridge(0), "too-few-circles", "at least 2"),
        (ridge(1), "too-few-circles", "at least 2"),
        (ridge(21), "too-many-circles", "21 circles, but there are only 20 boxes"),
        (ridge(3, c3={"circle": 2}), "circle-repeated", "numbered 2"),
        (ridge(3, c3={"circle": 7}), "circle-missing", "numbered 3"),
        (ridge(3, c2={"limit": 9}), "circle-limit", "Circle 2 has the limit 9"),
        (ridge(3, c1={"touches": [1, 2]}), "touch-itself", "Circle 1"),
        (ridge(3, c1={"touches": [2, 8]}), "touch-unknown-circle", "circle 8"),
        (ridge(3, c1={"touches": [2, 3]}), "touch-one-sided", "Circle 1 is said to touch circle 3"),
        (ridge(3, c3={"x": -1.5}), "circles-overlap", "Circles 2 and 3"),
        (ridge(3, c1={"touches": []}, c2={"touches": [3]}), "not-connected", "circle 1 cannot"),
        (ridge(5, c3={"touches": [2]}, c4={"touches": [5]}), "not-connected", "circles 4 and 5"),
        (ridge(2, c1={"touches": []}, c2={"touches": []}), "not-connected", "circle 2 cannot"),
    ],
)
def test_an_unplayable_sheet_is_refused_with_the_cause(document, rule, words):
    with pytest.raises(Refusal) as refusal:
        sound_sheet(document)
    assert refusal.value.problem.slug == rule
    assert words in said(refusal.value.detail)
