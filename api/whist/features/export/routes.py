"""All that is stored about a player, as one download.

It is read in batches as it is sent, so it holds little memory, and no connection for a slow reader.
"""

from collections.abc import Iterator
from typing import Any

import orjson
from flask import Response
from marshmallow import fields
from sqlalchemy import Select, exists, literal, select, tuple_

from whist.backend import Backend
from whist.db import schema
from whist.db.callers import Caller
from whist.db.paging import Page
from whist.errors import Refusal
from whist.features.events.schemas import Event
from whist.features.games import sample
from whist.features.games.schemas import Game, show_game
from whist.features.moderation.reports import Report
from whist.features.moderation.routes import Block
from whist.features.players.accounts import Found, load_player
from whist.features.players.schemas import Player, Stats, Token, show_me, show_token
from whist.features.players.statistics import load_stats
from whist.features.ratings.routes import Rating, read_rating
from whist.features.signin.routes import Identity
from whist.features.tournaments import records
from whist.features.tournaments.schemas import Tournament, show_tournament
from whist.store.history import load_feed
from whist.store.listing import unfinished_games
from whist.store.loading import profile_of
from whist.table.access import event_seen_from, seen_by
from whist.table.table import OVER, Table
from whist.times import timestamp
from whist.web import outputs as out
from whist.web.auth import EVEN_BANNED
from whist.web.context import backend, limits
from whist.web.operations import Answer, Blueprint
from whist.web.responses import download

blueprint = Blueprint("export", "A player's own data.")

BATCH_ROWS = 200
BATCH_EVENTS = 2000


class ExportedPlayer(Player):
    seen_at = out.time("When they last used a token, to within a day.")
    banned = out.flag("Whether the operator has banned them.")
    has_recovery_code = out.flag("Only its hash is stored.")
    external_id = out.optional(out.text("The operator's own id for them."))


class ExportedIdentity(Identity):
    subject = out.text("The provider's id for them.")


class ExportedBlock(Block):
    created_at = out.time("When it was made.")


class Departure(out.Output):
    game_id = out.uuid("A game that they left. It is among `games` if they can still see it.")
    seq = out.integer("The event of their leaving.")
    seat = out.integer("The seat that they had.")
    removed = out.flag("Whether the host removed them.")


class IdempotencyKey(out.Output):
    key = out.text("As they sent it.")
    game_id = out.uuid("The game, or the tournament, that it stands for.", "created_id")
    created_at = out.time("When it was used.")


class Rival(out.Output):
    player_id = out.uuid(
        "An established player that they have finished above in a rated game.", "rival_id"
    )


class SentInvitation(out.Output):
    game_id = out.uuid("The game.")
    player_id = out.uuid("The guest.", "guest_id")
    created_at = out.time("When it was sent.")


class ExportedEntry(out.Output):
    tournament_id = out.uuid("It is among `tournaments` if they can still see it.")
    created_at = out.time("When they entered.")
    withdrawn = out.flag("Whether they are out of it.")
    removed = out.flag("Whether the organiser removed them.")
    points = out.always(fields.Float, "As in the standings.")
    score = out.integer("As in the standings.")
    games = out.integer("As in the standings.")


class ExportedGame(out.Output):
    game = out.one(Game)
    events = out.many(Event, "Oldest first.")


class Export(out.Output):
    player = out.one(ExportedPlayer)
    stats = out.one(Stats)
    rating = out.optional(out.one(Rating))
    tokens = out.many(Token, "Without the tokens themselves.")
    identities = out.many(ExportedIdentity, "Those that they sign in with.")
    blocks = out.many(ExportedBlock, "Those that they made.")
    reports = out.many(Report, "Those that they made. One about them would give away its author.")
    departures = out.many(Departure, "The seats that they left.")
    rivals = out.many(Rival, "Each raises the ceiling of their rating.")
    invitations = out.many(SentInvitation, "Those of the last day that went unanswered.")
    idempotency_keys = out.many(IdempotencyKey, "Of the last day.")
    tournaments = out.many(Tournament, "Those that they organise or have entered.")
    entries = out.many(ExportedEntry, "Their own part in each tournament.")
    games = out.many(ExportedGame, "As they may see them.")

    example = {
        "player": Player.example
        | {"seen_at": timestamp(sample.NOW), "banned": False, "has_recovery_code": True},
        "stats": Stats.example,
        "tokens": [Token.example],
        **{key: [] for key in ("identities", "blocks", "reports", "departures")},
        **{
            key: []
            for key in ("rivals", "invitations", "idempotency_keys", "tournaments", "entries")
        },
        "games": [{"game": Game.example, "events": sample.EVENTS}],
    }


@blueprint.operation(
    "GET /v1/players/me/export",
    {200: Answer("Your data.", Export, "Content-Disposition")},
    auth=EVEN_BANNED,
)
def export_me(caller: Caller) -> Response:
    """Export your data

    All that is stored about you. It can be large, so save it to a file. If the server fails on the
    way, the download breaks off and is not valid JSON.
    """
    limits().spend("exports", caller.player_id)
    with backend().database.connect() as connection:
        player = load_player(connection, caller.player_id)
        stats = load_stats(connection, player.id)
        rating = read_rating(connection, player.id)
    shown = ExportedPlayer.of(player) | show_me(player)
    head = out.given(player=shown, stats=stats, rating=rating)
    return download(_encoded(head | _lists(backend(), caller)), "whist-export.json")


def _encoded(value: Any) -> Iterator[bytes]:
    """Encode a value as JSON. An iterator becomes an array, one item at a time."""
    if isinstance(value, Iterator):
        yield b"["
        for number, item in enumerate(value):
            yield b"," if number else b""
            yield from _encoded(item)
        yield b"]"
    elif isinstance(value, dict) and any(isinstance(v, Iterator) for v in value.values()):
        for number, (key, member) in enumerate(value.items()):
            yield (b"," if number else b"{") + orjson.dumps(key) + b":"
            yield from _encoded(member)
        yield b"}"
    else:
        yield orjson.dumps(value)


def _lists(backend: Backend, caller: Caller) -> dict[str, Iterator[out.Json]]:
    def mine(table: Any, *order: str, owner: str = "player_id", also: Any = ()) -> Iterator[Found]:
        query = select(table, *also).where(table.c[owner] == caller.player_id)
        return _walk(backend, query, *(table.c[name] for name in order))

    blocks = schema.blocks
    blocked = *profile_of(blocks.c.blocked_id), blocks.c.blocked_id.label("id")
    return {
        "tokens": (
            show_token(row, caller.token_id) for row in mine(schema.tokens, "created_at", "id")
        ),
        "identities": map(ExportedIdentity.of, mine(schema.identities, "created_at", "id")),
        "blocks": map(ExportedBlock.of, mine(blocks, "created_at", "blocked_id", also=blocked)),
        "reports": map(Report.of, mine(schema.reports, "created_at", "id", owner="reporter_id")),
        "departures": map(Departure.of, mine(schema.departures, "game_id", "seq")),
        "rivals": map(Rival.of, mine(schema.rivals, "rival_id")),
        "invitations": map(
            SentInvitation.of, mine(schema.invitations, "guest_id", "game_id", owner="host_id")
        ),
        "idempotency_keys": map(IdempotencyKey.of, mine(schema.idempotency_keys, "hash")),
        "tournaments": _tournaments(backend, caller.player_id),
        "entries": map(ExportedEntry.of, mine(schema.entrants, "id")),
        "games": _games(backend, caller.player_id),
    }


def _walk(backend: Backend, query: Select[Any], *order: Any) -> Iterator[Found]:
    """Read every row in batches. The `order` columns must be unique together."""
    rest = query = query.order_by(*order).limit(BATCH_ROWS)
    while True:
        with backend.database.connect() as connection:
            rows = connection.execute(rest).all()
        yield from rows
        if len(rows) < BATCH_ROWS:
            return
        edge = (literal(rows[-1]._mapping[column], column.type) for column in order)
        rest = query.where(tuple_(*order) > tuple_(*edge))


def _tournaments(backend: Backend, player_id: str) -> Iterator[out.Json]:
    page = Page(None, BATCH_ROWS)
    while True:
        with backend.database.connect() as connection:
            rows = records.search(connection, player_id, records.STATUSES, page)
        yield from (show_tournament(row, player_id) for row in rows)
        if len(rows) < BATCH_ROWS:
            return
        page = page._replace(after=(rows[-1].created_at, rows[-1].id))


def _game_ids(backend: Backend, player_id: str) -> Iterator[str]:
    seats, departures = schema.seats.c, schema.departures.c
    mine = select(seats.game_created_at, seats.game_id).where(seats.player_id == player_id)
    # Unfinished games are listed first, so that one which ends during the export comes only once.
    with backend.database.connect() as connection:
        in_play = unfinished_games(connection, player_id)
    yield from in_play
    for status in OVER:
        query = mine.where(seats.game_status == status)
        for row in _walk(backend, query, seats.game_created_at, seats.game_id):
            if row.game_id not in in_play:
                yield row.game_id
    listed = exists().where(seats.game_id == departures.game_id, seats.player_id == player_id)
    listed = listed.where(seats.game_status.in_(OVER))
    left = select(departures.game_id).where(departures.player_id == player_id, ~listed)
    for row in _walk(backend, left.distinct(), departures.game_id):
        if row.game_id not in in_play:
            yield row.game_id


def _games(backend: Backend, player_id: str) -> Iterator[out.Json]:
    for game_id in _game_ids(backend, player_id):
        with backend.database.connect() as connection:
            feed = load_feed(connection, game_id, 0, BATCH_EVENTS)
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
