"""Giving a game the day on which it was played."""

from datetime import UTC, date, datetime, time, timedelta, timezone

from companion_api.games.contract import Refusal
from companion_api.message import Message
from companion_api.problem import Problem
from companion_api.tables.entry import Entry
from companion_api.tables.table import Table

FIRST_YEAR = 2000
_NOON = time(12)


def give_date(table: Table, day: date, utc_offset: int) -> Entry:
    """`utc_offset` is the players' own, in minutes east of Greenwich."""
    # Somewhere it is tomorrow already.
    if day.year < FIRST_YEAR or day > datetime.now(UTC).date() + timedelta(days=1):
        raise Refusal(Problem.IMPOSSIBLE_DATE, Message("impossible-date", year=str(FIRST_YEAR)))
    zone = timezone(timedelta(minutes=utc_offset))
    played = datetime.fromisoformat(table.entries[0].at).astimezone(zone)
    if played.date() != day:
        # The hour is not known, and noon is the same day to a reader in nearly any other zone.
        played = datetime.combine(day, _NOON, zone)
    year, month, number = day.isoformat().split("-")
    return Entry(
        "date", [Message("log-dated", year=year, month=month, day=number)], played=played.isoformat()
    )
