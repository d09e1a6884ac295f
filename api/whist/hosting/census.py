"""The metrics that count rows. Every server reports the same figures."""

from collections.abc import Iterator
from time import monotonic

from prometheus_client.core import GaugeMetricFamily
from sqlalchemy import extract, func, select

from whist.db.clock import NOW
from whist.db.connections import Database
from whist.db.schema import games, jobs, reports, tournaments
from whist.errors import TryLater

_GAMES = select(games.c.status, func.count()).group_by(games.c.status)
_TOURNAMENTS = select(tournaments.c.status, func.count()).group_by(tournaments.c.status)
_REPORTS = select(func.count()).select_from(reports).where(~reports.c.resolved)
_JOBS = select(jobs.c.kind, func.count(), extract("epoch", NOW - func.min(jobs.c.created_at)))

SLOW_SECONDS = 0.1
CACHE_FACTOR = 300  # A count that took 0.2 s is reused for 60 s.


class Census:
    def __init__(self, database: Database) -> None:
        self._database, self._fresh_until = database, 0.0
        self._figures: list[GaugeMetricFamily] = []

    def collect(self) -> list[GaugeMetricFamily]:
        """Give nothing while the database is out of reach, so that the other metrics still show."""
        if (began := monotonic()) >= self._fresh_until:
            try:
                self._figures = list(self._count())
            except TryLater:
                return []
            if (took := monotonic() - began) > SLOW_SECONDS:
                self._fresh_until = began + min(CACHE_FACTOR * took, 60)
        return self._figures

    def _count(self) -> Iterator[GaugeMetricFamily]:
        with self._database.connect() as connection:
            by_status = dict.fromkeys(("waiting", "active", "finished", "abandoned"), 0.0)
            by_status |= dict(connection.execute(_GAMES).tuples().all())
            contests = dict.fromkeys(("waiting", "active", "finished"), 0.0)
            contests |= dict(connection.execute(_TOURNAMENTS).tuples().all())
            open_reports = connection.execute(_REPORTS).scalar_one()
            queued = dict.fromkeys(("pack", "webhook"), (0.0, 0.0))
            for kind, count, age in connection.execute(_JOBS.group_by(jobs.c.kind)):
                queued[kind] = count, float(age)
        yield _gauge("whist_games", "Stored games.", "status", by_status)
        yield _gauge("whist_tournaments", "Stored tournaments.", "status", contests)
        yield GaugeMetricFamily("whist_open_reports", "Reports not yet resolved.", open_reports)
        counts, ages = ({kind: both[n] for kind, both in queued.items()} for n in (0, 1))
        yield _gauge("whist_jobs", "Jobs not yet done.", "kind", counts)
        yield _gauge("whist_oldest_job_seconds", "The age of the oldest of them.", "kind", ages)


def _gauge(name: str, about: str, label: str, values: dict[str, float]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(name, about, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
