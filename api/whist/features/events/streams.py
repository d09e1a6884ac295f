"""A stream of a game's events, as Server-Sent Events."""

from collections.abc import Iterator, Mapping
from typing import Any

import orjson

from whist.backend import Backend
from whist.db.callers import Caller
from whist.db.subscriptions import Subscription
from whist.errors import Refusal, TryLater
from whist.features.events.showing import shown_events, viewer_of
from whist.features.signals import sending
from whist.features.signals.routes import Signal
from whist.store import following
from whist.store.following import Reading

BATCH = 100  # A client that stops reading makes us hold no more events than this.
HEARTBEAT = b":\n\n"
HEARTBEAT_SECONDS = 10
OUTAGE_RETRY_SECONDS = 2


def stream(
    backend: Backend,
    caller: Caller,
    game_id: str,
    latest: Mapping[str, Any] | None,
    last_signal: int | None,
    subscription: Subscription,
    with_games: bool = False,
) -> Iterator[bytes]:
    """The events that follow the `latest` that the client has, while the caller may see them.

    `last_signal` is None for a client that wants no signals.
    """
    while not subscription.closed:
        # Each read starts with that event, to see that this is still the same history.
        seq = latest["seq"] if latest else 0
        span, games_after = (max(seq - 1, 0), seq + BATCH), seq if with_games else None
        try:
            reading = following.read(backend, caller, game_id, *span, subscription, games_after)
            table = reading.seen_by(caller)
            recent = () if last_signal is None else sending.recent(backend, game_id, subscription)
        except TryLater:
            subscription.wait(OUTAGE_RETRY_SECONDS)
            yield HEARTBEAT
            continue
        except Refusal:
            return
        events = reading.feed.events
        if not events or (latest and events[0].public != latest):
            return
        messages = _encoded(reading, caller, viewer_of(table, caller.player_id), seq)
        if recent:
            seat = table.seat_of(caller.player_id)
            for signal in sending.seen_from(seat, recent, last_signal or 0):
                messages += b"event: signal\ndata: %s\n\n" % orjson.dumps(Signal.of(signal))
                last_signal = signal.id
        latest, version, over = events[-1].public, table.version, table.over
        lingers = last_signal is not None and sending.takes_signals(table)
        del reading, table, events, recent  # Otherwise every idle stream would hold on to them.
        yield messages or HEARTBEAT
        if latest["seq"] >= version:
            if over and not lingers:
                return
            subscription.versions = {game_id: version}
            while not subscription.wait(HEARTBEAT_SECONDS) and not over:
                yield HEARTBEAT


def _encoded(reading: Reading, caller: Caller, viewer: str, after: int) -> bytes:
    """Encode the new events once for each person at the table, and once for all spectators."""
    if viewer not in reading.encoded:
        new = shown_events(reading, caller, after)
        messages = [b"id: %d\ndata: %s\n\n" % (e["seq"], orjson.dumps(e)) for e in new]
        reading.encoded[viewer] = b"".join(messages)
    return reading.encoded[viewer]
