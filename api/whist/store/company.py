"""Who may sit with whom.

A block takes the locks of both players, and sitting down takes the player's own, so neither can
miss the other.
"""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select, union

from whist.db.schema import any_of, blocks, departures, players
from whist.errors import Refusal
from whist.store.loading import skill_of
from whist.table import seating
from whist.table.opening import Guests
from whist.table.seats import Person, Skill
from whist.table.table import Table

_PEOPLE = select(players, skill_of(players.c.id).label("skill"))


def kept_from(connection: Connection, player_id: str) -> set[str]:
    """Whom a player has blocked, and who has blocked them."""
    by_them = select(blocks.c.blocked_id).where(blocks.c.player_id == player_id)
    of_them = select(blocks.c.player_id).where(blocks.c.blocked_id == player_id)
    return set(connection.scalars(union(by_them, of_them)))


def blocks_among(connection: Connection, ids: Collection[str]) -> list[tuple[str, str]]:
    made = select(blocks.c.player_id, blocks.c.blocked_id).where(blocks.c.player_id == any_of(ids))
    return [(by, of) for by, of in connection.execute(made) if of in ids]


def lock_people(connection: Connection, ids: Collection[str]) -> dict[str, Person | None]:
    """Hold off their bans, blocks, deletions and endings until we commit. A banned one is None.

    Everyone locks players before games, and in the order of their ids, so none can deadlock.
    """
    query = _PEOPLE.where(players.c.id == any_of(ids)).order_by(players.c.id)
    rows = connection.execute(query.with_for_update(key_share=True))
    return {row.id: None if row.banned else _person(row) for row in rows}


def load_person(connection: Connection, player_id: str) -> Person:
    return _person(connection.execute(_PEOPLE.where(players.c.id == player_id)).one())


def find_guests(connection: Connection, host_id: str, ids: Sequence[str]) -> Guests:
    """Load the invited players, and lock them so that none is banned before we commit."""
    guests: dict[str, Person | None] = {}
    company = {host_id}
    for id_ in ids:
        query = _PEOPLE.where(players.c.id == id_)
        if row := connection.execute(query.with_for_update(read=True, key_share=True)).first():
            guests[id_] = None
            if not row.banned and company.isdisjoint(kept_from(connection, id_)):
                guests[id_] = _person(row)
                company.add(id_)
    return guests


def _person(row: Row[Any]) -> Person:
    return Person(row.id, row.name, row.skill and Skill(*row.skill), row.avatar)


def last_departure(connection: Connection, game_id: str, **columns: Any) -> Row[Any] | None:
    """The latest time that a given player, or anyone at a given seat, left a game."""
    query = select(departures).filter_by(game_id=game_id, **columns)
    return connection.execute(query.order_by(departures.c.seq.desc()).limit(1)).first()


def refuse_if_removed(connection: Connection, game_id: str, player_id: str) -> None:
    if last_departure(connection, game_id, player_id=player_id, removed=True):
        raise Refusal("removed", "The host has removed you from this game. Find or open another.")


def join(connection: Connection, table: Table, person: Person) -> Table:
    refuse_if_removed(connection, table.id, person.id)
    # Someone who takes an open seat must also suit the guests whose seats are reserved.
    kinds = ("human",) if table.seat_for(person.id) is not None else ("human", "reserved")
    company = {seat.player_id for seat in table.seats if seat.kind in kinds}
    seating.join(table, person)
    if table.unsaved.changed and company & kept_from(connection, person.id):
        detail = "You and someone at this table are kept apart by a block. Find or open another."
        raise Refusal("blocked", detail)
    return table
