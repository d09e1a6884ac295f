"""Opening a tournament, entering it, and leaving it."""

from dataclasses import asdict
from functools import partial
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, select, update
from sqlalchemy.dialects.postgresql import insert

from whist.backend import Backend
from whist.db.callers import lock_player
from whist.db.schema import entrants, tournaments
from whist.errors import Overtaken, Refusal
from whist.features.tournaments import records
from whist.features.tournaments.records import Tournament, update_tournament
from whist.rules.options import resolve_rules
from whist.store.changes import change_if_seated, in_transaction
from whist.store.company import kept_from
from whist.store.idempotency import KeyedRequest
from whist.store.joining import new_code, require_room
from whist.table import seating
from whist.table.opening import USUAL_TURN_SECONDS

MOST_ENTRANTS = 200
DEFAULTS = {"seat_count": 4, "heats": 3, "heat_seconds": 86_400, "opponents": "medium"}


def create(backend: Backend, organiser_id: str, keyed: KeyedRequest) -> tuple[Tournament, bool]:
    """Returns it, and whether it is new."""
    row: dict[str, Any] = DEFAULTS | keyed.body
    row["rules"] = asdict(resolve_rules(row["seat_count"], **row.get("rules", {})))
    if row["format"] == "tables":
        row.setdefault("turn_seconds", USUAL_TURN_SECONDS)
    row |= {
        "organiser_id": organiser_id,
        "status": "waiting",
        "version": 1,
        "heat": 0,
        "games_left": 0,
    }

    def attempt(connection: Connection) -> tuple[Tournament, bool]:
        lock_player(connection, organiser_id)
        if id_ := keyed.recall(connection):
            return records.visible(connection, organiser_id, id_), False
        require_room(backend, connection, organiser_id)
        add = insert(tournaments).values(id=str(uuid4()), invite_code=new_code(), **row)
        if not (id_ := connection.scalar(add.on_conflict_do_nothing().returning(tournaments.c.id))):
            raise Overtaken  # The code is taken, and a retry draws another.
        keyed.remember(connection, id_)
        return records.visible(connection, organiser_id, id_), True

    return in_transaction(backend, attempt)


def require_open(tournament: Tournament) -> None:
    if tournament.status != "waiting":
        raise Refusal(
            "tournament_closed", "It has begun, or is over, so it takes no more entrants."
        )
    if tournament.entrant_count >= MOST_ENTRANTS:
        raise Refusal("tournament_closed", f"It has {MOST_ENTRANTS} entrants, the most allowed.")


def enter(backend: Backend, player_id: str, code: str) -> tuple[Tournament, bool]:
    """Returns the tournament, and whether the player has only now entered."""
    with backend.database.transaction() as connection:
        lock_player(connection, player_id)
        tournament = records.load(connection, player_id, lock=True, invite_code=code)
        if records.has_entered(tournament):
            return tournament, False
        if tournament.entry and tournament.entry["removed"]:
            raise Refusal("removed", "The organiser has removed you from this tournament.")
        require_open(tournament)
        if tournament.organiser_id in kept_from(connection, player_id):
            raise Refusal("blocked", "You and the organiser are kept apart by a block.")
        if tournament.organiser_id != player_id:  # whose tournament already counts as a game
            require_room(backend, connection, player_id)
        add = insert(entrants).values(
            id=str(uuid4()), tournament_id=tournament.id, player_id=player_id
        )
        again = {"listed": True, "withdrawn": False}
        connection.execute(
            add.on_conflict_do_update(index_elements=["tournament_id", "player_id"], set_=again)
        )
        update_tournament(connection, tournament.id)
        return records.visible(connection, player_id, tournament.id), True


def withdraw(backend: Backend, caller_id: str, id_: str, player_id: str) -> None:
    """Withdraw oneself, or remove another. A repeat finishes what was cut short."""
    with backend.database.transaction() as connection:
        theirs = records.load(connection, player_id, lock=True, id=id_)
        is_removal = player_id != caller_id
        if is_removal or not theirs.entry:
            tournament = records.visible(connection, caller_id, id_)
            if is_removal:
                require_organiser(tournament, caller_id)
        if not theirs.entry:
            raise Refusal("not_found", "That player has not entered this tournament.")
        if theirs.status == "finished" and records.has_entered(theirs):
            raise Refusal("tournament_closed", "It is over, so its standings are final.")
        if records.has_entered(theirs) or (is_removal and not theirs.entry["removed"]):
            _mark_withdrawn(connection, theirs, player_id, removed=is_removal)
            update_tournament(connection, id_)
    if game_id := theirs.entry["game_id"]:
        change_if_seated(backend, game_id, partial(seating.leave, player_id=player_id))


def leave_all(backend: Backend, player_id: str) -> None:
    """Any entrant can start the heats of a tournament that has lost its organiser."""
    unfinished = select(tournaments.c.id).where(
        tournaments.c.id == records.ids_of(player_id), tournaments.c.ended_at.is_(None)
    )
    with backend.database.connect() as connection:
        ids = connection.scalars(unfinished).all()
    for id_ in ids:
        with backend.database.transaction() as connection:
            tournament = records.load(connection, player_id, lock=True, id=id_)
            _mark_withdrawn(connection, tournament, player_id)
            was_organiser = tournament.organiser_id == player_id
            update_tournament(connection, id_, **{"organiser_id": None} if was_organiser else {})


def require_organiser(tournament: Tournament, player_id: str) -> None:
    if tournament.organiser_id != player_id:
        raise Refusal("not_organiser", "Only the organiser may do this.")


def _mark_withdrawn(
    connection: Connection, tournament: Tournament, player_id: str, removed: bool = False
) -> None:
    them = update(entrants).filter_by(tournament_id=tournament.id, player_id=player_id)
    listed = entrants.c.listed if tournament.heat else False
    connection.execute(
        them.values(withdrawn=True, listed=listed, removed=entrants.c.removed | removed)
    )
