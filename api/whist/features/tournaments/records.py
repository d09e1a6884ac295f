"""Tournaments and their entrants, in the database.

Every change locks the tournament's row first, after any players and before any games.
"""

from collections.abc import Collection
from typing import Any, Literal, NamedTuple, get_args

from sqlalchemy import Connection, Row, Select, bindparam, func, select, union, update

from whist.db.clock import NOW
from whist.db.paging import Page
from whist.db.schema import Id, entrants, games, tournaments
from whist.db.watches import nudge
from whist.errors import Refusal
from whist.features.tournaments.points import Total
from whist.rules.scoring import places
from whist.store.listing import load_listed
from whist.store.loading import array_of, json_row, profile_of
from whist.table.table import Table

Status = Literal["waiting", "active", "finished"]
STATUSES: tuple[Status, ...] = get_args(Status)

# A row of `tournaments`, with `entrant_count` and the viewer's own row of `entrants`, if any.
Tournament = Row[Any]

_theirs = entrants.c.tournament_id == tournaments.c.id
IS_IN = ~entrants.c.withdrawn & entrants.c.player_id.is_not(None)
_own = select(entrants.table_valued()).where(
    _theirs, entrants.c.player_id == bindparam("viewer", type_=Id)
)
_SEEN = select(
    tournaments,
    select(func.count()).where(_theirs, IS_IN).scalar_subquery().label("entrant_count"),
    func.to_json(_own.scalar_subquery()).label("entry"),
)
_totals = entrants.c.points, entrants.c.score, entrants.c.games, ~IS_IN
_entrant = json_row(
    entrants.c.id, entrants.c.player_id, *profile_of(entrants.c.player_id), *_totals
)
_listed = select(_entrant).where(entrants.c.listed, entrants.c.tournament_id == bindparam("id"))
# One JSON value is cheaper to read than 200 rows.
_ENTRANTS = select(func.to_json(array_of(_listed.order_by(entrants.c.created_at, entrants.c.id))))


class Standing(NamedTuple):
    position: int
    rank: int
    id: str  # the entrant's
    player_id: str | None
    name: str | None
    avatar: str | None
    points: float
    score: int
    games: int
    withdrawn: bool


def load(
    connection: Connection, viewer_id: str | None, lock: bool = False, **key: str
) -> Tournament:
    """Find one by its `id` or its `invite_code`. The viewer is None for the operator."""
    if lock:  # It is a statement of its own, so that the next one sees what we have waited for.
        connection.execute(
            select(tournaments.c.id).filter_by(**key).with_for_update(key_share=True)
        )
    which = [tournaments.c[name] == value for name, value in key.items()]
    found = connection.execute(_SEEN.where(*which), {"viewer": viewer_id}).first()
    if found is None:
        raise _not_found()
    return found


def visible(
    connection: Connection, viewer_id: str | None, id_: str, lock: bool = False
) -> Tournament:
    found = load(connection, viewer_id, lock, id=id_)
    if viewer_id not in (None, found.organiser_id) and not is_listed(found):
        raise _not_found()
    return found


def is_listed(tournament: Tournament) -> bool:
    return bool(tournament.entry and tournament.entry["listed"])


def has_entered(tournament: Tournament) -> bool:
    return bool(tournament.entry and not tournament.entry["withdrawn"])


def _not_found() -> Refusal:
    return Refusal(
        "not_found", "There is no such tournament that you can see. Check its id or code."
    )


def update_tournament(connection: Connection, id_: str, **columns: Any) -> None:
    """Also wakes those who follow it, once we commit."""
    changes = {"version": tournaments.c.version + 1, "updated_at": NOW, **columns}
    connection.execute(update(tournaments).filter_by(id=id_).values(changes).returning(nudge(id_)))


def ids_of(player_id: str) -> Any:
    entered = select(entrants.c.tournament_id).filter_by(player_id=player_id, listed=True)
    organised = select(tournaments.c.id).filter_by(organiser_id=player_id).correlate(None)
    return func.any(func.array(union(entered, organised).scalar_subquery()))


def search(
    connection: Connection, player_id: str | None, statuses: Collection[str], page: Page
) -> list[Tournament]:
    """Newest first: a player's, or with none all of them."""
    order = tournaments.c.created_at, tournaments.c.id
    ids: Select[Any]
    if player_id:
        ids = select(tournaments.c.id).where(tournaments.c.id == ids_of(player_id))
        ids = page.of(ids.where(tournaments.c.status.in_(statuses)), *order, descending=True)
    else:
        ids = page.across(tournaments.c.status, list(set(statuses)), select(*order), True)
    chosen = _SEEN.where(tournaments.c.id == func.any(array_of(ids.correlate(None))))
    found = connection.execute(chosen, {"viewer": player_id})
    return sorted(found, key=lambda row: (row.created_at, row.id), reverse=True)


def standings(connection: Connection, id_: str) -> list[Standing]:
    """Best first, and equals in the order in which they entered."""
    rows = connection.scalar(_ENTRANTS, {"id": id_})
    totals = [Total(points, score) for *_, points, score, _, _ in rows]
    ranked = sorted(zip(places(totals), rows, strict=True), key=lambda pair: pair[0])
    return [Standing(position, rank, *row) for position, (rank, row) in enumerate(ranked)]


def games_in(
    connection: Connection, tournament: Tournament, heat: int | None, page: Page
) -> list[Table]:
    """Oldest first. Of a duplicate heat in play, only the viewer's own."""
    own_id = tournament.entry and tournament.entry["game_id"]
    ids = select(games.c.id).filter_by(tournament_id=tournament.id)
    ids = ids.where(~games.c.sealed | (games.c.id == own_id))
    if heat:
        ids = ids.where(games.c.heat == heat)
    return load_listed(connection, page.of(ids, games.c.created_at, games.c.id), newest=False)
