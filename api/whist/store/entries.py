"""The two things that games need to know of tournaments."""

from collections.abc import Collection

from sqlalchemy import Connection, Text, cast, except_, func, select, union

from whist.db.schema import any_of, entrants, tournaments
from whist.table.table import Table


def admit_audience(connection: Connection, table: Table) -> None:
    """A tournament's entrants and its organiser may watch its games."""
    if table.tournament_id and not table.sealed:
        entered = select(entrants.c.player_id.label("id")).filter_by(
            tournament_id=table.tournament_id
        )
        organiser = select(tournaments.c.organiser_id).filter_by(id=table.tournament_id)
        people = union(entered.where(entrants.c.listed), organiser).subquery()
        table.audience = connection.scalar(select(func.array_agg(cast(people.c.id, Text)))) or ()


def count_commitments(connection: Connection, player_id: str, game_ids: Collection[str]) -> int:
    """The unfinished tournaments that a player runs or is in, but for those of these games.

    Each counts as an unfinished game, so that there is room for its heats when they start.
    """
    theirs = select(entrants.c.tournament_id).filter_by(player_id=player_id, withdrawn=False)
    organised = select(tournaments.c.id).filter_by(organiser_id=player_id).correlate(None)
    ids = except_(union(theirs, organised), theirs.where(entrants.c.game_id == any_of(game_ids)))
    unfinished = tournaments.c.status != "finished"
    among = tournaments.c.id == func.any(func.array(ids.scalar_subquery()))
    return connection.execute(select(func.count()).where(among, unfinished)).scalar_one()
