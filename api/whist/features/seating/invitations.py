"""Keeping a host from pestering someone with invitations."""

import sqlalchemy as sa

from whist.backend import Rows
from whist.db.clock import NOW
from whist.db.schema import invitations
from whist.store.purging import INVITATION_LIFETIME
from whist.table.table import Table

# After so many unanswered invitations from one host, the guest is no longer notified of more.
MOST_UNANSWERED = 3


def limit_notices(connection: sa.Connection, table: Table) -> Rows:
    """Tables are opened and joined under the player's lock, so the counts are exact."""
    unsaved = table.unsaved
    if unsaved.stored_status not in (None, "waiting"):
        return ()
    host_id = next((seat.player_id for seat in table.seats if seat.host), None)
    for before, seat in zip(unsaved.stored_seats, table.seats, strict=False):
        if before.kind != "human" and seat.kind == "human":
            answered = sa.delete(invitations).filter_by(guest_id=seat.player_id, host_id=host_id)
            connection.execute(answered)
    for notice in list(unsaved.notices):
        type_, data = notice
        if type_ == "player.invited" and host_id:
            pair = {"guest_id": data["player_id"], "host_id": host_id}
            earlier = sa.select(sa.func.count()).select_from(invitations).filter_by(**pair)
            earlier = earlier.where(invitations.c.created_at > NOW - INVITATION_LIFETIME)
            if connection.execute(earlier).scalar_one() >= MOST_UNANSWERED:
                unsaved.notices.remove(notice)
            else:
                connection.execute(sa.insert(invitations).values(game_id=table.id, **pair))
    return ()
