"""A player's games, as their export shows them."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import exists, select

from whist.backend import Backend
from whist.db.callers import Caller
from whist.db.paging import walk
from whist.errors import Refusal
from whist.features.games import sample
from whist.features.games.event_schemas import Event
from whist.features.games.schemas import Game, show_game
from whist.ownership import Export
from whist.store import tables
from whist.store.history import load_feed
from whist.store.listing import unfinished_games
from whist.store.loading import admit_audience
from whist.table.access import event_seen_from, seen_by
from whist.table.table import OVER, Table
from whist.web import outputs as out
from whist.web.exports import own_rows

BATCH_EVENTS = 2000


class Departure(out.Output):
    game_id = out.uuid("A game that they left. It is among `games` if they can still see it.")
    seq = out.integer("The event of their leaving.")
    seat = out.integer("The seat that they had.")
    removed = out.flag("Whether the host removed them.")
    lapsed = out.flag("Whether they were only invited, and the game began without them.")


class IdempotencyKey(out.Output):
    key = out.text("As they sent it.")
    game_id = out.uuid("The game, or the tournament, that it stands for.", "created_id")
    created_at = out.time("When it was used.")


class ExportedGame(out.Output):
    game = out.one(Game)
    events = out.many(Event, "Oldest first.")


def _game_ids(backend: Backend, player_id: str) -> Iterator[str]:
    seats, departures = tables.seats.c, tables.departures.c
    mine = select(seats.game_created_at, seats.game_id).where(seats.player_id == player_id)
    # Unfinished games are listed first, so that one which ends during the export comes only once.
    with backend.database.connect() as connection:
        in_play = unfinished_games(connection, player_id)
    yield from in_play
    for status in OVER:
        query = mine.where(seats.game_status == status)
        for row in walk(backend.database, query, seats.game_created_at, seats.game_id):
            if row.game_id not in in_play:
                yield row.game_id
    listed = exists().where(seats.game_id == departures.game_id, seats.player_id == player_id)
    listed = listed.where(seats.game_status.in_(OVER))
    left = select(departures.game_id).where(
        departures.player_id == player_id, ~departures.lapsed, ~listed
    )
    for row in walk(backend.database, left.distinct(), departures.game_id):
        if row.game_id not in in_play:
            yield row.game_id


def _games(backend: Backend, caller: Caller) -> Iterator[out.Json]:
    player_id = caller.player_id
    for game_id in _game_ids(backend, player_id):
        with backend.database.connect() as connection:
            feed = load_feed(connection, game_id, 0, BATCH_EVENTS, whole_table=True)
            if feed.table:
                admit_audience(backend, connection, feed.table)
        try:
            table = seen_by(feed.table, player_id)
        except Refusal:  # a private game that they have left, or one purged just now
            continue
        events = _events(backend, table, feed.events, table.seat_of(player_id))
        is_whole = table.version <= BATCH_EVENTS  # A list is encoded in one piece.
        yield {"game": show_game(table, player_id), "events": list(events) if is_whole else events}


def _events(backend: Backend, table: Table, batch: list[Any], seat: int | None) -> Iterator[Any]:
    for after in range(0, table.version, BATCH_EVENTS):
        if after:
            last = min(after + BATCH_EVENTS, table.version)
            with backend.database.connect() as connection:
                batch = load_feed(connection, table.id, after, last).events
        yield from (event_seen_from(table, seat, event) for event in batch)


_EXAMPLE = [{"game": Game.example, "events": sample.EVENTS}]
GAMES = Export("games", out.many(ExportedGame, "As they may see them."), _games, _EXAMPLE)
DEPARTURES = own_rows(
    tables.departures.c.player_id, "game_id seq", Departure, "The seats that they left."
)
IDEMPOTENCY_KEYS = own_rows(
    tables.idempotency_keys.c.player_id, "hash", IdempotencyKey, "Those of the last day."
)
