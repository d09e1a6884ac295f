"""Holding a request until there is something to say. No wait holds a database connection."""

from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from whist.db.callers import Caller
from whist.db.watches import Watch
from whist.web.context import backend
from whist.web.held import hold
from whist.web.inputs import documented, whole_number
from whist.web.parsing import Input

T = TypeVar("T")


class WaitQuery(Input):
    wait = whole_number(0, 30, False, load_default=0, **documented("The most seconds to hold."))


def long_poll(
    caller: Caller,
    topic: str,
    seconds: int,
    read: Callable[[Watch | None], T],
    ready: Callable[[T, T], bool],
    versions: Callable[[T], dict[str, int]],
) -> T:
    """Read again at each nudge, until `ready(first, latest)`. `versions` are of the games read."""
    if not seconds:
        return read(None)
    watch = Watch(backend().listener, caller.token_id, topic, caller.player_id)
    end = monotonic() + seconds
    release = hold(caller.player_id, watch, "poll")
    try:
        first = latest = read(watch)
        while not ready(first, latest) and not watch.closed and (left := end - monotonic()) > 0:
            watch.versions = versions(latest)
            watch.wait(left)
            latest = read(watch)  # We read after a timeout too, in case a nudge was lost.
        return latest
    finally:
        release()
