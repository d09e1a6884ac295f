"""The loops that every worker runs beside its requests."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import gevent

from whist import metrics
from whist.backend import Backend
from whist.db.purging import purge
from whist.errors import Unavailable
from whist.games.clocks import tick
from whist.games.following import wake_stale_watches
from whist.logs import log
from whist.players.erasing import erase_idle
from whist.ratings.ranks import merge_counts

GATHER_SECONDS = 0.01  # the changes that come meanwhile share the next NOTIFY
TICK_SECONDS = 0.25
STALE_WATCH_SECONDS = 2
MONITOR_SECONDS = 1
PURGE_SECONDS = 60
MERGE_SECONDS = 10
QUEUE_SECONDS = 0.5


def forget(backend: Backend) -> bool:
    """Delete some of what has grown old. Returns whether there may be more."""
    return purge(backend.database, backend.settings) | erase_idle(backend)


def start(backend: Backend) -> list["gevent.Greenlet[..., None]"]:
    return [
        gevent.spawn(backend.listener.run, backend.settings.direct_url),
        gevent.spawn(_repeat, backend.monitor.look, MONITOR_SECONDS),
        gevent.spawn(_repeat, backend.outbox.send, GATHER_SECONDS),
        gevent.spawn(_repeat, partial(tick, backend), TICK_SECONDS),
        gevent.spawn(_repeat, partial(wake_stale_watches, backend), STALE_WATCH_SECONDS),
        gevent.spawn(_repeat, partial(forget, backend), PURGE_SECONDS),
        gevent.spawn(_repeat, partial(_sample_pool, backend), TICK_SECONDS),
        gevent.spawn(_repeat, partial(merge_counts, backend), MERGE_SECONDS),
        *(gevent.spawn(_repeat, q.start_due, QUEUE_SECONDS) for q in backend.jobs.queues.values()),
    ]


def _sample_pool(backend: Backend) -> None:
    for state, count in backend.database.usage().items():
        metrics.POOL.labels(state).set(count)


def _repeat(job: Callable[[], bool | None], pause: float) -> None:
    """Do a job for ever, with a pause unless it says that it has more to do."""
    while True:
        more = None
        try:
            with suppress(Unavailable):  # the listener and the requests report an outage
                more = job()
        except Exception:
            log.exception("A background job failed")
        gevent.sleep(0.001 if more else pause)
