"""A worker's connections to Postgres, and what becomes of their failures."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import orjson
import psycopg
from gevent.lock import Semaphore
from psycopg.pq import TransactionStatus
from psycopg.types.json import set_json_loads
from sqlalchemy import Connection, NullPool, Select, create_engine, exc, make_url

from whist.db.driver import Driver
from whist.db.outages import DISK_FULL, STANDBY_DOWN, Outages
from whist.db.primary import primary_at
from whist.errors import Unavailable
from whist.hosting.logs import error_name
from whist.settings import Settings

_DRIVER_URL = make_url("postgresql+psycopg://")
_DIALECT = _DRIVER_URL.get_dialect()(paramstyle="numeric_dollar")  # type: ignore[call-arg]

# A statement is planned once, for its index, however small the tables are then. The high cost
# given to other plans must not set off the JIT. `transaction(free_plans=True)` lifts all this.
_INDEX_PLANS = {
    "plan_cache_mode": "force_generic_plan",
    "enable_seqscan": "off",
    "enable_bitmapscan": "off",
    "jit": "off",
}
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_FREE_PLANS = """;
    SET LOCAL plan_cache_mode = force_custom_plan;
    SET LOCAL enable_seqscan = DEFAULT; SET LOCAL enable_bitmapscan = DEFAULT
"""


class Precompiled:
    """A statement that every move runs, compiled once and then handed straight to the driver.

    Its values go as text and skip SQLAlchemy's types, and its errors are psycopg's.
    """

    def __init__(self, statement: Select[Any]) -> None:
        compiled = statement.compile(dialect=_DIALECT)
        self._sql, self._names = str(compiled).encode(), compiled.positiontup or []

    def run(self, connection: Connection, **values: bytes | str | int) -> Any:
        """What it selects must be JSON. Returns that, or None if there is no row."""
        given = [values[name] for name in self._names]
        texts = [value if isinstance(value, bytes) else str(value).encode() for value in given]
        found = _driver(connection).fetch_value(self._sql, texts)
        return orjson.loads(found) if found else None


def id_array(ids: Iterable[str]) -> str:
    """As a value for `Precompiled`."""
    return f"{{{','.join(ids)}}}"


class Database:
    """A worker's connections. None is opened before it is needed.

    This pool keeps SQLAlchemy's `Connection` objects. SQLAlchemy's own pool makes a new one for
    each use, which took nearly a tenth of a move's time.
    """

    def __init__(self, settings: Settings, outages: Outages | None = None) -> None:
        self._settings = settings
        self.outages = outages or Outages()
        self._turns = Semaphore(settings.pool_size)
        self._idle: list[Connection] = []
        self.engine = create_engine(
            _DRIVER_URL,
            creator=self._open,
            poolclass=NullPool,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            use_native_hstore=False,
        )

    def _open(self) -> Driver:
        settings = self._settings
        # Postgres ends a slow statement itself. Two seconds later, we take it to have hung.
        driver = primary_at(settings.database_url or "").connect(settings.statement_timeout + 2)
        set_json_loads(orjson.loads, driver)
        # Through a transaction pooler, whatever stays in a session reaches its other clients.
        if driver.owns_session:
            session = _INDEX_PLANS | {
                "default_transaction_isolation": "read committed",
                "lock_timeout": f"{settings.lock_timeout}s",
                "statement_timeout": f"{settings.statement_timeout}s",
                "idle_in_transaction_session_timeout": f"{settings.statement_timeout}s",
            }
            driver.execute(";".join(f"SET {name} = '{value}'" for name, value in session.items()))
        # With a direct URL the setting is off by default, so `on` vouches for the pooler.
        if settings.prepared_statements and (driver.owns_session or settings.direct_database_url):
            driver.prepare_threshold = 1
        return driver

    def usage(self) -> dict[str, int]:
        return {"busy": self._settings.pool_size - self._turns.counter, "idle": len(self._idle)}

    def close_idle(self) -> None:
        while self._idle:
            _discard(self._idle.pop())

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        """A connection on which each statement commits by itself. Raises `Unavailable`."""
        if not self._turns.acquire(timeout=self._settings.pool_timeout):
            raise Unavailable("PoolTimeout")
        connection, only_reads = None, self.outages.standby_is_down
        try:
            if self._idle and _driver(self._idle[-1]).is_outdated():
                self.close_idle()  # an old primary may thaw, and answer with old games
            connection = self._idle.pop() if self._idle else self.engine.connect()
            if only_reads:  # each commit would leave a Postgres process waiting for the standby
                with _read_only(_driver(connection)):
                    yield connection
            else:
                yield connection
        except (exc.DBAPIError, psycopg.Error) as error:
            cause = getattr(error, "orig", error)
            refused_write = isinstance(cause, psycopg.errors.ReadOnlySqlTransaction)
            if refused_write and only_reads:
                raise Unavailable("StandbyDown", STANDBY_DOWN) from None
            # After a failover, only new connections find the new primary.
            if connection and (refused_write or _is_lost(connection)):
                connection.invalidate()
                self.close_idle()  # they have most likely gone the same way
            elif not isinstance(cause, psycopg.OperationalError):
                raise
            if isinstance(cause, psycopg.errors.DiskFull):
                self.outages.note_disk(is_full=True)
                raise Unavailable("DiskFull", DISK_FULL) from None
            raise Unavailable(error_name(error)) from None
        finally:
            if connection and _is_reusable(connection):
                self._idle.append(connection)
            elif connection:
                _discard(connection)
            self._turns.release()

    @contextmanager
    def transaction(self, *, free_plans: bool = False) -> Iterator[Connection]:
        """With `free_plans`, as for a report or a search, each statement is planned for its values,
        and may scan a table.
        """
        with self.connect() as connection:
            driver = _driver(connection)
            has_begun = driver.pgconn.transaction_status != TransactionStatus.IDLE  # as read-only
            begin = ("" if has_begun else _BEGIN) + (_FREE_PLANS if free_plans else "")
            driver.execute(begin, prepare=False)
            try:
                yield connection
            except Exception:
                with suppress(psycopg.Error):  # it is then closed, which rolls back too
                    driver.rollback()
                raise
            driver.execute("COMMIT", prepare=False)


@contextmanager
def _read_only(driver: Driver) -> Iterator[None]:
    driver.execute(f"{_BEGIN} READ ONLY", prepare=False)
    try:
        yield
    finally:
        with suppress(psycopg.Error):
            driver.rollback()


def _is_lost(connection: Connection) -> bool:
    return connection.invalidated or _driver(connection).closed


def _driver(connection: Connection) -> Driver:
    return connection.connection.dbapi_connection  # type: ignore[return-value]


def _is_reusable(connection: Connection) -> bool:
    if connection.invalidated:
        return False
    return _driver(connection).pgconn.transaction_status == TransactionStatus.IDLE


def _discard(connection: Connection) -> None:
    connection.invalidate()
    connection.close()
