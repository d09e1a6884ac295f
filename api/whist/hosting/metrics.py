"""What `/metrics` reports. Every label comes from a small fixed set."""

import os
from functools import cache

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)

REQUESTS = Counter("whist_requests", "Requests answered.", ["operation", "status"])
REQUEST_SECONDS = Histogram(
    "whist_request_seconds", "Time to answer, with any wait.", ["operation"], buckets=_BUCKETS
)
_MOVES = Counter("whist_moves", "Bids and cards stored, by who made them.", ["by"])
moves_by = cache(_MOVES.labels)
JOBS = Counter("whist_job_attempts", "Tries of jobs, by how they went.", ["kind", "outcome"])
CLOCK_LAG = Histogram("whist_clock_lag_seconds", "How late deadlines fired.", buckets=_BUCKETS)
WAITING = Gauge(
    "whist_waiting_clients", "Open streams and long polls.", ["kind"], multiprocess_mode="livesum"
)
POOL = Gauge(
    "whist_pool_connections",
    "Pooled database connections, sampled four times a second.",
    ["state"],
    multiprocess_mode="livesum",
)


@cache
def _request_series(operation: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(operation, status), REQUEST_SECONDS.labels(operation)


def count_request(operation: str, status: int, seconds: float) -> None:
    counter, histogram = _request_series(operation, status)
    counter.inc()
    histogram.observe(seconds)


def render() -> bytes:
    """The sum over all of this server's workers."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
