"""Deleting an account."""

from datetime import timedelta

from sqlalchemy import Connection, delete, exists, select, update

from whist.backend import Backend
from whist.db.clock import NOW
from whist.db.jobs import queue_webhook
from whist.db.purging import batch_of
from whist.db.schema import players, reports, seats
from whist.db.watches import nudge
from whist.errors import Overtaken, Unavailable
from whist.games.changes import retrying
from whist.games.listing import unfinished_games
from whist.players import bans
from whist.seating.leaving import leave_all
from whist.settings import Settings


def erase(backend: Backend, player_id: str) -> None:
    """Leave each unfinished game, then erase the player. If cut short, it can be asked again."""

    def attempt() -> None:
        leave_all(backend, player_id)
        try:
            with backend.database.transaction() as connection:
                _delete(connection, backend.settings, player_id)
        except Unavailable as error:
            # Two players who share blocks or reports lock those rows in opposite orders when
            # both are deleted at once. Postgres then stops one deletion, and we try it again.
            if error.reason == "DeadlockDetected":
                raise Overtaken from None
            raise

    retrying(attempt)


def erase_idle(backend: Backend) -> bool:
    """Delete one batch of players who have been away too long. Returns whether more may remain."""
    if not (days := backend.settings.purge_players_after_days):
        return False
    unseated = ~exists().where(seats.c.player_id == players.c.id)
    # Banned and reported players stay, so that the operator can still look them up.
    blameless = ~players.c.banned & ~exists().where(reports.c.player_id == players.c.id)
    idle = (players.c.seen_at < NOW - timedelta(days)) & unseated & blameless
    with backend.database.transaction() as connection:
        ids = connection.scalars(batch_of(players, idle)).all()
        for player_id in ids:
            _delete(connection, backend.settings, player_id)
    return bool(ids)


def _delete(connection: Connection, settings: Settings, player_id: str) -> None:
    them = players.c.id == player_id
    player = connection.execute(select(players).where(them).with_for_update()).first()
    if unfinished_games(connection, player_id):
        raise Overtaken
    if player:
        if player.banned:
            bans.keep(connection, player_id, player.external_id)
        # Reports stay for the operator. Comments go, since they may describe either person.
        about, by = reports.c.player_id == player_id, reports.c.reporter_id == player_id
        connection.execute(update(reports).where(about).values(name=None, comment=None))
        connection.execute(update(reports).where(by).values(comment=None))
        connection.execute(delete(players).where(them).returning(nudge(players.c.id)))
        ids = {"player_id": player_id, "external_id": player.external_id}
        queue_webhook(connection, settings, "player.deleted", **ids)
