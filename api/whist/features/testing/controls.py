"""Moving the clock, and starting afresh."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, select

from whist.backend import Backend
from whist.db import clock
from whist.db.schema import metadata
from whist.db.subscriptions import EVERYTHING, notification
from whist.errors import InvalidRequest
from whist.features.presence import leases
from whist.features.testing import inbox
from whist.features.testing.state import SharedState
from whist.store.clocks import fire
from whist.store.tables import games

FURTHEST = timedelta(days=36_500)

_CONTROLS_LOCK = select(func.pg_advisory_xact_lock(0x5748_5445))


def advance(backend: Backend, shared: SharedState, seconds: int) -> datetime:
    backend.jobs.finish_due()  # or the jump would end their leases, and they would be done twice
    with backend.database.transaction() as connection:
        connection.execute(_CONTROLS_LOCK)
        with shared.open() as state:
            if (offset := state.offset + seconds) > FURTHEST.total_seconds():
                raise InvalidRequest(("advance_seconds", "The clock goes 100 years ahead at most."))
            state.offset = offset
        _set_clock(connection, offset)
    _announce_clock(backend, shared)

    with backend.database.connect() as connection:
        # Those that another worker has claimed too: only one of us can store what is due.
        due = (games.c.due_at <= clock.NOW) | (games.c.due_attempts > 0)
        ids = connection.scalars(select(games.c.id).where(games.c.due_at.is_not(None), due)).all()
    for game_id in ids:
        fire(backend, game_id)
    for loop in backend.loops:
        while loop.step(backend):
            pass
    backend.jobs.finish_due()
    with backend.database.connect() as connection:
        return clock.read_clock(connection)


def reset(backend: Backend, shared: SharedState) -> None:
    backend.jobs.finish_due(inbox.JOB.name)  # Otherwise one under way would outlive the reset.
    inbox.clear()
    with backend.database.transaction() as connection:
        connection.execute(_CONTROLS_LOCK)
        connection.execute(leases.TAKE_TURNS)
        for table in metadata.sorted_tables:
            if all(key.ondelete != "CASCADE" or key.parent.nullable for key in table.foreign_keys):
                connection.execute(delete(table))
        _set_clock(connection, 0)
        # Each stream then finds its token gone.
        connection.execute(select(notification(EVERYTHING)))
        with shared.open() as state:
            state.offset, state.faults, state.resets = 0, [], state.resets + 1
    _announce_clock(backend, shared)


def _announce_clock(backend: Backend, shared: SharedState) -> None:
    with shared.open() as state:
        state.clock_changes += 1
    backend.monitor.set_clock()


def _set_clock(connection: Connection, offset: int) -> None:
    connection.exec_driver_sql(clock.definition(f"statement_timestamp() + interval '{offset} s'"))
