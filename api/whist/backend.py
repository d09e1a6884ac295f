"""What every use case runs on."""

from collections.abc import Callable, Iterable
from typing import Any

import sqlalchemy as sa

from whist.db.census import Census
from whist.db.connections import Database
from whist.db.jobs import Jobs
from whist.db.monitor import Monitor
from whist.db.shares import SharedDatabase
from whist.db.watches import Listener, Outbox
from whist.settings import Settings
from whist.table.table import Table

# Sees each change to a game just before it is stored, and gives rows to store with it.
Writer = Callable[[sa.Connection, Table], Iterable[tuple[sa.Table, dict[str, Any]]]]


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = (SharedDatabase if settings.rate_limits else Database)(settings)
        self.monitor = Monitor(settings, self.database.outages)
        self.outbox = Outbox(self.database)
        self.census = Census(self.database)
        self.listener = Listener()
        self.jobs = Jobs(self.database)
        self.writers: list[Writer] = []
