"""Acting on the games that have fallen due. Every worker looks, and each game is claimed by one."""

from datetime import datetime, timedelta
from functools import partial

import sqlalchemy as sa
from gevent import sleep
from gevent.lock import Semaphore
from gevent.pool import Pool
from sqlalchemy import func, select

from whist.backend import Backend
from whist.db.clock import NOW
from whist.db.schema import games
from whist.hosting import metrics
from whist.hosting.logs import log
from whist.rules.round import Move
from whist.rules.view import SeatView
from whist.store.changes import choose, commit, retrying
from whist.store.loading import load_table
from whist.table.deadlines import act_if_due, next_due

CLAIM_BATCH = 12
AT_ONCE = 3  # One game can then be played while another waits for the disk.
FIRST_RETRY = timedelta(seconds=2)
MOST_DOUBLINGS = 8

_ONE_AT_A_TIME = Semaphore()


def _claim(order: sa.ColumnElement[datetime]) -> sa.Executable:
    """Claim due games by putting `due_at` off, twice as far each time until they are saved.

    So the game of a worker that dies comes round again, and one that keeps failing backs off.
    """
    due = select(games.c.id).where(games.c.due_at <= NOW).order_by(order)
    due = due.limit(sa.literal_column(str(CLAIM_BATCH)))
    due = due.with_for_update(skip_locked=True, key_share=True)
    return (
        sa.update(games)
        .where(games.c.id == func.any(func.array(due.correlate(None).scalar_subquery())))
        .values(
            due_at=NOW + sa.literal(FIRST_RETRY).op("*")(func.power(2, games.c.due_attempts)),
            due_attempts=func.least(games.c.due_attempts + 1, MOST_DOUBLINGS),
        )
        .returning(games.c.id)
    )


# A backlog is served from both ends, so that a game which falls due behind it need not wait.
_CLAIMS = _claim(games.c.due_at.asc()), _claim(games.c.due_at.desc())


def tick(backend: Backend) -> bool:
    """Act on a batch of the games that are due, and return whether there may be more."""
    for claim in _CLAIMS:
        with backend.database.connect() as connection:
            claimed = connection.scalars(claim).all()
        Pool(AT_ONCE).map(partial(fire, backend), claimed)
        if len(claimed) < CLAIM_BATCH:
            return False
    return True


def fire(backend: Backend, game_id: str) -> None:
    """Do whatever is due in a game."""
    try:
        retrying(partial(_attempt, backend, game_id))
    except Exception:  # It is tried again when its claim runs out.
        log.exception("A game's clock failed", extra={"fields": {"game_id": game_id}})


def _choose_and_give_way(level: str, view: SeatView) -> Move:
    """Playing a game out takes hundreds of moves, which must not hold up the worker's requests."""
    with _ONE_AT_A_TIME:
        sleep(1e-9)  # Unlike a sleep of 0, it has gevent look at the sockets.
    return choose(level, view)


def _attempt(backend: Backend, game_id: str) -> None:
    with backend.database.connect() as connection:
        table = load_table(connection, game_id)
    if table is None:
        return
    due = next_due(table)
    act_if_due(table, _choose_and_give_way, backend.settings.remind_after)
    table.due_at = None  # This gives up the claim, so that the true time is stored.
    commit(backend, table)
    if due and table.unsaved.steps:
        metrics.CLOCK_LAG.observe((table.now - due).total_seconds())
