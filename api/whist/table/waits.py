"""From when a person may hurry a turn, remove someone, or start without the host.

The checks and the times that clients are shown both come from here, so the two always agree.
"""

from datetime import datetime, timedelta

from whist.rules.events import ShownTurn
from whist.table.table import Table

HURRY_AFTER = timedelta(seconds=60)
REMOVE_AFTER = timedelta(hours=24)
START_AFTER = timedelta(minutes=10)


def hurry_at(turn_started_at: datetime) -> datetime:
    return _after(turn_started_at, HURRY_AFTER)


def remove_at(table: Table, turn: ShownTurn, turn_started_at: datetime) -> datetime | None:
    """None while the person's clock runs, since they still have the time that they were given."""
    return None if "deadline" in turn else _after(turn_started_at, REMOVE_AFTER, table.turn_seconds)


def start_at(table: Table, number: int) -> datetime:
    if table.seats[number].host:
        return _after(table.created_at, timedelta())
    return _after(table.updated_at, START_AFTER, table.turn_seconds)


def during_turn(
    table: Table, number: int, turn: ShownTurn, started_at: datetime
) -> dict[str, datetime]:
    """What the person at a seat may do about a turn, by the name of its field."""
    times = {}
    if turn["seat"] != number:
        if not table.turn_seconds and "deadline" not in turn:
            times["can_hurry_at"] = hurry_at(started_at)
        if _may_remove(table, number) and (moment := remove_at(table, turn, started_at)):
            times["can_remove_at"] = moment
    return times


def as_it_stands(table: Table, number: int) -> dict[str, datetime]:
    """What the person at a seat may do about the game, by the name of its field."""
    if table.turn_started_at and (turn := table.shown_turn()):
        return during_turn(table, number, turn, table.turn_started_at)
    if table.status != "waiting":
        return {}
    times = {"can_start_at": start_at(table, number)}
    if _may_remove(table, number) and sum(bool(seat.player_id) for seat in table.seats) > 1:
        times["can_remove_at"] = times["can_start_at"]
    return times


def _may_remove(table: Table, number: int) -> bool:
    return table.seats[number].host and table.visibility == "private"


def _after(moment: datetime, wait: timedelta, turn_seconds: int | None = None) -> datetime:
    """In whole seconds, as the API shows times, so that acting at the time shown succeeds."""
    return moment.replace(microsecond=0) + max(wait, timedelta(seconds=turn_seconds or 0))
