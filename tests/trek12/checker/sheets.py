"""Small sheets for the checker's tests."""

from itertools import combinations, pairwise

from companion_api.games.trek12.sheet import Sheet


def sheet_of(size, pairs, dangerous=()):
    circles = [
        {
            "circle": circle,
            "limit": 6 if circle in dangerous else 12,
            "touches": sorted({sum(pair) - circle for pair in pairs if circle in pair}),
        }
        for circle in range(1, size + 1)
    ]
    return Sheet.from_document({"id": "test", "name": "Test", "summit": 1, "stars": {}, "circles": circles})


def row(size, dangerous=()):
    return sheet_of(size, list(pairwise(range(1, size + 1))), dangerous)


def all_touching(size):
    return sheet_of(size, list(combinations(range(1, size + 1), 2)))


def random_sheet(random, size, extra_touches):
    circles = random.sample(range(1, size + 1), size)
    pairs = [(circle, random.choice(circles[:index][-2:])) for index, circle in enumerate(circles) if index]
    pairs += [random.sample(circles, 2) for _ in range(extra_touches)]
    return sheet_of(size, pairs, random.sample(circles, size // 3))


def row_file(size, name="Ridge"):
    """A row of circles, as the API takes a sheet."""
    circles = [each | {"x": each["circle"] - 0.5, "y": 0.5} for each in row(size).document["circles"]]
    return {"name": name, "summit": 10, "circles": circles}
