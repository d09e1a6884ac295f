"""What one worker holds: its settings, its connections, and what the features have registered."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import sqlalchemy as sa

from whist.db.connections import Database
from whist.db.jobs import Jobs
from whist.db.monitor import Monitor
from whist.db.shares import SharedDatabase
from whist.db.watches import Listener, Outbox
from whist.settings import Settings
from whist.table.table import Table

# A writer sees each change to a game just before it is stored, and gives rows to store with it.
Rows = Iterable[tuple[sa.Table, dict[str, Any]]]
Writer = Callable[[sa.Connection, Table], Rows]
# Takes a player, by their id, out of what they are in. It is called for a ban and for a deletion.
Exit = Callable[["Backend", str], None]


class Loop(NamedTuple):
    """Work that every worker repeats. If `step` returns True, there is more to do at once."""

    step: Callable[["Backend"], bool | None]
    pause_seconds: float


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = (SharedDatabase if settings.rate_limits else Database)(settings)
        self.monitor = Monitor(settings, self.database.outages)
        self.outbox = Outbox(self.database)
        self.listener = Listener()
        self.jobs = Jobs(self.database)
        self.writers: list[Writer] = []
        self.loops: list[Loop] = []
        self.exits: list[Exit] = []

    def take_out(self, player_id: str) -> None:
        for leave in self.exits:
            leave(self, player_id)
