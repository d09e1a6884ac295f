"""The job queue. A job is stored by the commit that causes it, and done at least once."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from random import uniform
from typing import Any, NamedTuple
from uuid import uuid4

import sqlalchemy as sa
from gevent.pool import Pool
from sqlalchemy import Connection, bindparam, func, select

from whist.db.clock import NOW, read_clock
from whist.db.connections import Database
from whist.db.schema import jobs
from whist.errors import Unavailable, WhistError
from whist.hosting import metrics
from whist.hosting.logs import log
from whist.settings import Settings

Job = sa.Row[Any]  # whose `payload` has the `type` and `data` of the notice that caused it
Notice = tuple[str, dict[str, Any]]

LEASE = timedelta(seconds=12)  # after which the job of a worker that died comes round again
FIRST_RETRY = timedelta(seconds=3)  # and twice as long each time
MOST_ATTEMPTS = 17  # which takes over two days

_DUE = (
    select(jobs.c.id)
    .where(jobs.c.kind == bindparam("wanted"), jobs.c.run_at <= NOW)
    .order_by(jobs.c.run_at)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_CLAIM = (
    sa.update(jobs)
    .where(jobs.c.id == func.any(func.array(_DUE.correlate(None).scalar_subquery())))
    .values(run_at=NOW + LEASE, attempts=jobs.c.attempts + 1, running=True)
    .returning(jobs)
)


class JobFailed(WhistError):
    """A job must be tried again, through no fault of ours. The message is fit to log."""

    def __init__(self, cause: str, not_before: timedelta = timedelta()) -> None:
        super().__init__(cause)
        self.not_before = not_before


class JobKind(NamedTuple):
    name: str
    do: Callable[[Any, Job], None]  # which gets the backend and the job
    notices: Collection[str]  # each notice of one of these types becomes a job
    delay: int = 0  # in seconds
    at_once: int = 1  # in each worker
    keeps: Sequence[str] = ()  # the only parts of the data that the job needs, if not all
    is_on: Callable[[Settings], object] = lambda _: True


class Jobs:
    """The kinds of job that the features have registered. A notice that none wants is dropped."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.queues: dict[str, Queue] = {}

    def register(self, kind: JobKind, backend: object) -> None:
        self.queues[kind.name] = Queue(self._database, kind, partial(kind.do, backend))

    def caused_by(self, notices: Iterable[Notice], now: datetime) -> list[dict[str, Any]]:
        """Rows of `jobs`, to store in the same commit as the cause of the notices."""
        return [
            {
                "id": str(uuid4()),
                "kind": name,
                "payload": {"type": type_, "data": {k: data[k] for k in queue.kind.keeps or data}},
                "created_at": now,
                "run_at": now + timedelta(seconds=queue.kind.delay),
                "attempts": 0,
                "running": False,
            }
            for type_, data in notices
            for name, queue in self.queues.items()
            if type_ in queue.kind.notices
        ]

    def notify(self, connection: Connection, type_: str, **data: Any) -> None:
        """Leave a notice, in the transaction that causes it. A table has `Table.notify`."""
        if rows := self.caused_by([(type_, data)], read_clock(connection)):
            connection.execute(sa.insert(jobs).values(rows))


class Queue:
    """Does the jobs of one kind. None holds a connection while it runs."""

    def __init__(self, database: Database, kind: JobKind, do: Callable[[Job], None]) -> None:
        self._database, self.kind, self._do, self._running = database, kind, do, Pool(kind.at_once)

    def start_due(self) -> bool:
        """Waits until there is room for one. Returns whether more may be due."""
        room = self._running.wait_available()
        with self._database.connect() as connection:
            claimed = connection.execute(_CLAIM, {"wanted": self.kind.name, "most": room}).all()
        for job in claimed:
            self._running.spawn(self._attempt, job)
        return len(claimed) == room

    def _attempt(self, job: Job) -> None:
        # The jitter keeps jobs that failed together from all coming back together.
        outcome, pause = "done", FIRST_RETRY * 2 ** (job.attempts - 1) * uniform(1, 1.25)
        try:
            self._do(job)
        except Exception as error:
            outcome = "failed" if job.attempts < MOST_ATTEMPTS else "given_up"
            fields = {"job_id": job.id, "kind": job.kind, "outcome": outcome}
            if isinstance(error, JobFailed):
                pause = max(pause, error.not_before)
            if isinstance(error, JobFailed | Unavailable):
                log.warning("A job failed", extra={"fields": fields | {"cause": str(error)}})
            else:
                log.exception("A job failed", extra={"fields": fields})
        metrics.JOBS.labels(job.kind, outcome).inc()
        retry = sa.update(jobs).values(run_at=NOW + pause, running=False)
        statement = retry if outcome == "failed" else sa.delete(jobs)
        # If this fails, the job comes round again when its lease ends.
        with suppress(Unavailable), self._database.connect() as connection:
            connection.execute(statement.where(jobs.c.id == job.id))
