"""A game's events: as a list, a long poll or a stream."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from flask import Response, request
from marshmallow import ValidationError, fields, pre_load

from whist.db.callers import Caller
from whist.db.subscriptions import Subscription
from whist.errors import Refusal
from whist.features.events import tickets
from whist.features.events.showing import MOST_GAMES, shown_events
from whist.features.events.streams import stream
from whist.features.games import sample
from whist.features.games.event_schemas import Event
from whist.features.games.routes import GAME
from whist.features.games.schemas import game_path
from whist.features.signals import sending
from whist.features.signals.routes import Signal
from whist.store import following
from whist.store.following import MOST_EVENTS, Events
from whist.table.table import Table
from whist.times import timestamp
from whist.web import outputs as out
from whist.web.auth import BY_TOKEN, WITH_GAME, Auth
from whist.web.context import backend
from whist.web.held import hold
from whist.web.inputs import LARGEST_INT32, Text, documented, whole_number
from whist.web.long_polls import WaitQuery, long_poll
from whist.web.operations import EXAMPLE_GAME_ID, Answer, Blueprint
from whist.web.outputs import Json
from whist.web.parsing import Input
from whist.web.responses import answer, no_content

blueprint = Blueprint("events", "Following a game as it happens.")

EVENT_STREAM = "text/event-stream"
_SAMPLE = 'id: 1\ndata: {"seq":1,"type":"game_created","at":"2027-01-05T10:00:00Z"}\n\n'
# `X-Accel-Buffering` tells nginx to pass each event on at once.
_STREAM_HEADERS = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}


def _seq(description: str, **options: Any) -> fields.Integer:
    return whole_number(0, LARGEST_INT32, False, **options, **documented(description))


def _clean_time(text: str) -> str:
    try:
        moment = datetime.fromisoformat(text)
        return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        wanted = "Give the `at` of an event, such as 2027-01-05T10:00:00Z. In a URL, `+` is `%2B`."
        raise ValidationError(wanted) from None


def _after_at() -> Text:
    about = "The `at` of the event `after`. If that is no longer so, you get `history_changed`."
    return Text(_clean_time, **documented(about, format="date-time"))


def _require_same_history(at_cursor: Events, at: str | None) -> None:
    if not at_cursor or at not in (None, at_cursor[0]["at"]):
        detail = "The game has gone back to before your last event. Read it afresh."
        raise Refusal("history_changed", detail)


def _clean_include(text: str) -> frozenset[str]:
    if not (words := frozenset(text.replace(",", " ").split())) <= {"game", "signals"}:
        raise ValidationError("Give `game`, `signals`, or both with a comma between.")
    return words


def _include() -> Text:
    about = (
        "With `game`, each event has the Game as it stood just after it. With `signals`, you also "
        "get emotes and presence. Put a comma between the two."
    )
    return Text(_clean_include, **documented(about, examples=["game", "game,signals"]))


def _wants_games(query: Json) -> bool:
    return "game" in query.get("include", ())


def _signal_topics(query: Json, game_id: str) -> list[str]:
    return [sending.topic_of(game_id)] if "signals" in query.get("include", ()) else []


class _Found(NamedTuple):
    table: Table
    events: Events
    signals: list[sending.Signal]


class EventList(out.Output):
    items = out.many(Event, "Oldest first.")
    version = out.integer("The game's latest `seq`. Ask again if the items end before it.")
    signals = out.optional(out.many(Signal, "With `include=signals`: oldest first."))

    example = {"items": sample.EVENTS, "version": sample.PLAYING.version}


class EventSpan(Input):
    after = _seq("Only events with a higher `seq`.", load_default=0)
    limit = whole_number(
        1, MOST_EVENTS, False, load_default=MOST_EVENTS, **documented("The most events to return.")
    )


class EventsQuery(WaitQuery, EventSpan):
    after_at = _after_at()
    include = _include()
    signals_after = whole_number(
        0,
        2**53 - 1,
        False,
        **documented(
            "Only signals with a higher `id`. Default: the last minute's.", format="int64"
        ),
    )


class StreamQuery(Input):
    after = _seq("Start past this `seq`, unless there is a `Last-Event-ID`.", load_default=0)
    after_at = _after_at()
    include = _include()
    ticket = fields.String(**documented("From `stream-tickets`, in place of a token."))


class StreamHeaders(Input):
    last_seq = _seq("Resume past this `seq`.", data_key="Last-Event-ID")

    @pre_load
    def _empty_is_absent(self, headers: Any, **_: Any) -> Any:
        """Some libraries send the header empty until they have had an event."""
        return headers if headers.get("Last-Event-ID") else {}


@blueprint.operation(
    f"GET {GAME}/events",
    {200: Answer("The events.", EventList)},
    ["history_changed"],
    auth=WITH_GAME,
    query=EventsQuery,
)
def list_events(caller: Caller, query: Json, game_id: str) -> Response:
    """List events

    With `wait`, holds until there is at least one, or a new signal. Events never change, but their
    `hand` and `visible_hands` are those of the seat that you hold now. With `include=game`, a page
    has at most 100.
    """
    after, at = query["after"], query["after"] and query.get("after_at")
    topics, games_after = _signal_topics(query, game_id), after if _wants_games(query) else None
    limit = query["limit"] if games_after is None else min(query["limit"], MOST_GAMES)

    def read(subscription: Subscription | None) -> _Found:
        span = (after - 1 if at else after), after + limit
        reading = following.read(backend(), caller, game_id, *span, subscription, games_after)
        table = reading.seen_by(caller)
        events = shown_events(reading, caller)
        if at:
            _require_same_history(events, at)
        recent = sending.recent(backend(), game_id, subscription) if topics else ()
        seat, last_signal = table.seat_of(caller.player_id), query.get("signals_after", 0)
        return _Found(
            table, events[1:] if at else events, sending.seen_from(seat, recent, last_signal)
        )

    def ready(first: _Found, latest: _Found) -> bool:
        # With no cursor only a signal that comes meanwhile is new, or a client would spin.
        known = () if "signals_after" in query else first.signals
        return bool(latest.events) or any(each not in known for each in latest.signals)

    table, events, signals = long_poll(
        caller, game_id, query["wait"], read, ready, lambda it: {game_id: it.table.version}, topics
    )
    shown = list(map(Signal.of, signals)) if topics else None
    return answer(out.given(items=events, version=table.version, signals=shown))


def _by_ticket_or_token() -> Caller | None:
    if request.view_args and (ticket := request.args.get("ticket")):
        return tickets.redeem(backend(), ticket, request.view_args["game_id"])
    return BY_TOKEN.identify()


@blueprint.operation(
    f"GET {GAME}/stream",
    {
        200: Answer("Server-Sent Events.", text=(EVENT_STREAM, _SAMPLE)),
        204: Answer("The game is over and you have all its events. Do not reconnect."),
    },
    ["history_changed"],
    auth=Auth(_by_ticket_or_token, ("bearer", "ticket")),
    query=StreamQuery,
    headers=StreamHeaders,
)
def stream_events(caller: Caller, query: Json, headers: dict[str, int], game_id: str) -> Response:
    """Stream events

    Each message has the `seq` as its `id` and the Event as its `data`. A comment comes at least
    every 15 seconds. The stream closes once the game is over, when you may no longer see it, when
    its history has changed, and when the server stops: reconnect until you get 204 or an error.

    With `include=signals`, each new Signal comes as `event: signal` with no `id`, and the stream
    stays open for ten minutes after the end.
    """
    after: int = headers.get("last_seq", int(query["after"]))
    reading = following.read(backend(), caller, game_id, max(after - 1, 0), after)
    at_cursor, table = reading.events_for(caller), reading.seen_by(caller)
    if after:
        _require_same_history(at_cursor, query.get("after_at") if after == query["after"] else None)
    topics = _signal_topics(query, game_id)
    if table.over and after == table.version and not (topics and sending.takes_signals(table)):
        return no_content()
    last_signal = None
    if topics:
        last_signal = max((each.id for each in sending.recent(backend(), game_id)), default=0)
    latest = reading.feed.events[0].public if after else None
    subscription = Subscription(
        backend().listener, caller.token_id, game_id, caller.player_id, *topics
    )
    release = hold(caller.player_id, subscription, "stream")
    with_games = _wants_games(query)
    messages = stream(backend(), caller, game_id, latest, last_signal, subscription, with_games)
    response = Response(messages, headers=_STREAM_HEADERS, content_type=EVENT_STREAM)
    response.call_on_close(release)
    return response


class StreamTicket(out.Output):
    url = out.text("A path that an `EventSource` can open with no header.")
    expires_at = out.time("Until when it can be opened.")

    example = {
        "url": f"{game_path(EXAMPLE_GAME_ID)}/stream?ticket=TICKET",
        "expires_at": "2027-01-06T10:00:00Z",
    }


@blueprint.operation(f"POST {GAME}/stream-tickets", {201: Answer("The ticket.", StreamTicket)})
def create_stream_ticket(caller: Caller, game_id: str) -> Response:
    """Get a ticket for a stream

    For a browser's `EventSource`, which cannot send a token. It opens this game's stream as you,
    and nothing else, any number of times for 24 hours. It dies with the token that made it.
    """
    ticket, expires_at = tickets.issue(backend(), caller, game_id)
    url = f"{game_path(game_id)}/stream?ticket={ticket}"
    return answer({"url": url, "expires_at": timestamp(expires_at)}, 201)
