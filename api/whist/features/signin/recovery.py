"""A player's recovery code, of which only a hash is stored."""

import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, update

from whist.db.callers import hash_token, lock_player
from whist.db.clock import NOW
from whist.db.schema import players
from whist.store.joining import CODE_ALPHABET
from whist.web.inputs import plain_code

GROUPS, GROUP_LENGTH = 5, 4  # That is 99 bits, so a fast hash is as safe as a slow one.


def holder_of(code: str) -> ColumnElement[bool]:
    return players.c.recovery_hash == _hash(code)


def replace_code(connection: Connection, player_id: str) -> tuple[str, datetime]:
    """Returns the new code, and when it was made."""
    code = "-".join(
        "".join(secrets.choice(CODE_ALPHABET) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS)
    )
    return code, _store(connection, player_id, _hash(code), NOW)


def delete_code(connection: Connection, player_id: str) -> None:
    _store(connection, player_id, None, None)


def _hash(code: str) -> bytes:
    return hash_token(plain_code(code))


def _store(connection: Connection, player_id: str, code_hash: bytes | None, when: Any) -> Any:
    lock_player(connection, player_id)
    them = update(players).where(players.c.id == player_id)
    statement = them.values(recovery_hash=code_hash, recovery_created_at=when)
    return connection.scalar(statement.returning(players.c.recovery_created_at))
