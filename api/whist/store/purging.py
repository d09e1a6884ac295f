"""Deleting old rows. Every worker does it, and skips the rows that another has locked."""

from datetime import timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy import ColumnElement, Connection, select

from whist.backend import Backend
from whist.db.clock import NOW
from whist.db.schema import games, idempotency_keys, invitations, nonces, tournaments
from whist.store.idempotency import KEY_LIFETIME

INVITATION_LIFETIME = timedelta(days=1)
PURGE_BATCH = 50


def purge(backend: Backend) -> bool:
    """Delete one batch of each kind, and return whether there may be more."""
    old = {
        idempotency_keys: idempotency_keys.c.created_at < NOW - KEY_LIFETIME,
        invitations: invitations.c.created_at < NOW - INVITATION_LIFETIME,
        nonces: nonces.c.expires_at < sa.func.now(),  # ID tokens expire in real time.
    }
    if days := backend.settings.purge_games_after_days:
        going_on = select(tournaments.c.ended_at.is_(None)).filter_by(id=games.c.tournament_id)
        old[games] = (games.c.ended_at < NOW - timedelta(days)) & going_on.scalar_subquery().is_not(
            True
        )
        old[tournaments] = tournaments.c.ended_at < NOW - timedelta(days)
    with backend.database.connect() as connection:
        return sum(_purge(connection, *each) for each in old.items()) > 0


def batch_of(table: sa.Table, condition: ColumnElement[bool]) -> sa.Select[Any]:
    """Select and lock the primary keys of one batch of the rows that meet the condition."""
    # If the limit were a parameter, Postgres would plan to read a large share of the table.
    batch = select(*table.primary_key).where(condition).limit(sa.literal_column(str(PURGE_BATCH)))
    return batch.with_for_update(skip_locked=True).correlate(None)


def _purge(connection: Connection, table: sa.Table, condition: ColumnElement[bool]) -> int:
    is_chosen = sa.tuple_(*table.primary_key).in_(batch_of(table, condition))
    return connection.execute(sa.delete(table).where(is_chosen)).rowcount
