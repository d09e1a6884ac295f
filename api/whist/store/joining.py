"""Sitting down at a table, new or not, in a transaction that holds the player's lock."""

import secrets
from collections.abc import Callable
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import Connection

from whist.backend import Backend
from whist.db.callers import Caller, lock_player
from whist.db.clock import read_clock
from whist.errors import Refusal
from whist.store.changes import announce, choose, in_transaction, store
from whist.store.company import load_person
from whist.store.entries import count_commitments
from whist.store.idempotency import KeyedRequest
from whist.store.listing import unfinished_games
from whist.store.loading import LEVEL_RATINGS, visible_table
from whist.table.opening import Draw
from whist.table.play import let_server_move
from whist.table.seats import Person
from whist.table.table import Table

CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # no 0, O, 1, I or L
CODE_LENGTH = 8

# Finds or opens a table, and seats the person there in memory. It may be called more than once.
Sit = Callable[[Connection, Person], Table]


class Seated(NamedTuple):
    table: Table
    is_new: bool  # whether the caller has only now sat down


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def new_secret() -> str:
    return secrets.token_hex(32)


def draw(connection: Connection) -> Draw:
    return Draw(read_clock(connection), str(uuid4()), new_secret(), new_code(), LEVEL_RATINGS)


def take_seat(
    backend: Backend, caller: Caller, sit: Sit, keyed: KeyedRequest | None = None
) -> Seated:
    def attempt(connection: Connection) -> Seated:
        lock_player(connection, caller.player_id)
        if keyed and (game_id := keyed.recall(connection)):
            return Seated(visible_table(connection, caller, game_id), is_new=False)
        table = sit(connection, load_person(connection, caller.player_id))
        if table.unsaved.steps:
            require_room(backend, connection, caller.player_id)
            let_server_move(table, choose)
            store(backend, connection, table)
        if keyed:
            keyed.remember(connection, table.id)
        return Seated(table, is_new=bool(table.unsaved.steps))

    seated = in_transaction(backend, attempt)
    if seated.is_new:
        announce(backend, seated.table)
    return seated


def require_room(
    backend: Backend, connection: Connection, player_id: str, who: str = "You are"
) -> None:
    most = backend.settings.max_unfinished_games
    if backend.settings.rate_limits:
        # Invitations do not count, or others could use up a player's room.
        held = [
            id_ for id_, kind in unfinished_games(connection, player_id).items() if kind == "human"
        ]
        if len(held) + count_commitments(connection, player_id, held) >= most:
            detail = (
                f"{who} in {most} unfinished games or tournaments, the most allowed. Leave one."
            )
            raise Refusal("too_many_games", detail)
