"""Leaving a table, by one's own wish or the host's. Repeats succeed."""

from functools import partial
from typing import Any

from whist.backend import Backend
from whist.db.callers import Caller
from whist.errors import Refusal
from whist.store.changes import change, change_games_of
from whist.store.company import last_departure
from whist.table import seating


def leave(backend: Backend, caller: Caller, game_id: str) -> None:
    try:
        change(backend, caller, game_id, lambda table: seating.leave(table, caller.player_id))
    except Refusal as refusal:
        unseated = refusal.code in ("not_found", "not_seated")
        if not (unseated and _has_departure(backend, game_id, player_id=caller.player_id)):
            raise


def remove(backend: Backend, caller: Caller, game_id: str, seat: int, meant: str | None) -> None:
    def was_left() -> bool:
        return _has_departure(backend, game_id, seat=seat)

    host_id = caller.player_id
    change(backend, caller, game_id, lambda t: seating.remove(t, host_id, seat, meant, was_left))


def leave_all(backend: Backend, player_id: str) -> None:
    change_games_of(backend, player_id, partial(seating.leave, player_id=player_id))


def _has_departure(backend: Backend, game_id: str, **columns: Any) -> bool:
    with backend.database.connect() as connection:
        return bool(last_departure(connection, game_id, **columns))
