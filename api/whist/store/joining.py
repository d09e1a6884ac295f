"""Sitting down at a table, new or not, in a transaction that holds the player's lock."""

import secrets
from collections.abc import Callable
from dataclasses import fields
from hashlib import sha256
from typing import NamedTuple
from uuid import uuid4

import orjson
from sqlalchemy import Connection, select
from sqlalchemy.dialects.postgresql import insert

from whist.backend import Backend
from whist.db.callers import Caller, lock_player
from whist.db.clock import NOW, read_clock
from whist.db.schema import idempotency_keys as keys
from whist.errors import Refusal
from whist.store.changes import announce, choose, retrying, store
from whist.store.listing import unfinished_games
from whist.store.loading import LEVEL_RATINGS, skill_of, visible_table
from whist.store.purging import KEY_LIFETIME
from whist.table.opening import Draw, GameRequest, MatchRequest
from whist.table.play import let_server_move
from whist.table.rating import Skill
from whist.table.seats import Person
from whist.table.table import Table

CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L
CODE_LENGTH = 8

# Finds or opens a table, and seats the person there in memory. It may be called more than once.
Sit = Callable[[Connection, Person], Table]


class Seated(NamedTuple):
    table: Table
    is_new: bool  # whether the caller has only now sat down


class Once(NamedTuple):
    """An idempotency key, with the request that it came with."""

    route: str
    key: str | None
    request: GameRequest | MatchRequest

    @property
    def fingerprint(self) -> bytes:
        """A field that came after 1.0 counts only if it is used, so a retry spans an upgrade."""
        given = dict(vars(self.request))
        for field in fields(self.request):
            if field.kw_only and given[field.name] == field.default:
                del given[field.name]
        return sha256(orjson.dumps(given, tuple, orjson.OPT_SORT_KEYS)).digest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def draw(connection: Connection) -> Draw:
    secret = secrets.token_hex(32)
    return Draw(read_clock(connection), str(uuid4()), secret, new_code(), LEVEL_RATINGS)


def take_seat(backend: Backend, caller: Caller, sit: Sit, once: Once | None = None) -> Seated:
    def attempt() -> Seated:
        with backend.database.transaction() as connection:
            name = lock_player(connection, caller.player_id)
            skill = connection.scalar(select(skill_of(caller.player_id)))
            person = Person(caller.player_id, name, skill and Skill(*skill))
            if once and once.key and (game_id := _recall(connection, person.id, once)):
                return Seated(visible_table(connection, caller, game_id), is_new=False)
            table = sit(connection, person)
            if table.unsaved.steps:
                _require_room(backend, connection, person.id)
                let_server_move(table, choose)
                store(backend, connection, table)
            if once and once.key:
                _remember(connection, person.id, once, table.id)
            return Seated(table, is_new=bool(table.unsaved.steps))

    seating = retrying(attempt)
    if seating.is_new:
        announce(backend, seating.table)
    return seating


def _require_room(backend: Backend, connection: Connection, player_id: str) -> None:
    most = backend.settings.max_unfinished_games
    if backend.settings.rate_limits:
        kinds = list(unfinished_games(connection, player_id).values())
        # Offers of a rematch do not count, or others could use up a player's room.
        if kinds.count("human") >= most:
            detail = f"You are in {most} unfinished games, the most allowed. Finish or leave one."
            raise Refusal("too_many_games", detail)


def _recall(connection: Connection, player_id: str, once: Once) -> str | None:
    query = select(keys).filter_by(player_id=player_id, route=once.route, key=once.key)
    used = connection.execute(query.where(keys.c.created_at > NOW - KEY_LIFETIME)).first()
    if used and used.fingerprint != once.fingerprint:
        detail = "This Idempotency-Key came with another body before. Use a new key."
        raise Refusal("idempotency_key_reused", detail)
    return used.game_id if used else None


def _remember(connection: Connection, player_id: str, once: Once, game_id: str) -> None:
    use = {"fingerprint": once.fingerprint, "game_id": game_id, "created_at": NOW}
    statement = insert(keys).values(player_id=player_id, route=once.route, key=once.key, **use)
    connection.execute(statement.on_conflict_do_update(keys.primary_key, set_=use))
