"""Finding games. Each list follows an index, so its cost does not grow with the games stored."""

from collections.abc import Collection, Iterable
from itertools import product
from typing import Any, get_args

from sqlalchemy import ColumnElement, Connection, Select, case, func, select

from whist.db.paging import Page
from whist.db.schema import games, seats
from whist.store.loading import TABLE, to_table
from whist.table.table import OVER, Status, Table

STATUSES: tuple[Status, ...] = get_args(Status)


def games_of(
    connection: Connection,
    player_id: str,
    page: Page,
    statuses: Collection[Status] = (),
    *,
    your_turn: bool = False,
    recent: bool = False,
    even_left: bool = False,
) -> list[Table]:
    """Newest first, or with `recent` by their latest event.

    A game that the player has left is listed only once it is over, and one that they were invited
    to only until then. `even_left` lists them all.
    """
    wanted = set(statuses or STATUSES) & ({"active"} if your_turn else set(STATUSES))
    mine = select(seats.c.game_created_at, seats.c.game_id).where(seats.c.player_id == player_id)
    if not even_left:
        is_over = seats.c.game_status.in_(OVER)
        mine = mine.where(seats.c.kind != case((is_over, "reserved"), else_="bot"))
    if your_turn:
        mine = mine.where(seats.c.seat == _of_game(games.c.turn_seat))
    if not recent:
        return load_listed(connection, page.across(seats.c.game_status, list(wanted), mine, True))

    # A seat has a copy of that time only once its game is over. The unfinished ones are few.
    over = mine.with_only_columns(seats.c.game_updated_at, seats.c.game_id)
    over = over.where(seats.c.game_updated_at.is_not(None))
    unfinished = mine.with_only_columns(_of_game(games.c.updated_at), seats.c.game_id)
    tables = [
        table
        for kinds, query in ((wanted & set(OVER), over), (wanted - set(OVER), unfinished))
        if kinds
        for table in load_listed(
            connection, page.across(seats.c.game_status, list(kinds), query, True)
        )
    ]
    latest = {table.id: table for table in tables}  # one may have ended between the two reads
    return sorted(latest.values(), key=lambda t: (t.updated_at, t.id), reverse=True)[: page.size]


def _of_game(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """A subquery and not a join, so that the planner walks the player's seats and not all games."""
    query = select(column).where(games.c.id == seats.c.game_id).correlate(seats)
    return query.scalar_subquery().label(column.key)


def unfinished_games(connection: Connection, player_id: str) -> dict[str, str]:
    """The kind of the seat that a player holds or is invited to in each, by the game's id."""
    query = select(seats.c.game_id, seats.c.kind).filter_by(player_id=player_id)
    query = query.where(seats.c.game_status.in_(("waiting", "active")), seats.c.kind != "bot")
    return {row.game_id: row.kind for row in connection.execute(query)}


def shelves(
    status: Status, seat_counts: Iterable[int], presets: Iterable[str], rated: Iterable[bool]
) -> list[str]:
    """The lobby keeps each kind of public table on a shelf of its own."""
    return [" ".join(map(str, kind)) for kind in product([status], seat_counts, presets, rated)]


def shelf_of(table: Table) -> str | None:
    if table.visibility != "public" or table.over:
        return None
    if table.status == "waiting" and all(seat.kind != "open" for seat in table.seats):
        return None
    return shelves(table.status, [len(table.seats)], [table.setup.rules.preset], [table.rated])[0]


def load_listed(connection: Connection, ids: Select[Any], newest: bool = True) -> list[Table]:
    chosen = func.array(ids.correlate(None).scalar_subquery())
    rows = connection.scalars(
        select(TABLE).select_from(games).where(games.c.id == func.any(chosen))
    )
    tables = [to_table(*row) for row in rows]
    return sorted(tables, key=lambda table: (table.created_at, table.id), reverse=newest)
