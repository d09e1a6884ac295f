"""Counting a game's result in its tournament.

It happens in the transaction that ends the game, so no result is lost or counted twice, and the
answer to a heat's last move comes after the heat is over.
"""

from typing import Any

from sqlalchemy import Connection, bindparam, case, select, update

from whist.backend import Rows
from whist.db.schema import entrants, games, tournaments
from whist.features.tournaments.points import Outcome, earned
from whist.features.tournaments.records import update_tournament
from whist.table.table import Table

_ADD = (
    update(entrants)
    .where(entrants.c.id == bindparam("entrant_id"))
    .values(
        points=entrants.c.points + bindparam("gain"),
        score=entrants.c.score + bindparam("more"),
        games=entrants.c.games + 1,
        forfeits=case((bindparam("forfeit"), entrants.c.forfeits + 1), else_=0),
        outcome=None,
    )
)


def count_game(connection: Connection, table: Table) -> Rows:
    if not (table.tournament_id and (result := table.unsaved.result)):
        return ()
    id_ = table.tournament_id
    locked = select(tournaments).filter_by(id=id_).with_for_update(key_share=True)
    tournament = connection.execute(locked).one()
    # If this game has been counted before, `save` finds it overtaken, and all this is undone.
    outcomes = [Outcome(seat.score, bool(seat.forfeit)) for seat in result.seats]
    if tournament.format == "tables":
        seated = select(entrants.c.id, entrants.c.seat).filter_by(
            tournament_id=id_, game_id=table.id
        )
        _add(connection, outcomes, {row.seat: row.id for row in connection.execute(seated)})
    elif tournament.games_left > 1:
        own = update(entrants).filter_by(tournament_id=id_, game_id=table.id)
        connection.execute(own.values(outcome=outcomes[0]))
    else:
        _compare(connection, table, outcomes[0])

    changes: dict[str, Any] = {"games_left": tournament.games_left - 1}
    if tournament.games_left == 1:
        notices = table.unsaved.notices
        notices.append(("heat.over", {"tournament_id": id_, "number": table.heat}))
        if tournament.status == "finished" or tournament.heat == tournament.heats:
            changes |= {"status": "finished", "ended_at": table.now}
            notices.append(("tournament.over", {"tournament_id": id_}))
    update_tournament(connection, id_, **changes)
    return ()


def _compare(connection: Connection, last: Table, outcome: Outcome) -> None:
    """End a duplicate heat: score each entrant against all the others, and unseal the games."""
    played = select(entrants).filter_by(tournament_id=last.tournament_id)
    rows = connection.execute(
        played.where(entrants.c.outcome.is_not(None) | (entrants.c.game_id == last.id))
    ).all()
    outcomes = [Outcome(*row.outcome or outcome) for row in rows]
    _add(connection, outcomes, {index: row.id for index, row in enumerate(rows)})
    others = (
        update(games)
        .filter_by(tournament_id=last.tournament_id, sealed=True)
        .where(games.c.id != last.id)
    )
    connection.execute(others.values(sealed=False, revision=games.c.revision + 1))
    last.sealed = False


def _add(connection: Connection, rivals: list[Outcome], ids: dict[int, str]) -> None:
    """`ids` has the entrant for each of the rivals who is one."""
    totals = earned(rivals)
    for index, id_ in ids.items():
        connection.execute(
            _ADD,
            {
                "entrant_id": id_,
                "forfeit": rivals[index].forfeit,
                "gain": totals[index].points,
                "more": totals[index].score,
            },
        )
