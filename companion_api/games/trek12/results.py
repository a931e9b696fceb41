"""Each climber's score on an ascent, an Expedition's stars, and the ranking."""

from companion_api.games.contract import Json, Record, ShelfNow
from companion_api.games.ranking import best_first, ranks
from companion_api.games.trek12.events import StandingRecord
from companion_api.games.trek12.score import TrekScore
from companion_api.games.trek12.sheet import Sheet
from companion_api.games.trek12.state import OPPONENTS, RIVAL, Ascent, Trek


def ascent_score(trek: Trek, ascent: Ascent, seat: int) -> Json:
    """The breakdown is null for a bare total, and the total too for an unfinished sheet."""
    climb = ascent.ranked_climbs.get(seat)
    final = (climb and climb.final) or {}
    score: Json = {part: final.get(part) for part in TrekScore.__annotations__}
    if trek.expedition:
        score["card_points"] = ascent.card_points(seat) if final else 0
        score["total"] = final["total"] + score["card_points"] if final else None
    return score | {
        "summit": score["total"] is not None and score["total"] >= ascent.sheet.summit,
        "drawing": climb.drawing() if climb else None,
        "verdict": climb.paper.verdict if climb and climb.paper else None,
    }


def _who(trek: Trek, seat: int) -> Json:
    who: Json = {
        "seat": None if seat in OPPONENTS else seat,
        "name": trek.name(seat),
        "paper": trek.on_paper(seat),
    }
    if seat == RIVAL:
        return who | {"rival": trek.options["rival"]}
    return who | {"marks": list(marks)} if (marks := trek.marks(seat)) else who


def record_to_beat(trek: Trek, sheet: Sheet, shelf: ShelfNow) -> StandingRecord | None:
    if not trek.expedition:
        return None
    record = shelf().records.get(sheet.id)
    return StandingRecord(record.total, record.name) if record else StandingRecord(None, None)


def _is_record(trek: Trek, ascent: Ascent) -> bool:
    top, record = ascent.best[0], trek.records.get(ascent.sheet.id, {}).get("total")
    return top is not None and top >= ascent.sheet.summit and (record is None or top > record)


def _starred(trek: Trek, ascent: Ascent) -> dict[int, Json]:
    scores = {seat: ascent_score(trek, ascent, seat) for seat in trek.ranked}
    for seat, score in scores.items():
        best = seat in ascent.best[1]
        record = best and _is_record(trek, ascent) and not trek.marks(seat)
        earned = {"summit": score["summit"], "best": best, "record": record}
        awards = [award for award, won in earned.items() if won]
        stars = sum(ascent.sheet.stars[award] for award in awards)
        score.update(sheet=ascent.sheet.id, awards=awards, stars=stars)
    return scores


def _climbed(trek: Trek) -> list[dict[int, Json]]:
    return [_starred(trek, ascent) for ascent in (trek.ascents if trek.ascent_over else trek.ascents[:-1])]


def standings(trek: Trek) -> list[Json]:
    """An Expedition so far: most stars, then most points."""
    climbed = _climbed(trek)
    rows = []
    for seat in trek.ranked:
        ascents = [scores[seat] for scores in climbed]
        totals = [ascent["total"] for ascent in ascents if ascent["total"] is not None]
        stars = sum(ascent["stars"] for ascent in ascents)
        rows.append(_who(trek, seat) | {"total": sum(totals) if totals else None, "stars": stars})
        rows[-1]["ascents"] = ascents
    return _ranked(rows, ("stars", "total"))


def _expedition_results(trek: Trek) -> list[Json]:
    rows = standings(trek)
    if trek.status != "finished":
        return rows
    missing = [row["paper"] for row in rows if row["ascents"][-1]["total"] is None]
    # Nobody owes a total for a mountain that the table never set out on.
    begun = bool(trek.ascent.rolls) or len(missing) < len(rows)
    return [row | {"provisional": begun and any(missing)} for row in rows]


def results(trek: Trek) -> list[Json]:
    if trek.expedition:
        return _expedition_results(trek)
    rows = [_who(trek, seat) | ascent_score(trek, trek.ascent, seat) for seat in trek.ranked]
    # The game finishes without waiting for paper sheets, and any of them may still win it.
    awaited = any(row["paper"] and row["total"] is None for row in rows)
    return _ranked([row | {"provisional": awaited} for row in rows], ("total",))


def _ranked(rows: list[Json], by: tuple[str, ...]) -> list[Json]:
    merits = [None if row["total"] is None else tuple(row[key] for key in by) for row in rows]
    return best_first([row | {"rank": rank} for row, rank in zip(rows, ranks(merits), strict=True)])


def records(trek: Trek) -> tuple[Record, ...]:
    """What this table adds to the roll of honour: the host's entries, then the records climbed."""
    found = [
        Record(sheet, record["total"], record["name"], entered=True) for sheet, record in trek.entered.items()
    ]
    for ascent in trek.ascents if trek.expedition and trek.ascent_over else trek.ascents[:-1]:
        top, best = ascent.best
        # A faulty sheet that the host let stand counts at this table only.
        seats = [it for it in best if ascent_score(trek, ascent, it)["verdict"] != "accepted"]
        # Max and the rival take the stars, but the roll of honour is the group's.
        names = [trek.name(seat) for seat in seats if seat not in OPPONENTS and not trek.marks(seat)]
        if _is_record(trek, ascent) and names:
            found.append(Record(ascent.sheet.id, top, ", ".join(names)))
    return tuple(found)
