"""What `/metrics` reports. Every label comes from a small fixed set."""

import os
from functools import cache
from typing import Any

import gevent
from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

COUNTING_SECONDS = 0.1
_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)

_REQUESTS = Counter("whist_requests", "Requests answered.", ["operation", "status"])
_REQUEST_SECONDS = Histogram(
    "whist_request_seconds", "Time to answer, with any wait.", ["operation"], buckets=_BUCKETS
)
_MOVES = Counter("whist_moves", "Bids and cards stored, by who made them.", ["by"])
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


# A request only notes what happened, since counting each at once would add 3% to a move.
requests: list[tuple[str, int, float]] = []  # the operation, the status and the seconds
movers: list[str] = []


def count_noted() -> None:
    while requests:
        operation, status, seconds = requests.pop()
        _labelled(_REQUESTS, operation, status).inc()
        _labelled(_REQUEST_SECONDS, operation).observe(seconds)
    while movers:
        _labelled(_MOVES, movers.pop()).inc()


@cache
def _labelled(metric: Any, *labels: object) -> Any:
    return metric.labels(*labels)


def render() -> bytes:
    """The sum over all of this server's workers."""
    count_noted()
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    gevent.sleep(2 * COUNTING_SECONDS)  # by when the other workers have counted what they noted
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
