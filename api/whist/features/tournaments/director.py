"""Starting a heat, and ending a tournament early. Each is one transaction."""

from collections.abc import Sequence
from datetime import timedelta
from random import SystemRandom
from time import monotonic
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, Row, bindparam, select, update

from whist.backend import Backend
from whist.db.clock import NOW
from whist.db.schema import entrants, games, tournaments
from whist.errors import InvalidRequest, Overtaken, Refusal
from whist.features.seating.invitations import MOST_UNANSWERED
from whist.features.tournaments import records
from whist.features.tournaments.entering import require_organiser
from whist.features.tournaments.pairing import pair
from whist.features.tournaments.records import Tournament, update_tournament
from whist.store.changes import announce, choose, in_transaction, store
from whist.store.clocks import fire
from whist.store.company import blocks_among, lock_people
from whist.store.joining import draw, new_secret
from whist.store.purging import batch_of
from whist.table.opening import GameRequest, Guests, open_hostless
from whist.table.play import let_server_move
from whist.table.table import Table

IDLE = timedelta(days=30)
PLAY_OUT_SECONDS = 3  # how long a request to finish waits for its games to be played out


def next_heat(tournament: Tournament, viewer_id: str | None) -> int | None:
    """The heat that the viewer may start now, given enough entrants."""
    is_ready = tournament.status != "finished" and not tournament.games_left
    return tournament.heat + 1 if is_ready and _directs(tournament, viewer_id) else None


def _directs(tournament: Tournament, viewer_id: str | None) -> bool:
    if tournament.organiser_id is None:
        return viewer_id is not None and records.has_entered(tournament)
    return bool(tournament.organiser_id == viewer_id)


def start_heat(backend: Backend, caller_id: str, id_: str, number: int) -> bool:
    """Returns whether it has only now started."""

    def attempt(connection: Connection) -> list[Table]:
        if not _must_start(records.visible(connection, caller_id, id_), caller_id, number):
            return []
        people = lock_people(connection, [row.player_id for row in _entrants(connection, id_)])
        tournament = records.visible(connection, caller_id, id_, lock=True)
        if not _must_start(tournament, caller_id, number):
            return []
        tables = _open_tables(connection, tournament, people)
        for table in tables:
            store(backend, connection, table)
        heat = {"heat": number, "heat_ends_at": tables[0].ends_at, "games_left": len(tables)}
        update_tournament(connection, id_, status="active", **heat)
        return tables

    tables = in_transaction(backend, attempt)
    for table in tables:
        announce(backend, table)
    return bool(tables)


def _must_start(tournament: Tournament, caller_id: str, number: int) -> bool:
    if not _directs(tournament, caller_id):
        require_organiser(tournament, caller_id)
    if number <= tournament.heat:
        return False
    if tournament.status == "finished":
        raise Refusal("tournament_closed", "It is over, so it has no more heats.")
    if number > (due := min(tournament.heat + 1, tournament.heats)):
        cause = f"Heats start in order, and there are {tournament.heats}."
        raise InvalidRequest(("number", cause, "out_of_range", 1, due))
    if tournament.games_left:
        raise Refusal(
            "heat_in_play", f"Wait for heat {tournament.heat}, which ends by its `ends_at`."
        )
    return True


def _entrants(connection: Connection, id_: str) -> Sequence[Row[Any]]:
    return connection.execute(
        select(entrants).filter_by(tournament_id=id_).where(records.IS_IN)
    ).all()


def _line_up(connection: Connection, tournament: Tournament, people: Guests) -> list[Row[Any]]:
    """The entrants who play in the heat, best first, with equals in random order."""
    rows = _entrants(connection, tournament.id)
    if any(row.player_id not in people for row in rows):
        raise Overtaken  # Someone has entered since we locked the others.
    playing = [row for row in rows if people[row.player_id]]
    if len(playing) < 2:
        raise Refusal("too_few_entrants", "A heat needs two entrants who have not withdrawn.")
    SystemRandom().shuffle(playing)
    return sorted(playing, key=lambda row: (row.points, row.score), reverse=True)


def _open_tables(connection: Connection, tournament: Tournament, people: Guests) -> list[Table]:
    rows = {row.player_id: row for row in _line_up(connection, tournament, people)}
    is_duplicate, size = tournament.format == "duplicate", tournament.seat_count
    if is_duplicate:
        groups = [[player_id] for player_id in rows]
    else:
        groups = pair(list(rows), size, blocks_among(connection, rows))
    shared, tables, places = draw(connection), [], []
    for group in groups:
        seats = group + [tournament.opponents] * (size - len(group))
        request = GameRequest(
            seats, tournament.rules, "private", tournament.turn_seconds, hints=False
        )
        secret = shared.secret if is_duplicate else new_secret()
        table = open_hostless(request, people, shared._replace(id=str(uuid4()), secret=secret))
        table.tournament_id, table.heat = tournament.id, tournament.heat + 1
        table.ends_at = shared.now + timedelta(seconds=tournament.heat_seconds)
        table.sealed = is_duplicate
        for seat, player_id in enumerate(group):
            places.append({"entrant_id": rows[player_id].id, "game_id": table.id, "seat": seat})
            # Otherwise short heats would let an organiser send someone a stream of notices.
            if rows[player_id].forfeits < MOST_UNANSWERED:
                table.notify("player.invited", player_id=player_id, tournament_id=tournament.id)
        let_server_move(table, choose)
        tables.append(table)
    out = update(entrants).filter_by(tournament_id=tournament.id, withdrawn=True)
    connection.execute(out.values(game_id=None))
    connection.execute(update(entrants).filter_by(id=bindparam("entrant_id")), places)
    return tables


def finish(backend: Backend, caller_id: str | None, id_: str) -> None:
    """A running heat ends as it would at its `ends_at`. The caller is None for the operator."""
    with backend.database.transaction() as connection:
        tournament = records.visible(connection, caller_id, id_, lock=True)
        if caller_id:
            require_organiser(tournament, caller_id)
        if tournament.status == "finished":
            return
        if not tournament.games_left:
            _close(backend, connection, id_)
            return
        running = update(games).filter_by(tournament_id=id_, status="active")
        running = running.values(ends_at=NOW, due_at=NOW, revision=games.c.revision + 1)
        game_ids = connection.scalars(running.returning(games.c.id)).all()
        update_tournament(connection, id_, status="finished", heat_ends_at=NOW)
    # A club's few games are then over by the answer. The clocks see to any that are not.
    until = monotonic() + PLAY_OUT_SECONDS
    for game_id in game_ids:
        if monotonic() < until:
            fire(backend, game_id)


def finish_idle(backend: Backend) -> bool:
    """Finish a batch of those in which nothing happens, and return whether there may be more."""
    idle = tournaments.c.status.in_(("waiting", "active")) & (tournaments.c.games_left == 0)
    with backend.database.transaction() as connection:
        ids = connection.scalars(
            batch_of(tournaments, idle & (tournaments.c.updated_at < NOW - IDLE))
        ).all()
        for id_ in ids:
            _close(backend, connection, id_)
    return bool(ids)


def _close(backend: Backend, connection: Connection, id_: str) -> None:
    update_tournament(connection, id_, status="finished", ended_at=NOW)
    backend.jobs.notify(connection, "tournament.over", tournament_id=id_)
