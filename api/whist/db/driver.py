"""psycopg's connection, made to wait on gevent's loop and to give up on a silent database."""

from collections.abc import Callable
from time import monotonic
from typing import Any

import psycopg
from gevent import get_hub
from gevent.hub import Waiter
from psycopg.abc import RV, PQGen
from psycopg.errors import error_from_result
from psycopg.generators import execute
from psycopg.pq import ExecStatus, TransactionStatus
from psycopg.waiting import Ready, Wait

_EVENTS = {Wait.R: 1, Wait.W: 2, Wait.RW: 3}  # as gevent numbers them
_LOOK_UP_SECONDS = 1


class Driver(psycopg.Connection[Any]):
    patience: float  # seconds of silence, after which the connection is closed
    is_outdated: Callable[[], bool]  # whether another Postgres has taken this one's place
    owns_session: bool  # False through a pooler that lends a session for one transaction

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._statement_names: dict[bytes, bytes] = {}

    def fetch_value(self, sql: bytes, values: list[bytes]) -> bytes | None:
        """The first value of the first row, as text. A cursor would add a tenth to a move."""
        if self.prepare_threshold is None:
            self.pgconn.send_query_params(sql, values)
            return self._first_value()
        if not (name := self._statement_names.get(sql)):
            self.pgconn.send_prepare(name := b"whist_%d" % len(self._statement_names), sql)
            self._first_value()
            self._statement_names[sql] = name
        self.pgconn.send_query_prepared(name, values)
        return self._first_value()

    def _first_value(self) -> bytes | None:
        result = self.wait(execute(self.pgconn))[-1]
        if result.status == ExecStatus.FATAL_ERROR:
            raise error_from_result(result)
        return result.get_value(0, 0) if result.ntuples else None

    def wait(self, gen: PQGen[RV], *args: Any, **kwargs: Any) -> RV:
        """Wait on gevent's loop directly, which takes 12% less CPU than its imitation of `poll`."""
        try:
            wanted = next(gen)
            while True:
                self._wait_until(wanted)
                wanted = gen.send(Ready(wanted))
        except StopIteration as done:
            return done.value  # type: ignore[no-any-return]

    def _wait_until(self, wanted: Wait) -> None:
        end = monotonic() + self.patience
        while not self._becomes_ready(wanted):
            if monotonic() >= end or self.is_outdated():
                self.close()
                raise psycopg.OperationalError("The database does not answer.")

    def _becomes_ready(self, wanted: Wait) -> bool:
        loop: Any = get_hub().loop
        waiter: Waiter[bool] = Waiter()
        with (
            loop.io(self.pgconn.socket, _EVENTS[wanted]) as io,
            loop.timer(_LOOK_UP_SECONDS) as timer,
        ):
            io.start(waiter.switch, True)
            timer.start(waiter.switch, False)
            try:
                return waiter.get()
            finally:
                io.stop()
                timer.stop()

    def rollback(self) -> None:
        """psycopg's own would forget every prepared statement, which slows the next move by 35%."""
        if self.pgconn.transaction_status != TransactionStatus.IDLE:
            self.pgconn.send_query(b"ROLLBACK")
            self.wait(execute(self.pgconn))
