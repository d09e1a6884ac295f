"""Reading a game for those who follow it. Those woken by one change share one read."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ARRAY, bindparam, func, select

from whist.backend import Backend
from whist.db.callers import Caller
from whist.db.connections import Precompiled, id_array
from whist.db.schema import Id
from whist.db.subscriptions import Subscription
from whist.errors import Unauthenticated
from whist.store.history import Feed, load_feed, read_rounds, read_seating
from whist.store.loading import admit_audience
from whist.store.tables import games
from whist.table import past
from whist.table.access import event_seen_from, seen_by
from whist.table.table import Table

Events = list[Mapping[str, Any]]

MOST_EVENTS = 1000

_VERSIONS = Precompiled(
    select(func.json_object_agg(games.c.id, games.c.version)).where(
        games.c.id == func.any(bindparam("ids", type_=ARRAY(Id)))
    )
)


class Reading(NamedTuple):
    feed: Feed
    tables: dict[int, Table]  # the game just after each event, by its `seq`, if that was asked for
    encoded: dict[str, bytes]  # Streams share these among the viewers who see the same.

    def seen_by(self, caller: Caller) -> Table:
        if caller.token_id in self.feed.lost_tokens:
            raise Unauthenticated
        return seen_by(self.feed.table, caller.player_id)

    def events_for(self, caller: Caller, after: int = 0) -> Events:
        """Return the events as the caller may see them from the seat that they held at the read."""
        table = self.seen_by(caller)
        seat = table.seat_of(caller.player_id)
        new = (event for event in self.feed.events if event.public["seq"] > after)
        return [event_seen_from(table, seat, event) for event in new]


def read(
    backend: Backend,
    caller: Caller,
    game_id: str,
    after: int,
    last: int,
    subscription: Subscription | None = None,
    tables_after: int | None = None,
) -> Reading:
    """Read the game, and its events past `after` up to `last`.

    Those past `tables_after` also get the table as it stood just after them. Without that,
    the feed's own table only tells who may see what.
    """
    first = after if tables_after is None else max(min(after, tables_after - past.LEAD_IN), 0)

    def load(token_ids: Collection[str]) -> Reading:
        with backend.database.connect() as connection:
            feed = load_feed(connection, game_id, first, last, token_ids, tables_after is not None)
            if feed.table:
                admit_audience(backend, connection, feed.table)
        if tables_after is None or not (table := feed.table):
            return Reading(feed, {}, {})
        readers = partial(read_rounds, backend, table), partial(read_seating, backend, table)
        tables = past.tables_after(table, feed.events, tables_after, *readers)
        return Reading(feed._replace(events=feed.events[after - first :]), tables, {})

    key = after, last, tables_after
    return subscription.share(key, load) if subscription else load([caller.token_id])


def wake_stale_subscriptions(backend: Backend) -> None:
    """Make up for the notifications of a worker that died between a commit and sending them."""
    if subscriptions := backend.listener.all_subscriptions():
        ids = id_array({id_ for subscription in subscriptions for id_ in subscription.versions})
        with backend.database.connect() as connection:
            versions = _VERSIONS.run(connection, ids=ids) or {}
        for subscription in subscriptions:
            if not subscription.versions.items() <= versions.items():
                subscription.wake()
