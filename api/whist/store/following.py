"""Reading a game for those who follow it. Those woken by one change share one read."""

from collections.abc import Mapping
from time import monotonic
from typing import Any
from weakref import WeakValueDictionary

from gevent.event import Event
from sqlalchemy import ARRAY, bindparam, func, select

from whist.backend import Backend
from whist.db.callers import Caller
from whist.db.connections import Precompiled, id_array
from whist.db.schema import Id, games
from whist.db.watches import Watch
from whist.errors import Unauthenticated
from whist.store.history import Feed, load_feed
from whist.table.access import event_seen_from, seen_by
from whist.table.table import Table

Events = list[Mapping[str, Any]]

MOST_EVENTS = 1000

_VERSIONS = Precompiled(
    select(func.json_object_agg(games.c.id, games.c.version)).where(
        games.c.id == func.any(bindparam("ids", type_=ARRAY(Id)))
    )
)


class Reading:
    def __init__(self) -> None:
        self.began, self.done = monotonic(), Event()
        self.feed: Feed | None = None  # It stays None if the read fails.
        self.encoded: dict[int | None, bytes] = {}  # Streams share these, by the viewer's seat.

    def seen_by(self, caller: Caller) -> Table:
        assert self.feed is not None
        if caller.token_id in self.feed.lost_tokens:
            raise Unauthenticated
        return seen_by(self.feed.table, caller.player_id)

    def events_for(self, caller: Caller) -> Events:
        """The events as the caller may see them, given the seat that they held at the read."""
        table = self.seen_by(caller)
        assert self.feed is not None
        seat = table.seat_of(caller.player_id)
        return [event_seen_from(table, seat, event) for event in self.feed.events]


# The reads that woken clients can share. Each is dropped once nobody is using it.
_shared: WeakValueDictionary[tuple[str, int, int], Reading] = WeakValueDictionary()


def read(
    backend: Backend,
    caller: Caller,
    game_id: str,
    after: int,
    last: int,
    watch: Watch | None = None,
) -> Reading:
    """The game, and its events past `after` up to `last`."""
    key, woken_at = (game_id, after, last), watch.woken_at if watch and not watch.closed else None
    if woken_at and (reading := _shared.get(key)) and reading.began > woken_at:
        reading.done.wait()
        if reading.feed:
            return reading
        woken_at = None
    reading, token_ids = Reading(), {caller.token_id}
    if woken_at:
        _shared[key] = reading
        token_ids.update([other.token_id for other in backend.listener.watches.get(game_id, ())])
    try:
        with backend.database.connect() as connection:
            reading.feed = load_feed(connection, game_id, after, last, token_ids)
    finally:
        reading.done.set()
    return reading


def wake_stale_watches(backend: Backend) -> None:
    """Makes up for the nudges of a worker that died between a commit and sending them."""
    if watches := backend.listener.all_watches():
        ids = id_array({id_ for watch in watches for id_ in watch.versions})
        with backend.database.connect() as connection:
            versions = _VERSIONS.run(connection, ids=ids) or {}
        for watch in watches:
            if not watch.versions.items() <= versions.items():
                watch.wake()
