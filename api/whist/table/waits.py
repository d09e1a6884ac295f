"""From when a person may hurry a turn, remove someone, or start without the host.

The checks and the times that clients are shown both come from here, so the two always agree.
"""

from datetime import datetime, timedelta
from functools import lru_cache

from whist.rules.events import ShownTurn
from whist.table.table import Table

HURRY_AFTER = timedelta(seconds=60)
REMOVE_AFTER = timedelta(hours=24)
START_AFTER = timedelta(minutes=10)


def hurry_at(turn_started_at: datetime) -> datetime:
    return _after(turn_started_at, HURRY_AFTER)


def remove_at(table: Table, turn: ShownTurn, turn_started_at: datetime) -> datetime | None:
    """Return from when the host may remove the person in turn, or None if they may not.

    A person whose clock runs still has the time that they were given. A rated game with company
    always has a clock, which stops only in a pause, and a pause is as much the host's doing.
    """
    if "deadline" in turn or table.policy.contested:
        return None
    return _after(turn_started_at, REMOVE_AFTER, table.policy.turn_seconds)


def start_at(table: Table, number: int) -> datetime:
    if table.seats[number].host:
        return _after(table.created_at, timedelta())
    return _after(table.updated_at, START_AFTER, table.policy.turn_seconds)


def during_turn(
    table: Table, number: int, turn: ShownTurn, started_at: datetime
) -> dict[str, datetime]:
    """Return from when the person at a seat may hurry or remove, by the API's field names."""
    times = {}
    if turn["seat"] != number:
        if not table.policy.turn_seconds and "deadline" not in turn:
            times["can_hurry_at"] = hurry_at(started_at)
        if _may_remove(table, number) and (moment := remove_at(table, turn, started_at)):
            times["can_remove_at"] = moment
    return times


def as_it_stands(table: Table, number: int) -> dict[str, datetime]:
    """Return from when the person at a seat may hurry, remove or start, by the same names."""
    if table.turn_started_at and (turn := table.shown_turn()):
        return during_turn(table, number, turn, table.turn_started_at)
    if table.status != "waiting":
        return {}
    times = {"can_start_at": start_at(table, number)}
    people = sum(seat.kind in ("human", "reserved") for seat in table.seats)
    if _may_remove(table, number) and people > 1:
        times["can_remove_at"] = times["can_start_at"]
    return times


def _may_remove(table: Table, number: int) -> bool:
    return table.seats[number].host and table.visibility == "private"


@lru_cache(maxsize=256)  # Each move shows the same moment to every other seat.
def _after(moment: datetime, wait: timedelta, turn_seconds: int | None = None) -> datetime:
    """Add the longer wait, in whole seconds, so that acting at the time shown succeeds."""
    return moment.replace(microsecond=0) + max(wait, timedelta(seconds=turn_seconds or 0))
