import pytest

from companion_api.games.parks.cards.park_names import find_park
from companion_api.games.parks.scoring.tally import calculate
from tests.parks.scenes import CARDS, refusal
from tests.sentences import said


def player(name="Ana", **values):
    return (
        {"name": name, "parks": [], "photos": 0} | ({} if "year" in values else {"year_points": 0}) | values
    )


def score(*players):
    return said(calculate(CARDS, players))


def test_the_worked_example():
    a, b = score(
        player(
            "A", parks=["Sequoia", "Olympic", "Acadia", "Yellowstone", "Congaree"], photos=5, year="woods"
        ),
        player(
            "B",
            parks=["Denali", "Zion", "Badlands", "Bryce Canyon", "Saguaro", "Mammoth Cave"],
            photos=2,
            year="ascent",
            first_hiker=True,
        ),
    )
    fields = ("parks", "photos", "year", "first_hiker", "total", "rank")
    assert [a[field] for field in fields] == [17, 5, 3, 0, 25, 2]
    assert [b[field] for field in fields] == [20, 2, 2, 1, 25, 1]
    assert a["year_reason"] == "Year of Woods pays 3 for 14 forest symbols on visited Parks and 5 Photos."
    assert "6 Parks to 5" in b["tie_break"]


def showing(symbol, parks, each=1):
    return {
        "parks": [{"points": 2, "cost": {symbol: each}}] * parks
        + [{"points": 1, "cost": {"sun" if symbol != "sun" else "water": 1}}]
    }


YEARS = [
    *(
        (year, lambda n, symbol=symbol: showing(symbol, 1, n) | {"photos": 5}, 6, 10)
        for year, symbol in [("woods", "forest"), ("peaks", "mountain"), ("sun", "sun"), ("surf", "water")]
    ),
    ("leaves", lambda n: showing("forest", n, 2), 6, 8),
    ("heights", lambda n: showing("mountain", n, 2), 6, 8),
    ("light", lambda n: showing("sun", n, 2), 5, 7),
    ("tides", lambda n: showing("water", n, 2), 5, 7),
    ("plenty", lambda n: showing("mountain", n), 12, 18),
    ("travel", lambda n: {"parks": [{"points": 2 + i % 2} for i in range(n)] + [{"points": 4}]}, 6, 8),
    ("ascent", lambda n: {"parks": [{"points": 4 + i % 2} for i in range(n)] + [{"points": 3}]}, 3, 5),
    ("gear", lambda n: {"gear_cost": n}, 7, 10),
]


@pytest.mark.parametrize(("year", "having", "lower", "higher"), YEARS, ids=[row[0] for row in YEARS])
def test_a_year_card_pays_its_higher_tier_reached(year, having, lower, higher):
    paid = [
        score(player(year=year, **having(count)))[0]["year"]
        for count in (lower - 1, lower, higher - 1, higher)
    ]
    assert paid == [0, 2, 2, 3]


@pytest.mark.parametrize(("photos", "paid"), [(2, 0), (3, 2), (4, 2), (5, 3)])
def test_a_tier_with_photos_needs_both_numbers(photos, paid):
    assert (
        score(player(year="woods", parks=[{"points": 4}] * 4, year_count=10, photos=photos))[0]["year"]
        == paid
    )


def test_a_tie_on_points_and_parks_is_shared():
    results = score(player(photos=1), player("Ben", photos=3), player("Cai", photos=3))
    assert [result["rank"] for result in results] == [3, 1, 1]
    assert "shared" in results[1]["tie_break"]
    assert (results[0]["tie_break"], results[0]["rating"]) == (None, None)


def test_the_solo_rating_has_four_bands():
    bands = [score(player(photos=total))[0]["rating"]["band"] for total in (19, 20, 24, 25, 29, 30)]
    assert bands == ["under 20", "20 to 24", "20 to 24", "25 to 29", "25 to 29", "30 or more"]


@pytest.mark.parametrize(
    ("typed", "park"),
    [
        ("  ZION National Park ", "zion"),
        ("Haleakalā", "haleakala"),
        ("Mt. Rainier", "mount-rainier"),
        ("wrangell–st elias national park and preserve", "wrangell-st-elias"),
        ("Grand Canyon", "grand-canyon"),
        ("grand canyon night", "grand-canyon-night"),
        ("National Park of American Samoa", "american-samoa"),
        ("King's Canyon NP", "kings-canyon"),
    ],
)
def test_names_match_as_people_type_them(typed, park):
    assert find_park(CARDS, typed).id == park


def test_every_full_name_means_its_own_card():
    assert [find_park(CARDS, park.name).id for park in CARDS.parks.values()] == list(CARDS.parks)


@pytest.mark.parametrize(
    ("players", "rule", "named"),
    [
        ([player(parks=["Yelowstone"])], "unknown-park", "Yellowstone"),
        ([player(parks=["Glacier"])], "unknown-park", "Glacier Bay"),
        ([player(parks=["National Park"])], "unknown-park", "by its points"),
        ([player(parks=["Yosemite"])], "ambiguous-park", "Yosemite (Forest) or Yosemite (Night)"),
        ([player(first_hiker=True), player("Ben", first_hiker=True)], "two-markers", "Ana and Ben"),
        ([player(parks=["zion", "Zion"])], "park-twice", "Zion"),
        ([player(parks=["zion"]), player("Ben", parks=["Zion"])], "park-twice", "Ana and Ben"),
        ([player(year="gear")], "year-count-missing", "the printed costs"),
        ([player(year="woods", parks=["zion", {"points": 3}])], "year-count-missing", "forest symbols"),
        ([player(year="woods", parks=["zion"], year_count=6)], "year-count", "1 forest"),
        ([player(year="light", parks=[{"points": 3}], year_count=5)], "year-count", "only 1"),
        ([player(year_points=None)], "year-missing", "the bonus that it paid"),
        ([player(year_count=3)], "year-missing", "which Year card"),
        ([player(year="woods", parks=[{"points": 3}], year_count=20)], "year-count", "only give 0 to"),
        ([player(year="woods", parks=["zion", {"points": 3}], year_count=0)], "year-count", "only give 1 to"),
        ([player(parks=["zion"], park_points=3)], "park-points", "not both"),
        ([player(park_points=9, year="ascent")], "park-points", "bonus as points"),
        ([player(park_count=3)], "park-points", "only with their subtotal"),
        ([player(park_points=20, park_count=3)], "park-points", "20 cannot come from 3 Parks"),
        ([player(year_points=1)], "year-points", "0, 2 or 3"),
        ([player(year="ascent", year_points=2)], "year-twice", "not both"),
        ([player(year="rabbit")], "unknown-card", "rabbit"),
    ],
)
def test_a_faulty_tally_is_refused_by_name(players, rule, named):
    detail = refusal(rule, score, *players)
    assert named in detail
    assert not {"`", "_"} & set(detail)


def test_a_subtotal_needs_its_number_of_parks_only_in_a_tie():
    def standing(*players):
        return [(it["rank"], it["needs_park_count"], it["provisional"]) for it in score(*players)]

    ben = player("Ben", parks=[{"points": 4}] * 5)
    (ana,) = score(player(park_points=20, photos=2, year_points=3))
    assert (ana["parks"], ana["total"], ana["park_count"]) == (20, 25, None)
    assert standing(player(park_points=21), ben) == [(1, False, False), (2, False, False)]
    assert standing(player(park_points=20), ben) == [(1, True, True), (1, False, True)]
    assert "missing for Ana" in score(player(park_points=20), ben)[1]["tie_break"]
    assert standing(player(park_points=20, park_count=6), ben) == [(1, False, False), (2, False, False)]
    # A tie further down leaves the winner settled, and no points means no Parks.
    assert standing(player(park_points=20), ben, player("Cai", photos=30))[0] == (2, True, False)
    assert standing(player(park_points=0, photos=20), ben) == [(2, False, False), (1, False, False)]
