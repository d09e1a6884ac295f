"""The one way to change a game: read it, change it in memory, save it unless overtaken.

No lock or connection is held in between, so a computer player may think at its leisure. Of two
changes to one version exactly one is stored, and the other starts again from the new state.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from sqlalchemy import Connection

from whist.backend import Backend
from whist.bots import LEVELS
from whist.db.callers import Caller
from whist.db.schema import jobs
from whist.db.watches import home_of
from whist.errors import Overtaken, Refusal, Unavailable
from whist.hosting import metrics
from whist.rules.round import Move
from whist.rules.view import SeatView
from whist.store.company import lock_people
from whist.store.listing import unfinished_games
from whist.store.loading import load_table, visible_table
from whist.store.saving import save
from whist.table.deadlines import next_due
from whist.table.play import let_server_move
from whist.table.table import Table

T = TypeVar("T")

ATTEMPTS = 50
SOON = timedelta(seconds=10)


def choose(level: str, view: SeatView) -> Move:
    return LEVELS[level].choose(view)


def read_game(backend: Backend, caller: Caller | None, game_id: str) -> Table:
    """Read a game that the caller can see. With no caller, read any game."""
    with backend.database.connect() as connection:
        if caller:
            return visible_table(connection, caller, game_id)
        if table := load_table(connection, game_id):
            return table
    raise Refusal("not_found", "There is no such game. Check its id.")


def retrying(attempt: Callable[[], T]) -> T:
    for _ in range(ATTEMPTS):
        try:
            return attempt()
        except Overtaken:
            continue  # Each retry means that another change was stored, so few are needed.
    raise Unavailable("Overtaken")


def in_transaction(backend: Backend, act: Callable[[Connection], T]) -> T:
    """`act` is undone and called again if it raises `Overtaken`."""

    def attempt() -> T:
        with backend.database.transaction() as connection:
            return act(connection)

    return retrying(attempt)


def change(
    backend: Backend, caller: Caller | None, game_id: str, act: Callable[[Table], T]
) -> tuple[Table, T]:
    """Do `act` to a game that the caller can see. It may be called more than once."""

    def attempt() -> tuple[Table, T]:
        table = read_game(backend, caller, game_id)
        outcome = act(table)
        if table.unsaved.changed:
            let_server_move(table, choose)
            commit(backend, table)
        return table, outcome

    return retrying(attempt)


def change_games_of(backend: Backend, player_id: str, act: Callable[[Table], None]) -> None:
    """Do `act` to each unfinished game in which a player holds a seat, or is invited to one."""
    with backend.database.connect() as connection:
        unfinished = unfinished_games(connection, player_id)
    for game_id in unfinished:
        change_if_seated(backend, game_id, act)


def change_if_seated(backend: Backend, game_id: str, act: Callable[[Table], None]) -> None:
    """`act` is about one player. The game may have ended by now, or gone on without them."""
    try:
        change(backend, None, game_id, act)
    except Refusal as refusal:
        if refusal.code not in ("game_not_active", "not_found", "not_seated"):
            raise


def commit(backend: Backend, table: Table) -> None:
    """Store a change, and wake whoever waits for it. Raises `Overtaken`."""
    database = backend.database
    with database.transaction() if table.unsaved.result else database.connect() as connection:
        store(backend, connection, table)
    if table.unsaved.steps:
        announce(backend, table)


def announce(backend: Backend, table: Table) -> None:
    """Once a change has committed, wake those who watch the game or a list that it is on."""
    people = {seat.player_id for seat in (*table.seats, *table.unsaved.stored_seats)}
    backend.outbox.add([table.id, *map(home_of, filter(None, people))])


def store(backend: Backend, connection: Connection, table: Table) -> None:
    """Save a change. One that ends the game needs a transaction. Raises `Overtaken`."""
    due, stored = next_due(table, backend.settings.remind_after), table.due_at
    # Changing `due_at` rewrites the row's entry in every index. So we leave it too early, unless
    # it is about to pass and cause a needless look at the game.
    keep = due and stored and table.now + SOON < stored < due
    table.due_at = stored if keep else due
    if table.unsaved.result:
        people = {seat.player_id for seat in table.seats if seat.player_id}
        if lock_people(connection, people).keys() != people:
            raise Overtaken  # someone who had left has been deleted since the game was read
    rows = [row for write in backend.writers for row in write(connection, table)]
    rows += [(jobs, job) for job in backend.jobs.caused_by(table.unsaved.notices, table.now)]
    save(connection, table, rows)
    for (public, _, _), _ in table.unsaved.steps:
        if public["type"] == "bid_made" or public["type"] == "card_played":
            by_bot = table.seats[public["seat"]].kind == "bot"
            metrics.movers.append("bot" if by_bot else "auto" if public["auto"] else "person")
