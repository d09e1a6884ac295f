"""The lock that makes a player's own requests take turns."""

from sqlalchemy import Connection, select

from whist.db.schema import players
from whist.errors import Banned, Unauthenticated


def lock_player(connection: Connection, player_id: str) -> str:
    """Lock a player until we commit, and return their name. Moves in their games do not wait."""
    query = select(players.c.name, players.c.banned).where(players.c.id == player_id)
    player = connection.execute(query.with_for_update(key_share=True)).first()
    if player is None:  # They have been deleted since their token was checked.
        raise Unauthenticated
    if player.banned:
        raise Banned(player_id, player.name)
    return str(player.name)
